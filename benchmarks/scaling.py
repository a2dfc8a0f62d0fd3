"""How time and memory grow with the points of a frame and with the number of frames. It needs Linux.

A size is a number of points in one frame, as in 100k, or a number of small frames, as in 1000f. With no arguments
it prints a choice of tables that takes about eight minutes. With any, it prints all that they leave open.
"""

import argparse
import math
import multiprocessing
import os
import shutil
import sys
import tempfile
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from itertools import pairwise
from pathlib import Path

import vvsdk
from benchmarks.commands import Cost, Failed, time_command
from benchmarks.contents import CONTENTS
from benchmarks.workloads import POLICY, PREPARATIONS, WORKLOADS, Files

SMALL_FRAME = 5000
WARM_UP = "50k"
_DISTINCT_FRAMES = 8
_POINTS, _VIDEOS, _BOTH = ["5k", "100k", "1M", "10M"], ["1000f", "10000f"], ["voxels", "floats"]
_SLOW = ["detect-turned", "detect-unmarked", "audit", "mark-learned", "detect-learned"]
_SLOWEST = ["evaluate", "write-csv", "read-csv"]
_QUICK = [name for name in WORKLOADS if name not in _SLOW + _SLOWEST]
_LONG = ["protect", "open", "play", "verify", "inspect", "rekey", "mark", "detect", "read-ply"]
_SHORT = ["protect-medium", "protect-x", "protect-traceable", "open-traceable", "trace", "audit"]
_WAYS = ["API", "Command"]
# The way, rows, contents and sizes of each.
_TABLES = [
    ("API", _QUICK, _BOTH, _POINTS),
    ("API", _SLOW, ["floats"], _POINTS),
    ("API", _SLOWEST, ["floats"], _POINTS[:-1]),
    ("API", _LONG, ["voxels"], _VIDEOS),
    ("API", _SHORT, ["voxels"], ["100f", "1000f"]),
    ("Command", list(WORKLOADS), ["voxels"], ["1M"]),
]


@dataclass(frozen=True)
class Case:
    """One content at one size, with a studio of its own. Each workload's output is kept under its name."""

    work: Path
    content: str
    size: str

    @property
    def folder(self):
        return self.work / f"{self.content}-{self.size}"

    def files(self, name, out):
        source = (WORKLOADS | PREPARATIONS)[name].source
        return Files(self.folder / source, self.folder / out, self.folder / "studio", self.folder / "viewer.key")

    def prepare(self, name):
        """Make the output of this workload, if it is not there yet."""
        if (self.folder / name).exists():
            return
        if name == "capture":
            vvsdk.Studio.create(self.folder / "studio").issue("viewer", [POLICY], path=self.folder / "viewer.key")
            self._capture(self.folder / name)
            return
        workload = (WORKLOADS | PREPARATIONS)[name]
        self.prepare(workload.source)
        workload.call(self.files(name, name))

    def keep_output(self, name):
        """For the workloads that read it."""
        out, is_read = self.folder / "out", any(each.source == name for each in (WORKLOADS | PREPARATIONS).values())
        if is_read and out.exists() and not (self.folder / name).exists():
            out.rename(self.folder / name)
        shutil.rmtree(out, ignore_errors=True)

    def _capture(self, folder):
        points, frames = (SMALL_FRAME, count_of(self.size)) if is_video(self.size) else (count_of(self.size), 1)
        distinct = (CONTENTS[self.content](number, points) for number in range(min(frames, _DISTINCT_FRAMES)))
        vvsdk.write_frames(distinct, folder, map(str, range(frames)))
        for number in range(_DISTINCT_FRAMES, frames):
            os.link(folder / f"{number % _DISTINCT_FRAMES}.ply", folder / f"{number}.ply")


def count_of(size):
    return int(size.removesuffix("f").replace("k", "000").replace("M", "000000"))


def is_video(size):
    return size.endswith("f")


def time_call(name, case):
    """The peak is of the whole process, from the call's start."""
    Path("/proc/self/clear_refs").write_text("5")  # see proc(5)
    cpu, wall = time.process_time(), time.perf_counter()
    answer = WORKLOADS[name].call(case.files(name, "out"))
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    case.keep_output(name)
    return Cost(cpu, wall, int(peak.split()[1]) / 1024, answer is not False)


def time_run(name, case):
    cost = time_command(*(word.format(**asdict(case.files(name, "out"))) for word in WORKLOADS[name].command.split()))
    case.keep_output(name)
    return cost


def attempt(work, *arguments):
    """None where the content is refused, as too small to be traceable."""
    try:
        return work(*arguments)
    except (vvsdk.InputError, Failed) as error:
        print(f"{arguments}: {error}", file=sys.stderr)
        return None


def cell(cost):
    if cost is None:
        return "refused"
    return f"{cost.cpu:.3g} / {cost.wall:.3g} s, {cost.megabytes:,.0f} MB" + " (no)" * (not cost.is_yes)


def new_process():
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), warnings.simplefilter, ("ignore",))


def time_calls(name, warm_up, cases):
    """In one new process, from the smallest case up, so that none inherits a larger one's memory."""
    with new_process() as timer:
        return [timer.submit(attempt, time_call, name, case).result() for case in (warm_up, *cases)][1:]


def steepest(sizes, costs):
    """The most that CPU time grows from one size to the next, for ten times as much."""
    steps = [
        (larger.cpu / smaller.cpu) ** (1 / math.log10(count_of(more) / count_of(fewer)))
        for (fewer, smaller), (more, larger) in pairwise(zip(sizes, costs, strict=True))
        if smaller and larger
    ]
    return f"{max(steps):.1f}x" if steps else "-"


def print_table(work, preparer, way, names, contents, sizes):
    print(f"\n| {way} | Content | {' | '.join(sizes)} | Steepest 10x |\n|---|---{'|--:' * (len(sizes) + 1)}|")
    for name in names:
        if way == "Command" and not WORKLOADS[name].command:
            continue
        for content in contents:
            warm_up, *cases = [Case(work, content, size) for size in (WARM_UP, *sizes)]
            for case in (warm_up, *cases) if way == "API" else cases:
                preparer.submit(attempt, case.prepare, WORKLOADS[name].source).result()
            if way == "Command":
                costs = [attempt(time_run, name, case) for case in cases]
            elif is_video(sizes[0]):  # the tables that one case leaves cached would pass for growth in the next
                costs = [cost for case in cases for cost in time_calls(name, warm_up, [case])]
            else:
                costs = time_calls(name, warm_up, cases)
            print(f"| `{name}` | {content} | {' | '.join(map(cell, costs))} | {steepest(sizes, costs)} |", flush=True)


def chosen_tables(options):
    if unknown := set(options.rows) - set(WORKLOADS):
        sys.exit(f"there is no row {min(unknown)}")
    sizes = sorted(options.sizes or _POINTS + _VIDEOS, key=count_of)
    groups = [size for size in sizes if not is_video(size)], list(filter(is_video, sizes))
    rows, contents = options.rows or list(WORKLOADS), options.contents or _BOTH
    return [(way, rows, contents, group) for way in options.ways or _WAYS for group in groups if group]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=", ".join(WORKLOADS))
    parser.add_argument("--sizes", nargs="+")
    parser.add_argument("--contents", nargs="+", choices=CONTENTS)
    parser.add_argument("--ways", nargs="+", choices=_WAYS)
    options = parser.parse_args()
    print(
        "CPU / wall seconds, and peak memory. (no) is an answer that exits with 1: no mark, nobody traced, or a leak."
    )
    with tempfile.TemporaryDirectory() as work, new_process() as preparer:
        for table in chosen_tables(options) if any(vars(options).values()) else _TABLES:
            print_table(Path(work), preparer, *table)


if __name__ == "__main__":
    main()
