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
