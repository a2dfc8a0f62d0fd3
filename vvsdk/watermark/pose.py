"""Where the pattern lies in a suspect: as it was laid, or after any move, turn, mirror, scaling or stretch."""

import math
from collections.abc import Collection, Iterator

import numpy as np

from vvsdk.frame import Array
from vvsdk.geometry.bounds import sample, subject_side
from vvsdk.geometry.grid import find_grid
from vvsdk.jit import kernel
from vvsdk.watermark import pattern
from vvsdk.watermark.evidence import Beacon, Pose, fold, read_beacon
from vvsdk.watermark.layout import STEPS_A_SIDE, candidate_layouts
from vvsdk.watermark.pilots import find_maps, refine_map
from vvsdk.watermark.surface import Ripples, find_ripples

FAINT, PLAIN = 2.0, 5.0  # of the beacon's presence
_PLAUSIBLE_STEPS = (0.4, 12)  # times the suspect's side over STEPS_A_SIDE: a crop makes the step look long
_SEARCH_SCALES = (1, 1.75, 0.6)  # of that step; each covers `pilots.SCALES` around it
_MAPS = 4
_REACH = 900  # steps from the middle; what lies further out would only make the spectrum larger
_OFFSET_SIZE = pattern.PERIOD // 2


def in_own_pose(positions: Array, key: bytes, known_steps: Collection[float]) -> Beacon | None:
    """The beacon at the step where it is most present."""
    side = subject_side(positions)
    layouts = candidate_layouts(side, find_grid(positions))
    if not layouts:
        return None
    low, high = (factor * side / STEPS_A_SIDE for factor in _PLAUSIBLE_STEPS)
    steps = {layout.step for layout in layouts + candidate_layouts(side, None)}
    steps |= {step for step in known_steps if low <= step <= high}
    steps.add(2.0 ** round(math.log2(side / STEPS_A_SIDE)))  # voxels that have since left their grid
    tried: list[tuple[Beacon, float]] = []
    # Analysing the surface is the slow part, and one analysis serves the steps near its own.
    for scale in (layouts[0].step, 2.5 * layouts[0].step):
        ripples = find_ripples(positions, scale)
        for step in sorted(steps, key=lambda step: (abs(math.log(step / scale)), step)):
            tried.append((read_beacon(key, ripples, Pose.own(step)), scale))
            if tried[-1][0].presence > 2 * PLAIN:
                break
        best, sought = max(tried, key=lambda pair: pair[0].presence)
        if best.presence > PLAIN:
            break
    if best.presence < FAINT or abs(math.log(best.pose.step / sought)) < 0.2:
        return best
    return in_pose(positions, key, best.pose)


def in_pose(positions: Array, key: bytes, pose: Pose) -> Beacon:
    return read_beacon(key, find_ripples(positions, pose.step), pose)


def in_any_pose(positions: Array, key: bytes) -> Iterator[Beacon]:
    """The likeliest beacon at each of a few scales."""
    points = sample(positions).astype(np.float64)
    points = points[np.isfinite(points).all(axis=1)]
    if len(points) < 100:
        return
    side = subject_side(points @ _principal_axes(points))
    for scale in _SEARCH_SCALES if candidate_layouts(side, None) else ():
        ripples = find_ripples(positions, scale * side / STEPS_A_SIDE)
        if pose := _search(key, ripples):
            yield read_beacon(key, ripples, pose)


def _search(key: bytes, ripples: Ripples) -> Pose | None:
    if not ripples.shifts.any():
        return None
    near = np.abs(ripples.places - np.median(ripples.places, axis=0)).max(axis=1) < _REACH * ripples.step
    if near.sum() < 100:
        return None
    centre, axes = ripples.places[near].mean(axis=0), _principal_axes(ripples.places[near])
    places, shifts = (ripples.places[near] - centre) @ axes / ripples.step, ripples.shifts[near] @ axes
    tones, found = pattern.beacon_tones(key), []
    for rough in find_maps(places, shifts, tones.pilots, _MAPS):
        matrix = refine_map(rough, places, shifts, tones.pilots) @ axes.T / ripples.step
        pose = Pose(matrix, -matrix @ centre, is_anchored=False)
        spectrum = tones.spectrum(fold(*pose.apply(ripples)))
        # The pilots cannot tell a map from its negative, which conjugates and negates the spectrum.
        for sign, signed in ((1, spectrum), (-1, -spectrum.conj())):
            images = tones.match_known(signed, _OFFSET_SIZE)
            peak, *place = _highest_sum(images[0], np.ascontiguousarray(images[1].T), images[2])
            offset = sign * pose.offset - np.array(place) * (pattern.PERIOD / _OFFSET_SIZE)
            found.append((peak / (np.linalg.norm(images) + 1e-20), Pose(sign * matrix, offset, is_anchored=False)))
    return max(found, key=lambda pair: pair[0])[1] if found else None


def _principal_axes(points: Array) -> Array:
    """Of the nearer nine tenths, so that strays have no say."""
    offsets = points - np.median(points, axis=0)
    distances = np.abs(offsets).max(axis=1)
    offsets = offsets[distances <= np.quantile(distances, 0.9)] / (np.quantile(distances, 0.9) or 1)
    return np.linalg.eigh(np.cov(offsets.T))[1][:, ::-1]


@kernel
def _highest_sum(yz: Array, xz: Array, xy: Array) -> tuple[float, int, int, int]:
    """The greatest yz[y, z] + xz[x, z] + xy[x, y] of three images (n, n), and its x, y and z."""
    best, place = np.float32(-np.inf), (0, 0, 0)
    for x in range(len(xy)):
        for y in range(len(xy)):
            needed, better = best - xy[x, y], 0
            for z in range(len(xy)):  # a count vectorises, where a maximum of floats does not
                better += yz[y, z] + xz[x, z] > needed
            for z in range(len(xy) if better else 0):
                if yz[y, z] + xz[x, z] + xy[x, y] > best:
                    best, place = yz[y, z] + xz[x, z] + xy[x, y], (x, y, z)
    return float(best), place[0], place[1], place[2]
