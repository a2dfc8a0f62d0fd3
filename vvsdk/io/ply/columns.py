"""Which PLY properties hold which part of a frame."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

import numpy as np

from vvsdk.errors import InputError
from vvsdk.frame import Array, Frame
from vvsdk.io.ply.header import DType, Property
from vvsdk.io.ply.records import exactly_as

POSITIONS = "x"  # a name that no extra property can have

# The first spelling is the one written, and the one preferred where a file has several.
_SPELLINGS = {
    POSITIONS: [("x", "y", "z")],
    "colors": [("red", "green", "blue"), ("r", "g", "b"), ("diffuse_red", "diffuse_green", "diffuse_blue")],
    "normals": [("nx", "ny", "nz"), ("normal_x", "normal_y", "normal_z")],
}
_SPECIAL_NAMES = {name for spellings in _SPELLINGS.values() for names in spellings for name in names}
_RESERVED_NAMES = {"x", "y", "z", "colors", "normals"}
_STAND_INS = {"bool": "uint8", "float16": "float32", "int64": "float64", "uint64": "float64"}
_MAX_NAME_LENGTH = 64  # other readers keep a name in a short buffer


@dataclass(frozen=True)
class Column:
    """One array of a frame, and the one or three properties that hold it."""

    name: str
    properties: Sequence[Property]

    @property
    def fields(self) -> list[str]:
        return [prop.name for prop in self.properties]

    def allocate(self, count: int) -> Array:
        first = self.properties[0]
        row = (3,) if len(self.properties) == 3 else (first.width,) if first.is_list else ()
        return np.empty((count, *row), np.result_type(*(prop.dtype for prop in self.properties)))

    def restore_type(self, values: Array) -> Array:
        """Undo a stand-in type, unless the file has since been given values that need it."""
        true_type = self.properties[0].true_type
        restored = None if true_type is None else exactly_as(values, true_type)
        return values if restored is None else restored


def columns_in_file(properties: Sequence[Property]) -> list[Column]:
    plain = [prop for prop in properties if not prop.is_list and prop.true_name is None]
    by_name = {prop.name.lower(): prop for prop in plain} | {prop.name: prop for prop in plain}
    if missing := [axis for axis in "xyz" if axis not in by_name]:
        raise InputError(f"its vertices have no {' or '.join(missing)} coordinate")
    columns = []
    for part, spellings in _SPELLINGS.items():
        if names := next((names for names in spellings if by_name.keys() >= set(names)), None):
            columns.append(Column(part, [by_name[name] for name in names]))
    used = {name for column in columns for name in column.fields}
    taken = set(_RESERVED_NAMES)
    for prop in properties:
        if prop.name not in used and (prop.width or not prop.is_list):
            name = _free_name(prop.true_name or prop.name, taken)
            taken.add(name)
            columns.append(Column(name, [prop]))
    return columns


def columns_of_frame(frame: Frame) -> list[tuple[Column, Array]]:
    columns = []
    taken: set[str] = set()
    for name, values in {POSITIONS: frame.positions, **frame.attributes}.items():
        stored_type = _stored_type(values)
        true_type = None if stored_type == values.dtype else values.dtype
        prop = Property(name, stored_type, true_type=true_type)
        if name in _SPELLINGS:
            properties = [replace(prop, name=spelling) for spelling in _SPELLINGS[name][0]]
        else:
            properties = [_extra_property(prop, values, taken)]
        taken.update(prop.name for prop in properties)
        columns.append((Column(name, properties), values))
    return columns


def _extra_property(prop: Property, values: Array, taken: Container[str]) -> Property:
    printable = re.sub("[^!-~]", "_", prop.name).replace("end_header", "end-header")
    stored_name = _free_name(printable[:_MAX_NAME_LENGTH], taken)
    if stored_name != prop.name or stored_name.lower() in _SPECIAL_NAMES:
        prop = replace(prop, name=stored_name, true_name=prop.name)
    if values.ndim == 2:
        prop = replace(prop, length_type=np.min_scalar_type(values.shape[1]), width=values.shape[1])
    return prop


def _stored_type(values: Array) -> DType:
    stand_in = np.dtype(_STAND_INS.get(values.dtype.name, values.dtype))
    return values.dtype if exactly_as(values, stand_in) is None else stand_in


def _free_name(name: str, taken: Container[str]) -> str:
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name}_{number}"
    return free
