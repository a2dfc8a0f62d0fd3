"""Every release must open, trace and read what the first one wrote. Mend the code if these fail, never the files."""

import json
import shutil
from types import SimpleNamespace

import pytest

import vvsdk
from tests.released.make import FOLDER, PASSPHRASE, digest
from vvsdk.access import days

EXPECTED = json.loads((FOLDER / "expected.json").read_text())
STREAMS, MARKED = EXPECTED["streams"], EXPECTED["marked"]
TWENTY_YEARS = 7305


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Twenty years after the files were made, whatever today is. carol's key and the export have long expired."""
    clock = SimpleNamespace(day=EXPECTED["day"] + TWENTY_YEARS)
    monkeypatch.setattr(days, "time", SimpleNamespace(time=lambda: clock.day * 86_400))
    return clock


@pytest.fixture(autouse=True)
def _in_a_copy(tmp_path, monkeypatch):
    """With the modes of new files, so that a read-only checkout works too."""
    for path in FOLDER.rglob("*"):
        if path.is_file():
            copy = tmp_path / path.relative_to(FOLDER)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def studio(_in_a_copy, clock):
    """Told where its export is now, from which it learns of the traceable stream."""
    studio = vvsdk.Studio.open("studio")
    [moved] = studio.exports()
    studio.forget(moved.path)
    assert studio.sync("export") == 1
    return studio


def key_of(viewer):
    return vvsdk.ViewerKey.load(f"{viewer}.key")


def opened(name, viewer, quality=None):
    return list(vvsdk.Stream(name).frames(key_of(viewer), quality))


def digests(name, viewer):
    stream = vvsdk.Stream(name)
    qualities = stream.openable(stream.receiver(key_of(viewer)))
    return {quality: digest(opened(name, viewer, quality)) for quality in qualities}


@pytest.mark.parametrize("name", STREAMS)
def test_streams_verify_and_open_bit_for_bit(name):
    stream = vvsdk.Stream(name, signer=EXPECTED["fingerprint"], stream=STREAMS[name]["id"])
    assert len(list(stream.verify())) == len(stream) * len(stream.info.rungs)
    assert {viewer: digests(name, viewer) for viewer in ("alice", "carol")} == STREAMS[name]["digests"]


@pytest.mark.parametrize(("name", "viewer", "quality"), [("plain", "bob", None), ("ladder", "carol", "high")])
def test_a_revoked_key_and_one_short_of_the_policy_stay_shut_out(name, viewer, quality):
    with pytest.raises(vvsdk.AccessDenied):
        opened(name, viewer, quality)


@pytest.mark.parametrize("name", STREAMS)
def test_rekeying_keeps_the_frames_and_shuts_out_the_expired_key(name, studio):
    done = vvsdk.rekey(name, studio)
    assert (done.generation, done.expired) == (1, ("carol",))
    assert digests(name, "alice") == STREAMS[name]["digests"]["alice"]
    with pytest.raises(vvsdk.AccessDenied):
        opened(name, "carol", "low" if name == "ladder" else None)


def test_old_and_new_keys_and_streams_work_together(studio):
    assert studio.fingerprint == EXPECTED["fingerprint"]
    studio.issue("dave", ["subscriber"], path="dave.key")
    assert digests("plain", "dave") == STREAMS["plain"]["digests"]["alice"]
    assert vvsdk.trace(opened("traceable", "dave"), studio).viewers[0].name == "dave"
    check_publishing(studio.publisher)


def test_the_export_publishes_within_its_days_only(studio, clock):
    export = vvsdk.Studio.open("export", passphrase=PASSPHRASE)
    with pytest.raises(vvsdk.ExportExpired):
        check_publishing(export.publisher)
    clock.day = EXPECTED["day"] + 1
    check_publishing(export.publisher)


def check_publishing(publisher):
    frame = vvsdk.figure(0, bits=6)
    packet = vvsdk.Protector(publisher, "tier >= 2", mark="none", keep_order=True).protect(frame)
    assert digest([vvsdk.Receiver(key_of("alice")).open(packet)]) == digest([frame])
    with pytest.raises(vvsdk.AccessDenied, match="revoked"):
        vvsdk.Receiver(key_of("bob")).open(packet)


@pytest.mark.parametrize("viewer", ["alice", "carol"])
def test_a_leak_is_traced_to_its_viewer(viewer, studio):
    found = vvsdk.trace(opened("traceable", viewer), studio)
    assert ([match.name for match in found.viewers], found.source.id) == ([viewer], STREAMS["traceable"]["id"])


def test_marked_files_are_traced_to_their_recipient(studio):
    assert [match.name for match in vvsdk.trace(vvsdk.read_frames("marked/voxels.ply"), studio).viewers] == [
        "the press"
    ]


@pytest.mark.parametrize("name", ["plain", "ladder", "traceable"])
def test_the_mark_of_a_stream_is_read(name, studio):
    found = vvsdk.detect(opened(name, "alice"), studio)
    assert (found.message, [source.name for source in found.sources]) == (STREAMS[name]["message"], [name])


@pytest.mark.parametrize("name", MARKED)
def test_the_mark_of_a_file_is_read(name, studio):
    found = vvsdk.detect(vvsdk.read_frame(f"marked/{name}.ply"), studio, mark=MARKED[name]["mark"])
    assert (found.message, [source.name for source in found.sources]) == (MARKED[name]["message"], [name])
