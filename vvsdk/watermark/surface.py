"""How a suspect's surface departs from smoothness at the mark's wavelengths."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from vvsdk.frame import Array
from vvsdk.geometry.bounds import computable, middle
from vvsdk.geometry.morton import find_runs, sort_cells
from vvsdk.jit import inline, kernel
from vvsdk.parallel import core_count

_CELL = 3.0  # steps: a fifth of the middle wavelength
_SIGMA = 3.8  # steps: a quarter of it
_NEIGHBOURS = 32
_CELL_BITS = 13
_LEAST_VARIANCE = 1e-4  # in square steps, so that perfectly flat stretches do not outweigh the rest


@dataclass(frozen=True, eq=False)
class Ripples:
    step: float  # the one that they were sought for
    places: Array  # (n, 3) in the content's units
    shifts: Array  # (n, 3) along the normal, each divided by the local variance


def find_ripples(positions: Array, step: float) -> Ripples:
    from scipy.spatial import cKDTree  # a quarter of a second to import, and most streams never need it

    origin = middle(positions)
    centres, counts = _centroids(positions, origin, step)
    if len(centres) < _NEIGHBOURS:
        return Ripples(step, np.empty((0, 3)), np.empty((0, 3)))
    masses = np.minimum(counts / np.median(counts), 1)
    tree = cKDTree(centres, balanced_tree=False, compact_nodes=False)
    distances, neighbours = tree.query(centres, _NEIGHBOURS, distance_upper_bound=3 * _SIGMA, workers=core_count())
    weights = np.empty(neighbours.shape, np.float32)
    _weigh(distances, neighbours, masses, weights)
    normals, heights = np.zeros_like(centres), np.zeros(len(centres))
    _fit_planes(centres, neighbours, weights, normals, heights)
    # A second pass removes steady curvature, which a plane leaves as a constant height.
    ripples, variances = np.empty(len(centres)), np.empty(len(centres))
    _remove_trend(normals, heights, neighbours, weights, ripples)
    _local_variance(ripples, neighbours, weights, variances)
    scaled = ripples * masses / (variances + 0.5 * np.median(variances) + _LEAST_VARIANCE)
    return Ripples(step, centres * step + origin, normals * scaled[:, None])


def _centroids(positions: Array, origin: Array, step: float) -> tuple[Array, Array]:
    """The mean place (n, 3), in steps from `origin`, and the number of points (n,) of each occupied cell."""
    places, cells = np.empty(positions.shape, np.float32), np.empty((3, len(positions)), np.int32)
    count = _keep_near(computable(positions), origin, 1 / step, places, cells)
    codes, rows = sort_cells(cells[:, :count], _CELL_BITS)
    starts = find_runs(codes)
    centres = np.zeros((len(starts) - 1, 3))
    _average(places, rows, starts, centres)
    return centres, np.diff(starts)


@kernel
def _keep_near(positions: Array, origin: Array, scale: float, places: Array, cells: Array) -> int:
    """List the places (N, 3) and cells (3, N) of the finite positions (N, 3) within the grid. Returns how many."""
    count, half = 0, 1 << _CELL_BITS - 1
    for row in range(len(positions)):
        near = True
        for axis in range(3):
            place = (positions[row, axis] - origin[axis]) * scale
            near &= abs(place) < (half - 1) * _CELL
            places[count, axis] = place
            cells[axis, count] = np.int32(place * (1 / _CELL) + half + 0.01 if near else 0.0)
        count += near
    return count


@kernel
def _average(places: Array, rows: Array, starts: Array, centres: Array) -> None:
    """Add to centres (n, 3) the mean of places (N, 3) over each run of rows (N,) in starts (n + 1,)."""
    for run in range(len(centres)):
        share = 1 / (starts[run + 1] - starts[run])
        for i in range(starts[run], starts[run + 1]):
            for axis in range(3):
                centres[run, axis] += places[rows[i], axis] * share


@kernel
def _weigh(distances: Array, neighbours: Array, masses: Array, weights: Array) -> None:
    """Fill weights (n, k), each row summing to 1. A missing neighbour becomes the point itself, at no weight."""
    for i in range(len(weights)):
        total = 0.0
        for j in range(weights.shape[1]):
            if neighbours[i, j] == len(masses):
                neighbours[i, j], weights[i, j] = i, 0
            else:
                weights[i, j] = np.exp(distances[i, j] ** 2 * (-0.5 / _SIGMA**2)) * masses[neighbours[i, j]]
                total += weights[i, j]
        for j in range(weights.shape[1]):
            weights[i, j] /= total


@inline
def _flattest_direction(xx: Any, xy: Any, xz: Any, yy: Any, yz: Any, zz: Any) -> tuple[Any, Any, Any]:
    """The least eigenvector of a covariance: the greatest of its adjugate, found by squaring that."""
    a, b, c = yy * zz - yz * yz, xz * yz - xy * zz, xy * yz - xz * yy
    d, e, f = xx * zz - xz * xz, xy * xz - xx * yz, xx * yy - xy * xy
    for _ in range(3):
        a, b, c, d, e, f = (
            a * a + b * b + c * c,
            a * b + b * d + c * e,
            a * c + b * e + c * f,
            b * b + d * d + e * e,
            b * c + d * e + e * f,
            c * c + e * e + f * f,
        )
    x, y, z = (a, b, c) if a >= d and a >= f else (b, d, e) if d >= f else (c, e, f)
    scale = 1 / (np.sqrt(x * x + y * y + z * z) + 1e-100)
    return x * scale, y * scale, z * scale


@kernel
def _fit_planes(centres: Array, neighbours: Array, weights: Array, normals: Array, heights: Array) -> None:
    """Fill normals (n, 3) and heights (n,): each of centres (n, 3) above the plane of its neighbours (n, k)."""
    for i in range(len(centres)):
        mx = my = mz = xx = xy = xz = yy = yz = zz = 0.0
        for j in range(neighbours.shape[1]):
            other, w = neighbours[i, j], weights[i, j]
            x, y = centres[other, 0] - centres[i, 0], centres[other, 1] - centres[i, 1]
            z = centres[other, 2] - centres[i, 2]
            mx, my, mz = mx + w * x, my + w * y, mz + w * z
            xx, xy, xz = xx + w * x * x, xy + w * x * y, xz + w * x * z
            yy, yz, zz = yy + w * y * y, yz + w * y * z, zz + w * z * z
        x, y, z = _flattest_direction(
            xx - mx * mx, xy - mx * my, xz - mx * mz, yy - my * my, yz - my * mz, zz - mz * mz
        )
        normals[i, 0], normals[i, 1], normals[i, 2] = x, y, z
        heights[i] = -(mx * x + my * y + mz * z)


@kernel
def _remove_trend(normals: Array, heights: Array, neighbours: Array, weights: Array, ripples: Array) -> None:
    """Fill ripples (n,) with heights (n,) less their local mean."""
    for i in range(len(heights)):
        ripples[i] = heights[i]
        for j in range(neighbours.shape[1]):
            other = neighbours[i, j]
            for axis in range(3):
                ripples[i] -= weights[i, j] * heights[other] * normals[other, axis] * normals[i, axis]


@kernel
def _local_variance(ripples: Array, neighbours: Array, weights: Array, variances: Array) -> None:
    """Fill variances (n,) with the weighted mean square of ripples (n,) over neighbours (n, k)."""
    for i in range(len(ripples)):
        variances[i] = 0
        for j in range(neighbours.shape[1]):
            variances[i] += weights[i, j] * ripples[neighbours[i, j]] ** 2
