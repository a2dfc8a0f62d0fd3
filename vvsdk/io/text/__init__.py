"""Tables of text: XYZ, PTS and CSV."""

from vvsdk.io.text.reader import read_table
from vvsdk.io.text.writer import write_csv, write_pts, write_xyz

__all__ = ["read_table", "write_csv", "write_pts", "write_xyz"]
