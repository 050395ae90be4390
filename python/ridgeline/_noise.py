"""The Noise class, over the C API."""

from __future__ import annotations

import functools
import weakref
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c
from ._c import lib
from ._conversions import encoded, grid_around, positions, seed_number, whole


class Noise:
    """Seeded fractal noise over the plane. It is immutable and thread-safe, and it pickles.

    `kind` is "simplex", "perlin", "value", "white" or "cellular". `fractal` is "fbm", from -1 to 1, or "ridged", from 0
    to 1. Frequencies are in cycles a metre, and `warp` is the most metres by which a position is displaced.
    """

    def __init__(self, seed: int | str = 0, *, kind: str = "simplex", fractal: str = "fbm", octaves: int = 1,
                 frequency: float = 0.01, lacunarity: float = 2, gain: float = 0.5, warp: float = 0,
                 warp_frequency: float = 0.01) -> None:
        self._handle = lib.rl_noise_new(_c.NoiseSettings(seed_number(seed), encoded(kind), encoded(fractal),
                                                         whole("octaves", octaves), frequency, lacunarity, gain, warp,
                                                         warp_frequency))
        self._remake = functools.partial(Noise, seed, kind=kind, fractal=fractal, octaves=octaves, frequency=frequency,
                                         lacunarity=lacunarity, gain=gain, warp=warp, warp_frequency=warp_frequency)
        # Another thread may still be sampling when the interpreter ends.
        weakref.finalize(self, lib.rl_noise_free, self._handle).atexit = False

    def __reduce__(self) -> tuple[Callable[[], Noise], tuple[()]]:
        return self._remake, ()

    def at(self, x: ArrayLike, z: ArrayLike) -> NDArray[np.float32]:
        """For numbers, or for arrays that broadcast to one shape."""
        east, south = positions(x, z)
        out = np.empty(east.shape, np.float32)
        lib.rl_noise_at(self._handle, east.ctypes.data, south.ctypes.data, out.size, out.ctypes.data)
        return out

    def grid(self, at: Sequence[float] = (0, 0), cell: float = 1,
             pixels: int | Sequence[int] = 1025) -> NDArray[np.float32]:
        """Samples about `at`, as [row, column], with north first. `pixels` may be (columns, rows)."""
        samples = grid_around(at, cell, pixels)
        out = np.empty((samples.rows, samples.columns), np.float32)
        lib.rl_noise_grid(self._handle, samples, out.ctypes.data, out.size)
        return out
