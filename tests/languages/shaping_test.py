"""Erosion, edits, noise and the graph of rivers in the Python package, and through it in the C API."""
import pickle
import tempfile
import unittest
from pathlib import Path

import numpy as np
import ridgeline
from numpy.testing import assert_array_equal
from ridgeline import Feature, InputError, Noise, Stroke, Terrain
from support import GAME, run

WORLD = """
seed = 3
preset = "plains"
[[feature]]
kind = "range"
points = [[-900, 0], [0, -700], [900, 0], [0, 700]]
height = 600
name = "Crête"
[[feature]]
kind = "valley"
points = [[0, -900], [100, 900]]
profile = "u"
heights = [90, 60]
[[stroke]]
brush = "mountain"
radius = 300
strength = 1
dabs = [[1500, 0], [1520, 30]]
[[stroke]]
brush = "flatten"
dabs = [[-1300, 0, 77]]
"""


def lump(rows, columns):
    z, x = np.meshgrid(np.linspace(-1, 1, rows), np.linspace(-1, 1, columns), indexing="ij")
    return (50 + 700 * np.exp(-4 * (x * x + z * z))).astype(np.float32)


class Shaping(unittest.TestCase):
    def test_erode_gives_the_bits_of_the_command(self):
        sketch = lump(150, 200)
        eroded = ridgeline.erode(sketch, cell=20.0, amount=0.8, seed=5)
        with tempfile.TemporaryDirectory() as folder:
            sketch.tofile(Path(folder) / "a.r32")
            run(GAME, "erode", "--heightmap=a.r32", "--heightmap-raw=200x150:f32le", "--heightmap-cell=20",
                "--amount=0.8", "--seed=5", "--out=b.r32", folder=folder)
            assert_array_equal(eroded.height.ravel(), np.fromfile(Path(folder) / "b.r32", np.float32))
        self.assertEqual({grid.shape for grid in (eroded.flow, eroded.wear, eroded.deposit)}, {(150, 200)})
        self.assertTrue(any(river.downstream is not None for river in eroded.rivers))
        self.assertEqual(ridgeline.erode(sketch, pixels=399).height.shape, (299, 399))
        assert_array_equal(ridgeline.erode(sketch, mask=np.zeros_like(sketch)).height, sketch)

    def test_edits_give_the_land_of_a_world_file_and_pickle(self):
        terrain = Terrain(3, "plains").edited(
            Feature("range", points=[[-900, 0], [0, -700], [900, 0], [0, 700]], height=600, name="Crête"),
            Feature("valley", points=[[0, -900], [100, 900]], profile="u", heights=[90, 60]),
        ).edited(Stroke("mountain", [[1500, 0], [1520, 30]], radius=300, strength=1),
                 Stroke("flatten", [[-1300, 0, 77]]))
        for same in (Terrain.open(WORLD), pickle.loads(pickle.dumps(terrain))):
            assert_array_equal(terrain.grid(cell=50, pixels=81), same.grid(cell=50, pixels=81))
        self.assertIn("Crête", [place.name for place in terrain.places(radius=1000)])
        self.assertEqual(terrain.problem_of(0), "")
        self.assertIn("not above the sea", terrain.edited(Feature("lake", at=(0, 0), height=-5)).problem_of(2))

    def test_given_heights_take_edits_too(self):
        terrain = Terrain.from_heights(lump(50, 50), 40).edited(Feature("flat", at=(0, 0), height=123))
        self.assertEqual(terrain.height_at(10, 10), 123)

    def test_rivers_form_a_graph_whose_water_adds_up(self):
        extent = (-4000, -4000, 4000, 4000)
        terrain = Terrain(42)
        rivers = terrain.river_graph(extent)
        self.assertEqual([river.id for river in rivers], list(range(len(terrain.rivers(extent)))))
        inflows = np.zeros(len(rivers))
        for river in rivers:
            self.assertGreater(river.discharge, 0)
            if river.downstream is not None:
                inflows[river.downstream] += river.discharge
                self.assertLessEqual(rivers[river.downstream].points[0, 1], river.points[-1, 1] + 0.03)
        self.assertGreater(np.count_nonzero(inflows), 3)
        self.assertTrue(np.all([river.discharge for river in rivers] >= inflows * 0.9999))

    def test_noise_is_the_same_on_a_grid_and_at_points(self):
        noise = Noise("dune", kind="perlin", fractal="ridged", octaves=4, warp=10)
        grid = noise.grid(at=(100, 0), cell=8, pixels=(5, 3))
        assert_array_equal(grid, pickle.loads(pickle.dumps(noise)).at([84, 92, 100, 108, 116], [[-8], [0], [8]]))
        self.assertGreater(grid.std(), 0.01)
        self.assertNotEqual(Noise(1).at(3, 4), Noise(2).at(3, 4))

    def test_bad_input_names_its_cause(self):
        for cause, call in {
            "mask": lambda: ridgeline.erode(lump(9, 9), mask=np.ones((3, 3))),
            "scale": lambda: ridgeline.erode(lump(9, 9), scale=0),
            "dimensions": lambda: ridgeline.erode([1, 2, 3]),
            "peak": lambda: Terrain().edited(Feature("peek", at=(0, 0))),
            "either": lambda: Terrain().edited(Feature("peak")),
            "heights": lambda: Terrain().edited(Feature("valley", points=[[0, 0], [500, 0]], heights=[1])),
            "3 numbers": lambda: Terrain().edited(Stroke("flatten", [[0, 0]])),
            "octaves": lambda: Noise(octaves=99),
        }.items():
            with self.subTest(cause), self.assertRaisesRegex(InputError, cause):
                call()


if __name__ == "__main__":
    unittest.main()
