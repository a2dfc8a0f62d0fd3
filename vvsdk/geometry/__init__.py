"""Grids, bounds, metrics, generated scenes and pictures."""
