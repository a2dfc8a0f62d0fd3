"""PLY in ASCII and both byte orders."""

from vvsdk.io.ply.reader import read_ply
from vvsdk.io.ply.writer import write_ply

__all__ = ["read_ply", "write_ply"]
