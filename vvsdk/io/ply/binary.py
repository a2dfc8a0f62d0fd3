"""Reads the body of a binary PLY file."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

import numpy as np

from vvsdk.errors import InputError
from vvsdk.frame import Array
from vvsdk.io.ply.header import BYTE_ORDERS, ByteOrder, Element, Header, Property
from vvsdk.io.ply.records import block_rows, ragged, record_type
from vvsdk.jit import kernel


def read_binary(file: BinaryIO, header: Header) -> tuple[list[Property], Iterator[Array]]:
    """Check the file's size; then give the vertex properties and blocks of records that share a buffer."""
    byte_order = BYTE_ORDERS[header.encoding]
    file_size = file.seek(0, os.SEEK_END)
    position = header.size
    properties, start = header.vertex.properties, position
    for element in header.elements:
        end, widths = _measure(file, element, position, byte_order)
        if end > file_size:
            raise InputError(f"the file is cut short: it cannot hold its {element.count:,} {element.name} rows")
        if element is header.vertex:
            start = position
            if widths is not None:
                properties = _with_widths(properties, widths)
        position = end
    file.seek(position)
    if file.read(3) not in (b"", b"\n", b"\r\n"):
        raise InputError(f"the file is {file_size - position:,} bytes longer than its header declares")
    file.seek(start)
    return properties, _blocks(file, properties, header.vertex.count, byte_order)


def _measure(file: BinaryIO, element: Element, start: int, byte_order: ByteOrder) -> tuple[int, Array | None]:
    """Where the element ends, and the widths of its lists, if it has any."""
    if not element.count or not any(prop.is_list for prop in element.properties):
        return start + element.count * sum(prop.dtype.itemsize for prop in element.properties), None
    sizes = [
        (0 if prop.length_type is None else prop.length_type.itemsize, prop.dtype.itemsize)
        for prop in element.properties
    ]
    data = np.asarray(np.memmap(file, mode="r"))
    widths = np.zeros(len(sizes), np.int64)
    return _walk_rows(data, start, element.count, np.array(sizes), byte_order == ">", widths), widths


def _with_widths(properties: list[Property], widths: Array) -> list[Property]:
    for prop, width in zip(properties, widths, strict=True):
        if width < 0:
            raise ragged(prop)
    return [replace(prop, width=int(width)) for prop, width in zip(properties, widths, strict=True)]


def _blocks(file: BinaryIO, properties: list[Property], count: int, byte_order: ByteOrder) -> Iterator[Array]:
    record = record_type(properties, byte_order)
    rows = block_rows(record)
    buffer = np.empty(min(rows, count) * record.itemsize, np.uint8)
    for first in range(0, count, rows):
        block = buffer[: (count - first) * record.itemsize]
        if file.readinto(block.data) != len(block):  # type: ignore[attr-defined]
            raise InputError("the file was cut short while it was being read")
        yield block.view(record)


@kernel
def _walk_rows(data: Array, position: int, count: int, sizes: Array, big_endian: bool, widths: Array) -> int:
    """Where `count` rows end, or a place past the end of `data` if they do not fit.

    data: (bytes,). sizes: (P, 2), the bytes in a list's length (0 for a scalar) and in a value.
    widths: (P,), filled with each list's length, or -1 where it varies.
    """
    for row in range(count):
        for prop in range(len(sizes)):
            length_size, value_size = sizes[prop, 0], sizes[prop, 1]
            if position + length_size > len(data):
                return len(data) + 1
            length = 0 if length_size else 1
            for byte in range(length_size):
                length = length << 8 | data[position + (byte if big_endian else length_size - 1 - byte)]
                if length > len(data):
                    return len(data) + 1
            widths[prop] = length if row == 0 or widths[prop] == length else -1
            position += length_size + length * value_size
    return position
