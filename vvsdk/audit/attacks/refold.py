"""Colours left in scan order are a photograph, cut into rows: find where each row repeats the last."""

import numpy as np
from scipy import fft, signal

from vvsdk.audit.attack import Evidence, Guess
from vvsdk.audit.verdict import Finding, Verdict
from vvsdk.frame import Array

_WIDTHS = 32, 4096
_MIN_ROWS = 16
_MAX_PIXELS = 1 << 21
_SPAN = 2  # pixels across which an edge is measured, to be above the noise
_ALIKE = 0.5  # the correlation of two rows' edges: chance stays below 0.3 for rows of 200
_REFOLDED = 0.5  # of the rows


def refold(evidence: Evidence) -> Guess | None:
    shades = _shades(evidence)
    if shades is None or len(shades) < _WIDTHS[0] * _MIN_ROWS or len(evidence.shown_axes) > 1:
        return None  # two clear axes are already a better picture
    light = shades.sum(axis=1, dtype=np.float64)
    edges = np.cbrt(np.r_[light[_SPAN:] - light[:-_SPAN], np.zeros(_SPAN)])  # or one sharp edge would decide
    width = _width(edges)
    starts, alike = _chain(edges, width)
    if len(starts) < _MIN_ROWS or alike < _REFOLDED:
        return None
    text = f"the clear colours refold into a picture {width} wide: {alike:.0%} of its rows continue the one before"
    picture = shades[np.array(starts)[:, None] + np.arange(width)]
    return Guess(picture=picture, finding=Finding(Verdict.EXPOSED, "refold", text))


def _shades(evidence: Evidence) -> Array | None:
    """(N, 3) uint8: the colours, or else the normals or the first other property drawn as colours."""
    if evidence.colors is not None:
        return evidence.colors[:_MAX_PIXELS]
    if evidence.normals is not None:
        return (127.5 + 127.5 * evidence.normals[:_MAX_PIXELS]).astype(np.uint8)
    for values in evidence.view.attributes.values():
        column = values.reshape(len(values), -1)[:_MAX_PIXELS, 0]
        ranks = np.searchsorted(np.sort(column), column) * 255 // len(column)
        return np.repeat(ranks.astype(np.uint8)[:, None], 3, axis=1)
    return None


def _width(edges: Array) -> int:
    """The lag at which the edges are most like themselves."""
    size = fft.next_fast_len(len(edges) + _WIDTHS[1])
    likeness = fft.irfft(np.abs(fft.rfft(edges, size)) ** 2, size)
    return _WIDTHS[0] + int(likeness[_WIDTHS[0] : min(_WIDTHS[1], len(edges) // _MIN_ROWS) + 1].argmax())


def _chain(edges: Array, width: int) -> tuple[list[int], float]:
    """Where each row starts, allowing for holes; and the share of rows that match the one before."""
    shortest, longest = width * 2 // 3, width * 9 // 8
    starts, matched = [0], 0
    while starts[-1] + longest + width <= len(edges):
        row = edges[starts[-1] :][:width]
        row, ahead = row - row.mean(), edges[starts[-1] + shortest : starts[-1] + longest + width]
        energy = np.r_[0, np.cumsum(ahead**2)]
        scale = np.sqrt(np.maximum((energy[width:] - energy[:-width]) * (row @ row), 1e-9))
        likeness = signal.correlate(ahead, row, "valid", "direct") / scale
        # Short rows match by chance at some lag, so they must match better.
        is_match = likeness.max() > max(_ALIKE, 5.5 / width**0.5)
        matched += is_match
        starts.append(starts[-1] + (shortest + int(likeness.argmax()) if is_match else width))
    return starts, matched / max(len(starts) - 1, 1)
