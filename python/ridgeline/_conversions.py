"""Turns Python's values into the C API's, and its handles and lists into Python's."""

from __future__ import annotations

import ctypes
import operator
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c
from ._c import InputError, lib
from ._records import River

T = TypeVar("T")


def whole(name: str, value: int, bits: int = 32) -> int:
    """ctypes would wrap one that is too large."""
    if abs(operator.index(value)) >= 1 << (bits - 1):
        raise InputError(f"{name}: {value} is too large")
    return operator.index(value)


def encoded(text: str | os.PathLike[str]) -> bytes:
    """C would end it at a zero."""
    data = os.fsencode(text)
    if b"\0" in data:
        raise InputError(f"{text!r} holds a zero")
    return data


@contextmanager
def owned(handle: int, free: Callable[[int], None]) -> Iterator[int]:
    try:
        yield handle
    finally:
        free(handle)


def items(handle: int, item: type[ctypes.Structure], convert: Callable[[Any], T]) -> list[T]:
    return [convert(item.from_address(lib.rl_list_at(handle, k))) for k in range(lib.rl_list_count(handle))]


def listed(handle: int, item: type[ctypes.Structure], convert: Callable[[Any], T]) -> list[T]:
    """The items of a list, which it then frees."""
    with owned(handle, lib.rl_list_free):
        return items(handle, item, convert)


def copied(pointer: Any, *shape: int) -> NDArray[Any]:
    return np.array(np.ctypeslib.as_array(pointer, shape))


def grid_around(at: Sequence[float], cell: float, pixels: int | Sequence[int]) -> _c.Grid:
    x, z = at
    columns, rows = (whole("pixels", count) for count in np.broadcast_to(pixels, 2))
    if min(columns, rows) < 1:
        raise InputError(f"pixels: {pixels} is less than 1")
    return _c.Grid(x, z, cell, columns, rows, (1 - columns) / 2, (1 - rows) / 2, 0)


def seed_number(seed: int | str) -> int:
    number = ctypes.c_uint64()
    lib.rl_seed_from_text(encoded(seed if isinstance(seed, str) else str(operator.index(seed))), number)
    return number.value


def grid_of_heights(heights: ArrayLike) -> NDArray[np.float32]:
    """A copy, with NaN for each masked value."""
    values = np.array(heights, np.float32, order="C")
    values[getattr(heights, "mask", False)] = np.nan
    if values.ndim != 2:
        raise InputError(f"heights: they have {values.ndim} dimensions, and need 2")
    return values


def positions(x: ArrayLike, z: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    east, south = (np.array(each, np.float64, order="C") for each in np.broadcast_arrays(x, z))
    return east, south


def river(item: _c.River) -> River:
    return River(item.id, None if item.downstream < 0 else item.downstream, item.discharge,
                 copied(item.points, item.count, 5))
