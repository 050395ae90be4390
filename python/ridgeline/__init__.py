"""Ridgeline's endless land, as NumPy arrays. Metres throughout: +X is east, +Y up and +Z south."""

from ._c import InputError
from ._records import Hit, Lake, Mesh, Place, Plant, Structure, Water
from ._terrain import MATERIALS, REGIONS, Preparation, Terrain, keys, presets

__all__ = [
    "MATERIALS", "REGIONS", "Hit", "InputError", "Lake", "Mesh", "Place", "Plant", "Preparation", "Structure",
    "Terrain", "Water", "keys", "presets",
]
