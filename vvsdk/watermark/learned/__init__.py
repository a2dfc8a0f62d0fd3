"""The learned watermark: an octree network that hides bits in a cloud's geometry, and reads them blind.

Most modules here import torch, so they are imported only once this mark is asked for.
"""
