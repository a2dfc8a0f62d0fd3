"""Find the linear map from a suspect's axes to the pattern's, by the twelve pilot tones.

A map is a matrix M whose rows are the pattern's axes: the pattern's coordinates of a place are M @ place,
and a tone of frequency k there has frequency k @ M in the suspect. Each shear's four pilots lie in one plane.
"""

from itertools import permutations

import numpy as np

from vvsdk.frame import Array
from vvsdk.jit import inline, kernel
from vvsdk.watermark.spectrum import Spectrum, find_peaks, find_spectrum, power_along

SCALES = (0.72, 1.42)  # of the true step over the one that the ripples were sought for
_DISTORTION = 0.22  # how far two axes may differ in length or from a right angle: a stretch of 10% each way
_PEAKS, _PLANES = 120, 24
_TOLERANCE = 1.0  # bins between the frequencies tried for the third axis
_REFINEMENTS, _REFINING_POINTS = 5, 30_000


def find_maps(places: Array, shifts: Array, pilots: Array, count: int) -> list[Array]:
    """The likeliest maps, each up to its sign, for shifts (n, 3) at places (n, 3) and pilots (3, 4, 3)."""
    spectrum, sizes = find_spectrum(places, shifts), np.linalg.norm(pilots, axis=-1)
    peaks = find_peaks(spectrum, sizes.min() / SCALES[1], sizes.max() / SCALES[0], _PEAKS)
    scored = []
    for axis, matrix in _find_planes(spectrum, peaks, pilots):
        scored.append((_complete(spectrum, pilots, axis, matrix), matrix))
    return [matrix for _, matrix in sorted(scored, key=lambda pair: -pair[0])[:count]]


def _find_planes(spectrum: Spectrum, peaks: Array, pilots: Array) -> list[tuple[int, Array]]:
    """Take each two peaks for each two pilots of one shear, and see whether its other two are there."""
    first, second = np.triu_indices(len(peaks), 1)
    pairs = np.concatenate([np.stack([peaks[first], sign * peaks[second]], axis=1) for sign in (1, -1)])
    axes, matrices = [], []
    for axis in range(3):
        across = [(axis + 1) % 3, (axis + 2) % 3]
        for chosen in permutations(range(pilots.shape[1]), 2):
            rows = np.linalg.inv(pilots[axis][np.ix_(chosen, across)]) @ pairs
            u, v = np.linalg.norm(rows, axis=2).T
            scale = np.sqrt(u * v)
            skew = np.hypot(np.log(u / v), np.einsum("nd,nd->n", rows[:, 0], rows[:, 1]) / scale**2)
            keep = (skew < _DISTORTION) & (scale * SCALES[0] < 1) & (scale * SCALES[1] > 1)
            found = np.empty((keep.sum(), 3, 3))
            found[:, across] = rows[keep]
            found[:, axis] = np.cross(rows[keep, 0], rows[keep, 1]) / scale[keep, None]
            matrices.append(found)
            axes.append(np.full(len(found), axis))
    every_axis, every_matrix = np.concatenate(axes), np.concatenate(matrices)
    scores = np.empty(len(every_axis))
    _score_planes(spectrum, pilots, every_axis, every_matrix, scores)
    planes: list[tuple[int, Array]] = []
    for index in np.argsort(-scores)[: 20 * _PLANES]:
        axis, matrix = int(every_axis[index]), every_matrix[index]
        tones = pilots[axis] @ matrix * spectrum.bins
        others = [pilots[axis] @ other * spectrum.bins for other_axis, other in planes if other_axis == axis]
        if all(min(np.abs(tones - other).max(), np.abs(tones + other).max()) > 2 for other in others):
            planes.append((axis, matrix))
    return planes[:_PLANES]


@inline
def _evidence(spectrum: Spectrum, tone: Array, matrix: Array, direction: Array) -> float:
    """The amplitude, not the power, so that one strong peak cannot outvote the rest."""
    x = tone[0] * matrix[0, 0] + tone[1] * matrix[1, 0] + tone[2] * matrix[2, 0]
    y = tone[0] * matrix[0, 1] + tone[1] * matrix[1, 1] + tone[2] * matrix[2, 1]
    z = tone[0] * matrix[0, 2] + tone[1] * matrix[1, 2] + tone[2] * matrix[2, 2]
    return np.sqrt(power_along(spectrum, x, y, z, direction))


@kernel
def _score_planes(spectrum: Spectrum, pilots: Array, axes: Array, matrices: Array, scores: Array) -> None:
    """Fill scores (n,) for the pilots of axes (n,) under matrices (n, 3, 3). The weakest two count double."""
    for row in range(len(axes)):
        matrix = matrices[row]
        direction = matrix[axes[row]] / np.sqrt((matrix[axes[row]] ** 2).sum())
        found = np.array([_evidence(spectrum, tone, matrix, direction) for tone in pilots[axes[row]]])
        scores[row] = found.sum() + 2 * np.sort(found)[:2].sum()


@kernel
def _complete(spectrum: Spectrum, pilots: Array, axis: int, matrix: Array) -> float:
    """Search for the row `axis` of matrix (3, 3), given the other two, and put it in. Returns the score."""
    directions = np.empty((3, 3))
    for row in range(3):
        directions[row] = matrix[row] / np.sqrt((matrix[row] ** 2).sum())
    usual, best, best_row = matrix[axis].copy(), -1.0, matrix[axis].copy()
    size = np.sqrt((usual**2).sum())
    strides = _TOLERANCE / (spectrum.bins * np.abs(pilots).max())
    reach = (_DISTORTION * size / strides).astype(np.int64)
    for sign, i, j, k in np.ndindex(2, 2 * reach[0] + 1, 2 * reach[1] + 1, 2 * reach[2] + 1):
        x, y, z = (i - reach[0]) * strides[0], (j - reach[1]) * strides[1], (k - reach[2]) * strides[2]
        departure = (x * x + y * y + z * z) / (_DISTORTION * size) ** 2
        if departure > 1:
            continue
        side = 1 - 2 * sign
        matrix[axis, 0], matrix[axis, 1], matrix[axis, 2] = (
            side * usual[0] + x,
            side * usual[1] + y,
            side * usual[2] + z,
        )
        score = -3 * np.sqrt(departure)  # most suspects are not stretched
        for shear in range(3):
            if shear != axis:
                for tone in range(pilots.shape[1]):
                    score += _evidence(spectrum, pilots[shear, tone], matrix, directions[shear])
        if score > best:
            best, best_row[:] = score, matrix[axis]
    matrix[axis] = best_row
    for tone in pilots[axis]:
        best += _evidence(spectrum, tone, matrix, directions[axis])
    return best


def refine_map(matrix: Array, places: Array, shifts: Array, pilots: Array) -> Array:
    """Newton's method on the pilots' power, to a small part of a bin. `places` have a mean of zero."""
    stride = -(-len(places) // _REFINING_POINTS)
    places, shifts = places[::stride].astype(np.float32), shifts[::stride].astype(np.float32)
    tones = pilots.reshape(-1, 3)
    for _ in range(_REFINEMENTS):
        along = shifts @ (matrix / np.linalg.norm(matrix, axis=1)[:, None]).T.astype(np.float32)
        gradient, curvature = np.zeros(9), np.zeros((9, 9))
        phases = (2 * np.pi * tones @ matrix).astype(np.float32) @ places.T
        for index, (tone, cos, sin) in enumerate(zip(tones, np.cos(phases), np.sin(phases), strict=True)):
            signal = along[:, index // pilots.shape[1]]
            weights = signal**2 / (signal @ signal + 1e-20)
            offsets = 2 * np.pi * (places - weights @ places)
            real, imaginary, noise = cos @ signal, sin @ signal, signal @ signal + 1e-20
            slope = (signal * (imaginary * cos - real * sin)) @ offsets / noise
            gradient += np.kron(tone, slope)
            curvature += np.kron(
                np.outer(tone, tone), (real**2 + imaginary**2) / noise * (offsets.T * weights) @ offsets
            )
        # The added term holds still what a flat subject cannot show.
        matrix = matrix + np.linalg.solve(curvature + 1e4 * np.eye(9), gradient).reshape(3, 3)
    return matrix
