"""What `benchmarks.scaling` times: each command, and the API call that does the same to the same files."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import vvsdk
from benchmarks.commands import as_flags
from vvsdk.geometry.distortions import Similarity

POLICY = "viewer"


@dataclass(frozen=True)
class Files:
    """Where a workload reads and writes."""

    given: Path
    out: Path
    studio: Path
    key: Path

    @property
    def frames(self):
        return vvsdk.read_frames(self.given)

    def open_studio(self):
        return vvsdk.Studio.open(self.studio)

    def load_key(self):
        return vvsdk.ViewerKey.load(self.key)


@dataclass(frozen=True)
class Workload:
    source: str  # the workload whose output it reads, or "capture"
    call: Callable[[Files], object]  # False where the command would exit with 1
    command: str | None = None  # with the fields of `Files` in braces


def _protect(**options):
    def call(files):
        protector = vvsdk.Protector(files.open_studio().publisher, POLICY, **options)
        vvsdk.write_stream(files.frames, files.out, protector)

    flags = " ".join(as_flags(options))
    return Workload("capture", call, f"protect {{given}} {{out}} --studio {{studio}} --policy {POLICY} {flags}")


def _open(source):
    def call(files):
        vvsdk.write_frames(vvsdk.Stream(files.given).frames(files.load_key()), files.out)

    return Workload(source, call, "open {given} {out} --key {key}")


def _mark(kind):
    def call(files):
        vvsdk.write_frames(vvsdk.mark_frames(files.frames, files.open_studio(), mark=kind), files.out)

    return Workload("capture", call, f"mark {{given}} {{out}} --studio {{studio}} --mark {kind}")


def _detect(source, kind="keyed"):
    def call(files):
        return vvsdk.detect(files.frames, files.open_studio(), mark=kind).detected

    return Workload(source, call, f"detect {{given}} --studio {{studio}} --mark {kind}")


def _write(extension):
    return Workload(
        "capture", lambda files: vvsdk.write_frames(files.frames, files.out, format=extension, allow_loss=True)
    )


def _read(source):
    return Workload(source, lambda files: _drain(files.frames))


def _turn(files):
    vvsdk.write_frames((Similarity()(frame, np.random.default_rng(0)) for frame in files.frames), files.out)


def _audit(files):
    from vvsdk.audit import Verdict, audit_stream  # the other rows' memory must not count its libraries

    return not audit_stream(files.given, files.load_key()).verdict.reaches(Verdict.EXPOSED)


def _drain(items):
    deque(items, maxlen=0)


WORKLOADS = {
    "protect": _protect(),
    "protect-medium": _protect(quality="medium"),
    "protect-x": _protect(encrypt="x"),
    "protect-traceable": _protect(traceable=True),
    "open": _open("protect"),
    "open-traceable": _open("protect-traceable"),
    "play": Workload(
        "protect",
        lambda files: _drain(vvsdk.Player(files.given, files.load_key())),
        "play {given} --key {key} --headless",
    ),
    "verify": Workload("protect", lambda files: _drain(vvsdk.Stream(files.given).verify()), "verify {given}"),
    "inspect": Workload("protect", lambda files: vvsdk.Stream(files.given).info, "inspect {given}"),
    "rekey": Workload(
        "protect", lambda files: vvsdk.rekey(files.given, files.open_studio()), "rekey {given} --studio {studio}"
    ),
    "mark": _mark("keyed"),
    "detect": _detect("mark"),
    "detect-turned": _detect("turn"),
    "detect-unmarked": _detect("capture"),
    "trace": Workload(
        "open-traceable",
        lambda files: vvsdk.trace(files.frames, files.open_studio()).verdict == "traced",
        "trace {given} --studio {studio}",
    ),
    "audit": Workload("protect-x", _audit, "audit {given} --key {key}"),
    "evaluate": Workload(
        "capture",
        lambda files: vvsdk.evaluate(files.frames, attacks=["noise"], seed=0),
        "evaluate {given} --attack noise --seed 0",
    ),
    "mark-learned": _mark("learned"),
    "detect-learned": _detect("mark-learned", "learned"),
    "read-ply": _read("capture"),
    "write-csv": _write("csv"),
    "read-csv": _read("write-csv"),
    "read-kitti": _read("write-kitti"),
}
# These only prepare files for the others.
PREPARATIONS = {"turn": Workload("mark", _turn), "write-kitti": _write("bin")}
