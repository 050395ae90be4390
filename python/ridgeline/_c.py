"""ridgeline.h, declared for ctypes, which releases the interpreter's lock around every call."""

import ctypes
import math
import sys
from ctypes import POINTER, c_char_p, c_double, c_float, c_int32, c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any


class InputError(ValueError):
    """Bad input. Its message names the value, and says what would be accepted."""


def _fields(kind: type, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Water(ctypes.Structure):
    _fields_ = _fields(c_float, "level depth flow_x flow_z")


class Grid(ctypes.Structure):
    _fields_ = (_fields(c_double, "x z step") + _fields(c_int32, "columns rows")
                + _fields(c_double, "first_column first_row detail"))


class Extent(ctypes.Structure):
    _fields_ = _fields(c_double, "west north east south")


class Hit(ctypes.Structure):
    _fields_ = [("distance", c_double), ("position", c_double * 3), ("normal", c_float * 3)]


class Mesh(ctypes.Structure):
    _fields_ = (_fields(c_double, "x z") + _fields(c_size_t, "vertex_count index_count")
                + _fields(POINTER(c_float), "positions normals colours water_levels")
                + _fields(POINTER(c_uint32), "indices"))


class Plant(ctypes.Structure):
    _fields_ = (_fields(c_char_p, "species") + _fields(c_double, "x z")
                + _fields(c_float, "y yaw scale height solid_radius") + _fields(c_int32, "variant"))


class Structure(ctypes.Structure):
    _fields_ = _fields(c_char_p, "kind") + _fields(c_double, "x z") + _fields(c_float, "y yaw length width walls roof")


class Place(ctypes.Structure):
    _fields_ = _fields(c_char_p, "kind name") + _fields(c_double, "x z") + _fields(c_float, "y")


class Line(ctypes.Structure):
    _fields_ = [("count", c_size_t), ("points", POINTER(c_double))]


class River(ctypes.Structure):
    _fields_ = [*Line._fields_, *_fields(c_int32, "id downstream"), ("discharge", c_double)]


class Feature(ctypes.Structure):
    _fields_ = [("kind", c_char_p), ("points", c_void_p), ("point_count", c_size_t), ("radius", c_double),
                ("height", c_double), ("profile", c_char_p), ("heights", c_void_p), ("name", c_char_p),
                ("route", c_int32)]


class NoiseSettings(ctypes.Structure):
    _fields_ = [("seed", c_uint64), *_fields(c_char_p, "kind fractal"), ("octaves", c_int32),
                *_fields(c_double, "frequency lacunarity gain warp warp_frequency")]


class ErodeSettings(ctypes.Structure):
    _fields_ = [*_fields(c_double, "amount scale sea_level"), ("seed", c_uint64), ("mask", c_void_p),
                ("pixels", c_int32)]


class Eroded(ctypes.Structure):
    _fields_ = [*_fields(c_int32, "columns rows"), ("cell", c_double),
                *_fields(POINTER(c_float), "height flow wear deposit"), ("rivers", c_void_p)]


class Lake(ctypes.Structure):
    _fields_ = [("area", c_double), ("level", c_float), ("depth", c_float), ("ring_count", c_size_t),
                ("ring_sizes", POINTER(c_size_t)), ("points", POINTER(c_double))]


_ENDING = {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")
lib = ctypes.CDLL(str(Path(__file__).with_name(f"libridgeline.{_ENDING}")))


def _checked(result: Any, *_: object) -> Any:
    if result is None or (math.isnan(result) if isinstance(result, float) else result == -1):
        kind = InputError if lib.rl_last_error_was_input() else RuntimeError
        raise kind(lib.rl_last_error().decode(errors="replace"))
    return result


def _declare(names: str, result: type | None, *arguments: type, may_fail: bool = True) -> None:
    for name in names.split():
        function = getattr(lib, f"rl_{name}")
        function.restype = result
        function.argtypes = arguments
        if may_fail:
            function.errcheck = _checked


_declare("last_error", c_char_p, may_fail=False)
_declare("last_error_was_input", c_int32, may_fail=False)
_declare("preset_name key_name", c_char_p, c_size_t, may_fail=False)
_declare("recipe_free terrain_free mesh_free list_free preparation_free", None, c_void_p, may_fail=False)
_declare("list_count", c_size_t, c_void_p, may_fail=False)
_declare("list_at", c_void_p, c_void_p, c_size_t, may_fail=False)
_declare("seed_from_text", c_int32, c_char_p, POINTER(c_uint64))
_declare("recipe_new", c_void_p, c_uint64, c_char_p)
_declare("recipe_seed", c_int32, c_void_p, POINTER(c_uint64))
_declare("recipe_get", c_double, c_void_p, c_char_p)
_declare("recipe_set", c_int32, c_void_p, c_char_p, c_double)
_declare("recipe_set_text", c_int32, c_void_p, c_char_p, c_char_p)
_declare("terrain_from_recipe terrain_recipe", c_void_p, c_void_p)
_declare("terrain_from_heights", c_void_p, c_void_p, c_void_p, c_int32, c_int32, c_double)
_declare("terrain_open", c_void_p, c_char_p)
_declare("terrain_text", c_char_p, c_void_p)
_declare("height_at ground_height", c_float, c_void_p, c_double, c_double)
_declare("heights_at", c_int32, c_void_p, c_void_p, c_void_p, c_size_t, c_void_p)
_declare("water_at", c_int32, c_void_p, c_double, c_double, POINTER(Water))
_declare("layer_components", c_int32, c_char_p)
_declare("sample", c_int32, c_void_p, c_char_p, POINTER(Grid), c_void_p, c_size_t)
_declare("cast_ray", c_int32, c_void_p, c_double * 3, c_double * 3, c_double, POINTER(Hit))
_declare("chunk_mesh", c_void_p, c_void_p, c_int64, c_int64, c_int32, c_int32, c_float)
_declare("plants_in", c_void_p, c_void_p, POINTER(Extent), c_int32)
_declare("structures_in wonders_in rivers_in prepare", c_void_p, c_void_p, POINTER(Extent))
_declare("places_near roads_near", c_void_p, c_void_p, c_double, c_double, c_double)
_declare("lakes_in", c_void_p, c_void_p, POINTER(Grid))
_declare("preparation_is_ready preparation_wait", c_int32, c_void_p)
_declare("noise_free eroded_free", None, c_void_p, may_fail=False)
_declare("recipe_add_feature", c_int32, c_void_p, POINTER(Feature))
_declare("recipe_add_stroke", c_int32, c_void_p, c_char_p, c_double, c_double, c_void_p, c_size_t)
_declare("terrain_with_edits", c_void_p, c_void_p, c_void_p)
_declare("feature_problem", c_int32, c_void_p, c_size_t, POINTER(c_char_p))
_declare("noise_new", c_void_p, POINTER(NoiseSettings))
_declare("noise_at", c_int32, c_void_p, c_void_p, c_void_p, c_size_t, c_void_p)
_declare("noise_grid", c_int32, c_void_p, POINTER(Grid), c_void_p, c_size_t)
_declare("erode", c_void_p, c_void_p, c_int32, c_int32, c_double, POINTER(ErodeSettings))
