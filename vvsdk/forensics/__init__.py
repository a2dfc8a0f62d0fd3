"""Marks for a studio: put one into plain frames, and find one in a suspect."""

from vvsdk.forensics.detection import Detection, detect
from vvsdk.forensics.marking import MarkedFrames, mark_frames

__all__ = ["Detection", "MarkedFrames", "detect", "mark_frames"]
