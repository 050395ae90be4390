"""Erosion of a sketch, over the C API."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from . import _c
from ._c import InputError, lib
from ._conversions import copied, grid_of_heights, items, owned, river, seed_number, whole
from ._records import Eroded


def erode(heights: ArrayLike, cell: float = 10.0, amount: float = 1.0, seed: int | str = 0, *,
          scale: float | None = None, mask: ArrayLike | None = None, sea_level: float = 0.0,
          pixels: int | None = None) -> Eroded:
    """Turns a sketch into eroded mountains. `heights` holds rows of metres, north first and `cell` metres apart.

    `amount` runs from 0, which returns the sketch, to 1. `scale` is the metres between the main valleys. `mask` has the
    sketch's shape, and runs from 0, where the ground stays, to 1. `pixels` is the result's samples along its
    longer side.
    """
    values = grid_of_heights(heights)
    rows, columns = values.shape
    freedom = None if mask is None else np.array(mask, np.float32, order="C")
    if freedom is not None and freedom.shape != values.shape:
        raise InputError(f"mask: its shape is {freedom.shape}, and the sketch's is {values.shape}")
    # C takes 0 to mean that one of these is left out.
    for name, value in (("scale", scale), ("pixels", pixels)):
        if value == 0:
            raise InputError(f"{name}: 0 is too small")
    settings = _c.ErodeSettings(amount, scale or 0, sea_level, seed_number(seed),
                                None if freedom is None else freedom.ctypes.data, whole("pixels", pixels or 0))
    with owned(lib.rl_erode(values.ctypes.data, columns, rows, cell, settings), lib.rl_eroded_free) as handle:
        it = _c.Eroded.from_address(handle)
        height, flow, wear, deposit = (copied(grid, it.rows, it.columns)
                                       for grid in (it.height, it.flow, it.wear, it.deposit))
        return Eroded(it.cell, height, flow, wear, deposit, items(it.rivers, _c.River, river))
