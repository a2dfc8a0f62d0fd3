"""Generated content, for the demo and the tests."""

from vvsdk.geometry.scenes.capture import figure, figure_scan

__all__ = ["figure", "figure_scan"]
