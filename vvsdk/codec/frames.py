"""A whole frame as one map: an octree where the content is on a grid, and plain columns elsewhere."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from vvsdk.codec import octree, raht
from vvsdk.codec.columns import Allowance, decode_array, encode_array, read_dtype
from vvsdk.codec.quality import Loss, coarsen, merge
from vvsdk.errors import InputError, IntegrityError
from vvsdk.frame import MAX_COLUMNS, MAX_POINTS, Array, Frame
from vvsdk.geometry.bounds import bulk_bounds, longest_side, sample
from vvsdk.geometry.grid import MAX_BITS, Grid
from vvsdk.geometry.morton import coarse_cells, sort_cells
from vvsdk.geometry.voxels import Cube, Voxels, as_frame
from vvsdk.wire import MAX_INTEGER, Fields

_ORDERING_BITS = 10
_SCATTERED = 0.05  # of the longest side: rows further apart than this have no order worth keeping


def encode_frame(cloud: Frame | Voxels, loss: Loss | None = None, *, keep_order: bool = False) -> dict[str, Any]:
    if loss:
        cloud = coarsen(cloud, loss.bits)
    if keep_order or not len(cloud):
        return _encode_rows(as_frame(cloud), None)
    if isinstance(cloud, Frame):
        scattered = _is_scattered(cloud.positions)
        rows = sort_cells(coarse_cells(cloud.positions, _ORDERING_BITS), _ORDERING_BITS)[1] if scattered else None
        return _encode_rows(cloud, rows)
    if loss:
        return _encode_lossy(cloud, loss)
    codes, rows = sort_cells(cloud.cells, cloud.cube.bits)
    return _encode_octree(cloud.cube, codes) | {"attributes": _encode_attributes(cloud.attributes, rows)}


def decode_frame(fields: Fields) -> Frame:
    count, allowance = fields.integer("count", 0, MAX_POINTS), Allowance()
    attributes: dict[str, Array] = {}
    if "octree" in fields:
        coordinates = _decode_cube(fields.child("cube"), allowance).coordinates()
        positions = allowance.empty((count, 3), coordinates.dtype)
        splits = np.empty(count, np.uint8) if "raht" in fields else None
        octree.decode(fields.child("octree"), coordinates, positions, splits)
        if splits is not None:
            attributes["colors"] = allowance.empty((count, 3), np.dtype(np.uint8))
            raht.decode(fields.child("raht"), splits, attributes["colors"])
    else:
        positions = decode_array(fields.child("positions"), count, allowance)
    decode_attributes(fields, count, allowance, attributes)
    return assemble(positions, attributes)


def decode_attributes(fields: Fields, count: int, allowance: Allowance, into: dict[str, Array]) -> None:
    for attribute in fields.children("attributes"):
        name = attribute.get("name", str)
        if name in into or len(into) > MAX_COLUMNS + 2:
            raise fields.invalid("attributes")
        into[name] = decode_array(attribute, count, allowance)


def assemble(positions: Array, attributes: Mapping[str, Array]) -> Frame:
    """A frame from decoded arrays, whose shapes and names the stream chose."""
    try:
        return Frame.from_attributes(positions, attributes)
    except InputError as error:
        raise IntegrityError(f"its arrays make no frame: {error}") from None


def _encode_rows(frame: Frame, rows: Array | None) -> dict[str, Any]:
    return {
        "count": len(frame),
        "positions": encode_array(frame.positions, rows),
        "attributes": _encode_attributes(frame.attributes, rows),
    }


def _encode_attributes(attributes: Mapping[str, Array], rows: Array | None) -> list[dict[str, Any]]:
    return [{"name": name} | encode_array(values, rows) for name, values in attributes.items()]


def _encode_lossy(voxels: Voxels, loss: Loss) -> dict[str, Any]:
    merged, codes = merge(voxels)
    coded, attributes = _encode_octree(merged.cube, codes), dict(merged.attributes)
    if "colors" in attributes and attributes["colors"].dtype == np.uint8:
        coded["raht"] = raht.encode(attributes.pop("colors"), codes, loss.color_step, loss.luma_db)
    return coded | {"attributes": _encode_attributes(attributes, None)}


def _encode_octree(cube: Cube, codes: Array) -> dict[str, Any]:
    coded = {
        "dtype": cube.dtype.str[1:],
        "bits": cube.bits,
        "pitch": cube.grid.pitch,
        "origin": cube.grid.origin,
        "corner": cube.corner,
    }
    if cube.exact is not None:
        coded["exact"] = encode_array(cube.exact.T)
    return {"count": len(codes), "cube": coded, "octree": octree.encode(codes, cube.bits)}


def _decode_cube(fields: Fields, allowance: Allowance) -> Cube:
    pitch, (x, y, z) = fields.get("pitch", float), fields.items("origin", float, 3)
    corner = tuple(fields.items("corner", int, 3))
    if not all(map(math.isfinite, (pitch, x, y, z))) or max(map(abs, corner)) > MAX_INTEGER:
        raise fields.invalid("cube")
    cube = Cube(Grid(pitch, (x, y, z)), corner, fields.integer("bits", 1, MAX_BITS), read_dtype(fields))
    if cube.dtype.kind == "b":
        raise fields.invalid("dtype")
    if "exact" not in fields:
        return cube
    exact = decode_array(fields.child("exact"), cube.side, allowance)
    if exact.shape != (cube.side, 3) or exact.dtype != cube.dtype:
        raise fields.invalid("exact")
    return replace(cube, exact=np.ascontiguousarray(exact.T))


def _is_scattered(positions: Array) -> bool:
    """Whether a point tends to lie far from the one before it, unlike in a scan."""
    if len(positions) < 2:
        return False
    with np.errstate(invalid="ignore", over="ignore"):
        hops = np.abs(sample(positions[1:], 256).astype(np.float64) - sample(positions[:-1], 256))
    far = hops.max(axis=1) > _SCATTERED * longest_side(*bulk_bounds(positions))
    return bool(far.mean() > 0.5)
