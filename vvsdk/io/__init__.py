"""Frames from and to files."""

from vvsdk.io.formats import read_frame
from vvsdk.io.ply import write_ply
from vvsdk.io.sequence import FrameFiles, frame_files, read_frames, write_frames

__all__ = ["FrameFiles", "frame_files", "read_frame", "read_frames", "write_frames", "write_ply"]
