"""What is placed or painted on a land by hand. The fields are the keys of a world file's tables."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from . import _c
from ._c import InputError, lib
from ._conversions import encoded

_NUMBERS_IN_A_DAB = {"flatten": 3, "smooth": 5}


@dataclass(frozen=True, eq=False)
class Feature:
    """A peak, a range, a lake and so on. It takes either `at`, which is (x, z), or `points`, a list of those."""

    kind: str
    at: Sequence[float] | None = None
    points: ArrayLike | None = None
    radius: float | None = None
    height: float | None = None
    profile: str | None = None
    heights: ArrayLike | None = None
    route: bool = False
    name: str = ""

    def _add_to(self, recipe: int) -> None:
        if (self.at is None) == (self.points is None):
            raise InputError(f"a {self.kind} takes either at or points")
        points = np.array([self.at] if self.points is None else self.points, np.float64, order="C")
        if points.shape[1:] != (2,):
            raise InputError("points: each one is (x, z)")
        floor = None if self.heights is None else np.array(self.heights, np.float64, order="C")
        if floor is not None and floor.shape != (len(points),):
            raise InputError(f"heights: there must be one for each of the {len(points)} points")
        # C takes NaN to mean that one of these is left out.
        for key, value in (("radius", self.radius), ("height", self.height)):
            if value is not None and math.isnan(value):
                raise InputError(f"{key}: it is NaN")
        lib.rl_recipe_add_feature(recipe, _c.Feature(
            encoded(self.kind), points.ctypes.data, len(points), math.nan if self.radius is None else self.radius,
            math.nan if self.height is None else self.height, None if self.profile is None else encoded(self.profile),
            None if floor is None else floor.ctypes.data, encoded(self.name), self.route))


@dataclass(frozen=True, eq=False)
class Stroke:
    """Dabs of one brush. Each is (x, z). For "flatten" it adds a height, and for "smooth" a height and two slopes."""

    brush: str
    dabs: ArrayLike
    radius: float | None = None
    strength: float = 0.5

    def _add_to(self, recipe: int) -> None:
        given = np.array(self.dabs, np.float64)
        count = _NUMBERS_IN_A_DAB.get(self.brush.lower(), 2)
        if given.shape[1:] != (count,):
            raise InputError(f"dabs: each dab of {self.brush} has {count} numbers")
        dabs = np.zeros((len(given), 5))
        dabs[:, :count] = given
        if self.radius is not None and math.isnan(self.radius):
            raise InputError("radius: it is NaN")
        radius = math.nan if self.radius is None else self.radius
        lib.rl_recipe_add_stroke(recipe, encoded(self.brush), radius, self.strength, dabs.ctypes.data, len(dabs))
