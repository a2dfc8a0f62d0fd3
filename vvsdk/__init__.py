"""Protect streaming volumetric video."""
