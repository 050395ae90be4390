"""What a Terrain's calls return. A yaw is a compass bearing in degrees."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Water:
    level: float
    depth: float
    flow_x: float
    flow_z: float


@dataclass(frozen=True)
class Hit:
    distance: float
    position: tuple[float, ...]
    normal: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class Mesh:
    """Positions are measured from the north-west corner at x and z. Triangles are anticlockwise from above."""

    x: float
    z: float
    positions: NDArray[np.float32]
    normals: NDArray[np.float32]
    colours: NDArray[np.float32]
    water_levels: NDArray[np.float32]
    triangles: NDArray[np.uint32]


@dataclass(frozen=True)
class Plant:
    species: str
    x: float
    z: float
    y: float
    yaw: float
    scale: float
    height: float
    solid_radius: float
    variant: int


@dataclass(frozen=True)
class Structure:
    kind: str
    x: float
    z: float
    y: float
    yaw: float
    length: float
    width: float
    walls: float
    roof: float


@dataclass(frozen=True)
class Place:
    kind: str
    name: str
    x: float
    z: float
    y: float


@dataclass(frozen=True, eq=False)
class Lake:
    """Each ring has a row of x and z for each point: first the shore, and then each island's."""

    level: float
    depth: float
    area: float
    rings: list[NDArray[np.float64]]


@dataclass(frozen=True, eq=False)
class River:
    """A stretch from a spring, a lake or a meeting to the next. Each of `points` is x, y, z, width and depth."""

    id: int
    """Its index in the list that it came in."""
    downstream: int | None
    """The id of the river that takes its water, if one in that list does."""
    discharge: float
    """Cubic metres a second."""
    points: NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Eroded:
    """Each grid is [row, column], with north first. `flow`, `wear` and `deposit` run from 0 to 1."""

    cell: float
    height: NDArray[np.float32]
    flow: NDArray[np.float32]
    wear: NDArray[np.float32]
    deposit: NDArray[np.float32]
    rivers: list[River]
    """Their positions are metres from the grid's middle."""
