"""The Python package, and through it the C API."""
import json
import pickle
import tempfile
import threading
import unittest
from pathlib import Path

import numpy as np
import ridgeline
from numpy.testing import assert_allclose, assert_array_equal
from ridgeline import InputError, Terrain
from support import GAME, ROOT, run

ISLAND = ROOT / "assets/worlds/island.toml"
island = Terrain.open(ISLAND)


class Package(unittest.TestCase):
    def test_every_measure_is_that_of_an_export(self):
        terrain = Terrain(seed="heather", preset="continent", ridge=1.2)
        for layer in "height water region slope flow wear deposit curvature occlusion wetness".split():
            with self.subTest(layer=layer), tempfile.TemporaryDirectory() as folder:
                run(GAME, "export", "--seed=heather", "--preset=continent", "--set=ridge=1.2", "--at=100.5,-70",
                    "--cell=2.7", "--pixels=40x33", f"--layer={layer}", "--out=a.r32", folder=folder)
                grid = terrain.grid(at=(100.5, -70), cell=2.7, pixels=(40, 33), layer=layer)
                self.assertEqual(grid.shape, (33, 40))
                self.assertEqual(grid.tobytes(), (Path(folder) / "a.r32").read_bytes())

    def test_heights_keep_the_shape_that_they_are_asked_in(self):
        x = np.arange(24).reshape(2, 3, 4)[:, ::-1]
        heights = island.heights(x, 400)
        self.assertEqual(heights.shape, x.shape)
        self.assertEqual(heights[1, 0, 2], island.height_at(22, 400))
        self.assertEqual(island.heights([], []).shape, (0,))
        self.assertEqual(island.heights(22, 400), island.height_at(22, 400))

    def test_each_kind_of_terrain_pickles(self):
        given = Terrain.from_heights(np.arange(12).reshape(3, 4) + 50, 30)
        self.assertEqual(given.height_at(45, 30), 61)
        masked = np.ma.masked_equal([[70, 70, 70], [70, -9999, 70], [70, 70, 70]], -9999)
        self.assertAlmostEqual(Terrain.from_heights(masked, 30).height_at(0, 0), 70, 3)
        for terrain in (Terrain(2 ** 64 - 1, "island", warp=0.1), island, given):
            copy = pickle.loads(pickle.dumps(terrain))
            assert_array_equal(copy.grid(pixels=9), terrain.grid(pixels=9))
            self.assertEqual((copy.seed, copy.parameters), (terrain.seed, terrain.parameters))

    def test_bad_input_raises_with_its_cause(self):
        for cause, call in [("contnent", lambda: Terrain(1, "contnent")), ("rigde", lambda: Terrain(rigde=1)),
                            ("octaves", lambda: Terrain(octaves=1e9)), ("no.toml", lambda: Terrain.open("no.toml")),
                            ("hieght", lambda: island.grid(layer="hieght")), ("step", lambda: island.grid(cell=0)),
                            ("pixels", lambda: island.grid(pixels=-1)), ("level", lambda: island.chunk(0, 0, 99)),
                            ("x", lambda: island.heights([np.nan], [0])),
                            ("8192", lambda: island.plants((0, 0, 1e5, 1)))]:
            with self.subTest(cause=cause), self.assertRaisesRegex(InputError, cause):
                call()

    def test_other_threads_run_while_it_samples(self):
        heights = np.zeros(2_000_000, np.float32)
        grid = ridgeline._c.Grid(0, 0, 2, 1000, 2000, 0, 0, 0)
        terrain = Terrain(5, "continent")
        worker = threading.Thread(target=ridgeline._c.lib.rl_sample,
                                  args=(terrain._handle, b"height", grid, heights.ctypes.data, heights.size))
        worker.start()
        part_done = False
        while worker.is_alive():
            part_done = part_done or (bool(heights[0]) and not heights[-1])
        self.assertTrue(part_done)

    def test_lists_meshes_and_rays_come_through_whole(self):
        extent = (-600, -300, 600, 900)
        island.prepare(extent).wait()
        lake = max(island.lakes(cell=8, pixels=129), key=lambda each: each.area)
        self.assertAlmostEqual(lake.level, 45)
        assert_array_equal(lake.rings[0][0], lake.rings[0][-1])
        x, level, z, _, depth = max(island.rivers(extent), key=len)[5]
        self.assertEqual((island.water_at(x, z).level, island.water_at(x, z).depth), (level, depth))
        for plant in island.plants(extent)[::200]:
            self.assertAlmostEqual(plant.y, island.ground_height(plant.x, plant.z), delta=plant.height)
        mesh = island.chunk(3, -2, cells=8)
        east, up, south = mesh.positions.T
        assert_array_equal(up, island.heights(mesh.x + east, mesh.z + south))
        hit = island.cast_ray((5, 900, 7), (0, -2, 0))
        assert_allclose(hit.position, (5, island.ground_height(5, 7), 7), atol=1e-3)
        self.assertIsNone(island.cast_ray((5, 900, 7), (0, 1, 0)))
        listed = json.loads(run(GAME, "places", f"--world={ISLAND}", "--radius=1500", "--json"))
        self.assertEqual([place.name for place in island.places(radius=1500)], [place["name"] for place in listed])
        self.assertIn("beacon", [structure.kind for structure in island.structures((-2000, -2000, 2000, 2000))])


if __name__ == "__main__":
    unittest.main()
