"""Ridgeline's endless land, as NumPy arrays. Metres throughout: +X is east, +Y up and +Z south."""

from ._c import InputError
from ._edits import Feature, Stroke
from ._erode import erode
from ._noise import Noise
from ._records import Eroded, Hit, Lake, Mesh, Place, Plant, River, Structure, Water
from ._terrain import MATERIALS, REGIONS, Preparation, Terrain, keys, presets

__all__ = [
    "MATERIALS", "REGIONS", "Eroded", "Feature", "Hit", "InputError", "Lake", "Mesh", "Noise", "Place", "Plant",
    "Preparation", "River", "Stroke", "Structure", "Terrain", "Water", "erode", "keys", "presets",
]
