"""What a vvsdk command costs, from the interpreter's start."""

import subprocess
import sys
from dataclasses import dataclass

# A child's peak memory starts at its parent's, so a bare interpreter does the measuring.
_MEASURE = (
    "import resource, subprocess, sys, time; started = time.perf_counter();"
    "status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode;"
    "wall, usage = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN);"
    "print(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, status)"
)


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    megabytes: float
    is_yes: bool = True  # the answer, where there is one


class Failed(Exception):
    """The command exited with a status above 1."""


def time_command(*arguments):
    command = [sys.executable, "-c", _MEASURE, sys.executable, "-m", "vvsdk", *arguments]
    measured = subprocess.run(command, check=True, capture_output=True, text=True)
    *figures, status = map(float, measured.stdout.split())
    if status not in (0, 1):
        raise Failed(measured.stderr.strip())
    return Cost(*figures, is_yes=status == 0)


def as_flags(options):
    flags = [(f"--{name.replace('_', '-')}", value) for name, value in options.items()]
    return [word for flag in flags for word in flag if word is not True]
