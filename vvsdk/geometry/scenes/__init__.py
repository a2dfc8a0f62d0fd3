"""Generated content, for the demo and the tests."""

from vvsdk.geometry.scenes.capture import figure, figure_scan
from vvsdk.geometry.scenes.objects import object_scan
from vvsdk.geometry.scenes.rooms import room_scan

__all__ = ["figure", "figure_scan", "object_scan", "room_scan"]
