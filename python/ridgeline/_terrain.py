"""The Terrain class, over the C API."""

from __future__ import annotations

import copy
import ctypes
import functools
import itertools
import operator
import os
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c
from ._c import InputError, lib
from ._conversions import (
    copied,
    encoded,
    grid_around,
    grid_of_heights,
    listed,
    owned,
    positions,
    river,
    seed_number,
    whole,
)
from ._edits import Feature, Stroke
from ._records import Hit, Lake, Mesh, Place, Plant, River, Structure, Water

MATERIALS = ("grass", "forest", "sand", "gravel", "rock", "snow", "field", "road")
REGIONS = ("meadow", "forest", "desert", "snow")

# Python sees Ctrl+C only between calls, so a grid is sampled in bands of about this many.
_BAND_SAMPLES = 1 << 22

T = TypeVar("T")


def _names(name_at: Callable[[int], bytes | None]) -> list[str]:
    return [name.decode() for name in itertools.takewhile(bool, map(name_at, itertools.count())) if name]


def presets() -> list[str]:
    return _names(lib.rl_preset_name)


def keys() -> list[str]:
    """The parameters that `ridgeline params` lists."""
    return _names(lib.rl_key_name)


@contextmanager
def _recipe(seed: int | str, preset: str, parameters: dict[str, float | str]) -> Iterator[int]:
    with owned(lib.rl_recipe_new(seed_number(seed), encoded(preset)), lib.rl_recipe_free) as recipe:
        for key, value in parameters.items():
            if isinstance(value, str):
                lib.rl_recipe_set_text(recipe, encoded(key), encoded(value))
            else:
                lib.rl_recipe_set(recipe, encoded(key), float(value))
        yield recipe


def _record(kind: type[T]) -> Callable[[Any], T]:
    """Copies a C struct into the dataclass with the same fields."""
    values_of = operator.attrgetter(*(field.name for field in fields(kind)))
    return lambda item: kind(*(value.decode() if isinstance(value, bytes) else value for value in values_of(item)))


def _line(item: _c.Line) -> NDArray[np.float64]:
    return copied(item.points, item.count, 5)


def _lake(item: _c.Lake) -> Lake:
    ends = list(itertools.accumulate(item.ring_sizes[: item.ring_count]))
    return Lake(item.level, item.depth, item.area, np.split(copied(item.points, ends[-1], 2), ends[:-1]))


def _extent(edges: Sequence[float]) -> _c.Extent:
    west, north, east, south = edges
    return _c.Extent(west, north, east, south)


def _edited(make: Callable[[], Terrain], edits: Sequence[Feature | Stroke]) -> Terrain:
    return make().edited(*edits)


class Preparation:
    """An area that is being worked out on another thread. Dropping it stops the work."""

    def __init__(self, handle: int) -> None:
        self._handle = handle
        weakref.finalize(self, lib.rl_preparation_free, handle)

    def is_ready(self) -> bool:
        return bool(lib.rl_preparation_is_ready(self._handle))

    def wait(self) -> None:
        lib.rl_preparation_wait(self._handle)


class Terrain:
    """An endless land. It is immutable and thread-safe, and it pickles. An extent is (west, north, east, south)."""

    def __init__(self, seed: int | str = 0, preset: str = "default", **parameters: float | str) -> None:
        with _recipe(seed, preset, parameters) as recipe:
            self._adopt(lib.rl_terrain_from_recipe(recipe), functools.partial(Terrain, seed, preset, **parameters))

    def _adopt(self, handle: int, remake: Callable[[], Terrain]) -> Terrain:
        self._handle = handle
        self._remake = remake
        # If it came from `edited`: how to make the land before any such call, and all the edits since.
        self._unedited: tuple[Callable[[], Terrain], tuple[Feature | Stroke, ...]] | None = None
        # Another thread may still be sampling when the interpreter ends.
        weakref.finalize(self, lib.rl_terrain_free, handle).atexit = False
        return self

    def __reduce__(self) -> tuple[Callable[[], Terrain], tuple[()]]:
        return self._remake, ()

    def __repr__(self) -> str:
        return f"<ridgeline.Terrain of seed {self.seed}>"

    @classmethod
    def open(cls, source: str | os.PathLike[str]) -> Terrain:
        """From a world file, a save, a photo, an export's JSON, a code or a world file's text, with its edits."""
        handle = lib.rl_terrain_open(encoded(source))
        text = os.fsdecode(lib.rl_terrain_text(handle))
        return cls.__new__(cls)._adopt(handle, functools.partial(Terrain.open, text))

    @classmethod
    def from_heights(cls, heights: ArrayLike, cell: float, seed: int | str = 0, preset: str = "default",
                     **parameters: float | str) -> Terrain:
        """From rows of metres, north first and centred on the origin. NaN, or a masked value, is a void."""
        values = grid_of_heights(heights)
        rows, columns = values.shape
        with _recipe(seed, preset, parameters) as recipe:
            handle = lib.rl_terrain_from_heights(recipe, values.ctypes.data, columns, rows, cell)
        remake = functools.partial(Terrain.from_heights, values, cell, seed, preset, **parameters)
        return cls.__new__(cls)._adopt(handle, remake)

    def edited(self, *edits: Feature | Stroke) -> Terrain:
        """The same land with these features and strokes added, in order. It shares this one's caches."""
        with owned(lib.rl_terrain_recipe(self._handle), lib.rl_recipe_free) as recipe:
            for edit in edits:
                edit._add_to(recipe)
            handle = lib.rl_terrain_with_edits(self._handle, recipe)
        earlier, done = self._unedited or (self._remake, ())
        remake = functools.partial(_edited, earlier, done + copy.deepcopy(edits))
        result = Terrain.__new__(Terrain)._adopt(handle, remake)
        result._unedited = earlier, remake.args[1]
        return result

    def problem_of(self, feature: int) -> str:
        """Why the feature at that index can do nothing, as a river that would climb cannot. It is "" if it is there."""
        problem = ctypes.c_char_p()
        lib.rl_feature_problem(self._handle, whole("feature", feature), problem)
        return (problem.value or b"").decode()

    @property
    def seed(self) -> int:
        seed = ctypes.c_uint64()
        with owned(lib.rl_terrain_recipe(self._handle), lib.rl_recipe_free) as recipe:
            lib.rl_recipe_seed(recipe, seed)
        return seed.value

    @property
    def parameters(self) -> dict[str, float]:
        with owned(lib.rl_terrain_recipe(self._handle), lib.rl_recipe_free) as recipe:
            return {key: lib.rl_recipe_get(recipe, encoded(key)) for key in keys()}

    def height_at(self, x: float, z: float) -> float:
        return float(lib.rl_height_at(self._handle, x, z))

    def ground_height(self, x: float, z: float) -> float:
        """On the triangles of the finest mesh."""
        return float(lib.rl_ground_height(self._handle, x, z))

    def water_at(self, x: float, z: float) -> Water:
        water = _c.Water()
        lib.rl_water_at(self._handle, x, z, water)
        return _record(Water)(water)

    def heights(self, x: ArrayLike, z: ArrayLike) -> NDArray[np.float32]:
        """For arrays of any one shape, or that broadcast to one."""
        east, south = positions(x, z)
        out = np.empty(east.shape, np.float32)
        lib.rl_heights_at(self._handle, east.ctypes.data, south.ctypes.data, out.size, out.ctypes.data)
        return out

    def grid(self, at: Sequence[float] = (0, 0), cell: float = 16, pixels: int | Sequence[int] = 1025,
             layer: str = "height", *, detail: float = 0,
             window: tuple[slice, slice] = (slice(None), slice(None))) -> NDArray[np.float32]:
        """The samples of `ridgeline export`, as [row, column], with north first. `pixels` may be (columns, rows).

        "normal", "colour" and "materials" have a third axis. `detail` leaves out what samples that many metres apart
        cannot show. `window` gives only those rows and columns, with the bits that they have in the whole.
        """
        full = grid_around(at, cell, pixels)
        rows, columns = range(full.rows)[window[0]], range(full.columns)[window[1]]
        if rows.step != 1 or columns.step != 1:
            raise InputError("window: its slices must have a step of 1")
        components = lib.rl_layer_components(encoded(layer))
        out = np.empty((len(rows), len(columns)) + ((components,) if components > 1 else ()), np.float32)
        band_rows = max(1, _BAND_SAMPLES // max(1, len(columns)))
        for top in range(0, len(rows), band_rows):
            band = out[top:top + band_rows]
            part = _c.Grid(full.x, full.z, cell, len(columns), len(band), full.first_column + columns.start,
                           full.first_row + rows.start + top, detail)
            lib.rl_sample(self._handle, encoded(layer), part, band.ctypes.data, band.size)
        return out

    def chunk(self, column: int, row: int, level: int = 0, cells: int = 64, skirt: float = 0) -> Mesh:
        """`cells` by `cells`, each 2 ** level metres wide, with a wall of `skirt` metres below its edge."""
        handle = lib.rl_chunk_mesh(self._handle, whole("column", column, 64), whole("row", row, 64),
                                   whole("level", level), whole("cells", cells), skirt)
        with owned(handle, lib.rl_mesh_free):
            it = _c.Mesh.from_address(handle)
            count = it.vertex_count
            return Mesh(it.x, it.z, copied(it.positions, count, 3), copied(it.normals, count, 3),
                        copied(it.colours, count, 3), copied(it.water_levels, count),
                        copied(it.indices, it.index_count // 3, 3))

    def cast_ray(self, start: Sequence[float], direction: Sequence[float], max_distance: float = 10000) -> Hit | None:
        hit = _c.Hit()
        triples = [(ctypes.c_double * 3)(x, y, z) for x, y, z in (start, direction)]
        found = lib.rl_cast_ray(self._handle, *triples, max_distance, hit)
        return Hit(hit.distance, tuple(hit.position), tuple(hit.normal)) if found else None

    def plants(self, extent: Sequence[float], small: bool = False) -> list[Plant]:
        """Plants and stones. `small` adds heather, reeds and pebbles."""
        return listed(lib.rl_plants_in(self._handle, _extent(extent), small), _c.Plant, _record(Plant))

    def structures(self, extent: Sequence[float]) -> list[Structure]:
        return listed(lib.rl_structures_in(self._handle, _extent(extent)), _c.Structure, _record(Structure))

    def wonders(self, extent: Sequence[float]) -> list[Place]:
        return listed(lib.rl_wonders_in(self._handle, _extent(extent)), _c.Place, _record(Place))

    def places(self, at: Sequence[float] = (0, 0), radius: float = 5000) -> list[Place]:
        """Nearest first."""
        return listed(lib.rl_places_near(self._handle, *at, radius), _c.Place, _record(Place))

    def rivers(self, extent: Sequence[float]) -> list[NDArray[np.float64]]:
        """Each runs downstream, with a row of x, y, z, width and depth for each point."""
        return listed(lib.rl_rivers_in(self._handle, _extent(extent)), _c.Line, _line)

    def river_graph(self, extent: Sequence[float]) -> list[River]:
        """The same rivers, each with its id, the id of the one that it flows into, and its discharge."""
        return listed(lib.rl_rivers_in(self._handle, _extent(extent)), _c.River, river)

    def roads(self, at: Sequence[float] = (0, 0), radius: float = 5000) -> list[NDArray[np.float64]]:
        """Each has a row of x, y, z and width for each point."""
        return [line[:, :4] for line in listed(lib.rl_roads_near(self._handle, *at, radius), _c.Line, _line)]

    def lakes(self, at: Sequence[float] = (0, 0), cell: float = 16, pixels: int | Sequence[int] = 1025) -> list[Lake]:
        """Traced on the samples that `grid` would take."""
        return listed(lib.rl_lakes_in(self._handle, grid_around(at, cell, pixels)), _c.Lake, _lake)

    def prepare(self, extent: Sequence[float]) -> Preparation:
        """Starts working out up to 2048 m a side, so that later calls there do not wait. Keep what it returns."""
        return Preparation(lib.rl_prepare(self._handle, _extent(extent)))
