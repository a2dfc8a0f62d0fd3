"""The peer: Draco's own programs, timed by their own clocks, which leave out reading and writing files."""

import re
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class DracoResult:
    encode_ms: float  # at its fastest level
    decode_ms: float
    smallest_bytes: float  # at its best level


@cache
def measure_draco(paths: tuple[Path, ...], bits: int) -> DracoResult:
    """Means over the frames. With 0 `bits`, Draco keeps floats exactly."""
    encodes, decodes, sizes = [], [], []
    with tempfile.TemporaryDirectory() as scratch:
        coded, decoded = Path(scratch) / "frame.drc", Path(scratch) / "frame.ply"
        for path in paths:
            encoder = ["draco_encoder", "-point_cloud", "-i", path, "-o", coded, "-qp", str(bits), "-cl"]
            encodes.append(min(_milliseconds([*encoder, "0"]) for _ in range(2)))
            decodes.append(min(_milliseconds(["draco_decoder", "-i", coded, "-o", decoded]) for _ in range(2)))
            fastest_size = coded.stat().st_size
            _milliseconds([*encoder, "10"])
            sizes.append(min(fastest_size, coded.stat().st_size))
    return DracoResult(*map(statistics.mean, (encodes, decodes, sizes)))


def _milliseconds(command) -> int:
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return int(re.search(r"\((\d+) ms to", output)[1])
