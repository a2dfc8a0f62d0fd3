"""Grid content as whole cells in a cube: the form that the mark and the octree work on."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from vvsdk.frame import Array, Frame
from vvsdk.geometry.bounds import computable
from vvsdk.geometry.grid import MAX_BITS, TOLERANCE, Grid
from vvsdk.jit import kernel

_RUN = 3 * 256  # coordinates handled at a time, as one flat run that the compiler can vectorise
_ALWAYS_BITS = 12  # a cube this small is worth having whatever the number of points
_ALIGNMENT = 16  # corners on this multiple keep coarser grids from shifting between frames


@dataclass(frozen=True, eq=False)
class Cube:
    """The 2**bits cells a side of `grid` that start at cell `corner`."""

    grid: Grid
    corner: tuple[int, ...]
    bits: int
    dtype: np.dtype[Any]
    exact: Array | None = None
    """(3, 2**bits): each cell's coordinate, where the producer rounded otherwise than the grid does."""

    @property
    def side(self) -> int:
        return 1 << self.bits

    @property
    def start(self) -> Array:
        """The position of the cube's first cell."""
        return np.array(self.grid.origin) + self.grid.pitch * np.array(self.corner)

    def coordinates(self) -> Array:
        """(3, side): the coordinate of each cell along each axis."""
        if self.exact is not None:
            return self.exact
        cells = np.array(self.corner)[:, None] + np.arange(self.side)
        with np.errstate(over="ignore", invalid="ignore"):
            values = np.array(self.grid.origin)[:, None] + self.grid.pitch * cells
            if self.dtype.kind != "f":
                values = values.clip(np.iinfo(self.dtype).min, np.iinfo(self.dtype).max)
            return values.astype(self.dtype)


@dataclass(frozen=True, eq=False)
class Voxels:
    """A frame whose positions are `cells`, (N, 3) int32 within `cube`."""

    cells: Array
    cube: Cube
    attributes: Mapping[str, Array]

    def __len__(self) -> int:
        return len(self.cells)

    def frame(self) -> Frame:
        positions = np.empty(self.cells.shape, self.cube.dtype)
        _look_up(self.cells, as_unsigned(self.cube.coordinates()), as_unsigned(positions))
        return Frame.from_attributes(positions, self.attributes)


def as_frame(cloud: Frame | Voxels) -> Frame:
    return cloud.frame() if isinstance(cloud, Voxels) else cloud


def as_unsigned(values: Array) -> Array:
    """The bits of `values`, so that one kernel moves every type of that width unchanged."""
    return values.view(f"u{values.itemsize}")


def to_voxels(frame: Frame, grid: Grid | None) -> Frame | Voxels:
    """`frame` as voxels, or as it is if they would not give back every position or the grid is too fine."""
    if grid is None:
        return frame
    positions = computable(frame.positions)
    cells = np.empty(positions.shape, np.int32)
    low, high = np.full(_RUN, 2**31 - 1, np.int32), np.full(_RUN, -(2**31), np.int32)
    origins = np.tile(grid.origin, _RUN // 3)
    inexact, off_grid = _snap(positions.ravel(), origins, grid.pitch, cells.ravel(), low, high)
    if off_grid:
        return frame
    corner, bits = _enclose(low.reshape(-1, 3).min(axis=0).tolist(), high.reshape(-1, 3).max(axis=0).tolist())
    if bits > min(MAX_BITS, max(_ALWAYS_BITS, len(frame).bit_length() - 3)):
        return frame
    if any(corner):
        _subtract(cells, *corner)
    cube = Cube(grid, corner, bits, frame.positions.dtype)
    if inexact:
        exact = computable(cube.coordinates())
        if not _learn_coordinates(positions, cells, exact, np.zeros(exact.shape, np.bool_)):
            return frame
        cube = replace(cube, exact=exact.astype(cube.dtype))
    return Voxels(cells, cube, frame.attributes)


def _enclose(low: list[int], high: list[int]) -> tuple[tuple[int, ...], int]:
    """The corner and bits of the smallest cube around the cells from `low` to `high`.

    Where the cells are on a k-bit grid from zero, so is the cube: the mark never leaves that grid.
    """
    bits = max(1, *((end - start).bit_length() for start, end in zip(low, high, strict=True)))
    side = 1 << bits
    last_corner = (1 << max(bits, max(high).bit_length())) - side
    corner = []
    for start, end in zip(low, high, strict=True):
        centred = (start + end + 1 - side) // 2
        aligned = centred - centred % _ALIGNMENT
        choice = aligned if aligned + side > end else centred
        corner.append(min(max(choice, 0), last_corner) if start >= 0 else choice)
    return tuple(corner), bits


@kernel
def _snap(
    values: Array, origins: Array, pitch: float, cells: Array, low: Array, high: Array
) -> tuple[int, int]:
    """Round values (3N,) to cells (3N,), with their range in low, high (_RUN,).

    Returns how many values differ from their cell's at all, and how many are not near any cell.
    """
    inexact = off_grid = 0
    scale = 1 / pitch
    for start in range(0, len(values), _RUN):
        run, out = values[start : start + _RUN], cells[start : start + _RUN]
        for i in range(len(run)):
            place = (run[i] - origins[i]) * scale
            cell = np.rint(place)
            near = (abs(place - cell) <= 2 * TOLERANCE) & (abs(cell) < 2**30)
            off_grid += not near
            inexact += values.dtype.type(origins[i] + pitch * cell) != run[i]
            out[i] = np.int32(cell if near else 0.0)
        for i in range(len(run)):
            low[i] = min(low[i], out[i])
            high[i] = max(high[i], out[i])
    return inexact, off_grid


@kernel
def _subtract(cells: Array, x: int, y: int, z: int) -> None:
    """Move cells (N, 3) so that (x, y, z) becomes zero."""
    flat = cells.ravel()
    for row in range(len(cells)):
        flat[3 * row] -= x
        flat[3 * row + 1] -= y
        flat[3 * row + 2] -= z


@kernel
def _learn_coordinates(positions: Array, cells: Array, exact: Array, seen: Array) -> bool:
    """Enter positions (N, 3) in exact (3, side). False if one cell has two coordinates."""
    for row in range(len(cells)):
        for axis in range(3):
            cell = np.uint32(cells[row, axis])
            if exact[axis, cell] != positions[row, axis]:
                if seen[axis, cell]:
                    return False
                exact[axis, cell] = positions[row, axis]
            seen[axis, cell] = True
    return True


@kernel
def _look_up(cells: Array, coordinates: Array, positions: Array) -> None:
    """Fill positions (N, 3) with the coordinates (3, side) of cells (N, 3)."""
    for row in range(len(cells)):
        for axis in range(3):
            positions[row, axis] = coordinates[axis, np.uint32(cells[row, axis])]
