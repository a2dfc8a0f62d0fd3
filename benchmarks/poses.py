"""How often the keyed mark reads blind from one frame in an unknown pose, with fresh keys and messages."""

import argparse
import statistics
import time

import numpy as np
from scipy.spatial.transform import Rotation

from benchmarks.captures import SINGLE_FRAMES, single_frame
from vvsdk import Frame
from vvsdk.geometry.grid import find_grid
from vvsdk.geometry.voxels import as_frame, to_voxels
from vvsdk.watermark import Marker, read_mark


def marked_with(frame, key, message):
    """Its finite positions."""
    marker, grid = Marker(key, message), find_grid(frame.positions)
    positions = as_frame(marker.apply(to_voxels(frame, grid), grid, marker.plan(frame, grid), 7)).positions
    return positions[np.isfinite(positions).all(axis=1)].astype(np.float64)


def similarity(points, rng):
    """Any turn, mirror and move, at a scale from 1/100 to 100."""
    matrix = Rotation.random(random_state=rng).as_matrix() * rng.choice([-1, 1]) * 10 ** rng.uniform(-2, 2)
    return (points + rng.normal(size=3) * np.ptp(points)) @ matrix


def stretch(points, rng):
    return similarity(points * rng.uniform(0.9, 1.1, 3), rng)


def crop_and_noise(points, rng):
    """Noise of 0.001 of the longest side, and the 70% nearest to a random point."""
    distances = np.linalg.norm(points - rng.choice(points), axis=1)
    noisy = points + rng.normal(0, 0.001 * np.ptp(points, axis=0).max(), points.shape)
    return similarity(noisy[distances < np.quantile(distances, 0.7)], rng)


CHANGES = {change.__name__: change for change in (similarity, stretch, crop_and_noise)}


def print_row(name, trials, rng):
    frame, cells, seconds = single_frame(name), [], []
    for change in CHANGES.values():
        read = 0
        for _ in range(trials):
            key, message = rng.bytes(32), rng.bytes(8)
            suspect, started = Frame(change(marked_with(frame, key, message), rng)), time.perf_counter()
            found = read_mark([suspect], key).message
            seconds.append(time.perf_counter() - started)
            assert found in (None, message), "a wrong message was read"
            read += found == message
        cells.append(f"{read} of {trials}")
    started = time.perf_counter()
    assert read_mark([frame], rng.bytes(32)).message is None
    print(
        f"| {name} | {' | '.join(cells)} | {statistics.median(seconds):.1f} | {time.perf_counter() - started:.1f} |",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contents", nargs="*", default=["loot10", *SINGLE_FRAMES])
    parser.add_argument("--trials", type=int, default=10)
    arguments = parser.parse_args()
    print("| Content | Similarity | And stretch | And crop and noise | Read s | No mark s |\n|---" + "|--:" * 5 + "|")
    for content in arguments.contents:
        print_row(content, arguments.trials, np.random.default_rng(0))
