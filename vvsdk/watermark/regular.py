"""Move a frame's voxels, and leave its few points that are off the grid where they are."""

from collections.abc import Callable

from vvsdk.frame import Array, Frame
from vvsdk.geometry.grid import Grid
from vvsdk.geometry.voxels import Voxels
from vvsdk.tensors import join_rows, put_rows, take_rows
from vvsdk.watermark.engine import CPU, Engine


def move_voxels(
    cloud: Frame | Voxels, grid: Grid, move: Callable[[Voxels], Voxels], engine: Engine = CPU
) -> Frame | Voxels | None:
    """None if the grid is too fine for even the regular points to be voxels."""
    if isinstance(cloud, Voxels):
        return move(cloud)
    rows = engine.regular_rows(cloud.positions, grid)
    voxels = engine.load(_take(cloud, rows), grid)
    return _rejoin(cloud, rows, move(voxels).frame()) if isinstance(voxels, Voxels) else None


def _take(frame: Frame, rows: Array) -> Frame:
    attributes = {name: take_rows(values, rows) for name, values in frame.attributes.items()}
    return Frame.from_attributes(take_rows(frame.positions, rows), attributes)


def _rejoin(frame: Frame, rows: Array, marked: Frame) -> Frame:
    """`frame` with these rows where `marked` has them, and then the points that it added."""
    count = len(rows)
    positions = join_rows(frame.positions, marked.positions[count:])
    put_rows(positions, rows, marked.positions[:count])
    attributes = {name: join_rows(values, marked.attributes[name][count:]) for name, values in frame.attributes.items()}
    return Frame.from_attributes(positions, attributes)
