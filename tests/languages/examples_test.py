"""Each example runs, and gives the bits that the command line does."""
import re
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
import ridgeline
from support import BUILD, GAME, ROOT, run

EXAMPLES = ROOT / "examples"
CONTINENT = ("--seed=42", "--preset=continent")


class Examples(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def export(self, *flags):
        run(GAME, "export", *CONTINENT, "--cell=3.3", *flags, "--out=whole.r32", folder=self.folder)
        return (self.folder / "whole.r32").read_bytes()

    def test_c_python_and_c_sharp_give_the_same_bits(self):
        places = np.vstack([np.random.default_rng(3).uniform(-900, 900, (20, 2)), [[-1e9, 1e9]]])
        lines = "".join(f"{x:.17g} {z:.17g}\n" for x, z in places)
        run("mcs", "-warnaserror", "-out:Heights.exe", EXAMPLES / "Heights.cs", folder=self.folder)
        for preset in ("default", "continent"):
            expected = ridgeline.Terrain(77, preset).heights(*places.T).tobytes()
            for command in ([GAME, "height", "--seed=77", f"--preset={preset}"],
                            [BUILD / "example_heights", 77, preset], ["mono", "Heights.exe", 77, preset]):
                with self.subTest(command=command):
                    printed = run(*command, folder=self.folder, given=lines, LD_LIBRARY_PATH=str(BUILD / "src/c"))
                    self.assertEqual(np.array(printed.split(), np.float32).tobytes(), expected)

    def test_tiles_from_a_dask_cluster_equal_one_export(self):
        run(sys.executable, EXAMPLES / "cluster.py", 700, "tiles.r32", folder=self.folder)
        self.assertEqual((self.folder / "tiles.r32").read_bytes(), self.export("--pixels=700"))

    def test_tiles_from_gnu_parallel_equal_one_export(self):
        whole = np.frombuffer(self.export("--pixels=193x129"), "<f4").reshape(129, 193)
        run("parallel", GAME, "export", *CONTINENT, "--cell=3.3", "--pixels=193x129", "--range=0,2000", "--threads=1",
            "--tiles=3x2", "--tile={1},{2}", "--out=land.r32", ":::", 0, 1, 2, ":::", 0, 1,
            folder=self.folder, HOME=str(self.folder))
        for i, j in np.ndindex(3, 2):
            tile = (self.folder / f"land_x{i}_y{j}.r32").read_bytes()
            self.assertEqual(tile, whole[64 * j:64 * j + 65, 64 * i:64 * i + 65].tobytes())

    def test_the_figure_is_drawn(self):
        run(sys.executable, EXAMPLES / "figure.py", "figure.png", folder=self.folder, MPLCONFIGDIR=str(self.folder))
        self.assertGreater((self.folder / "figure.png").stat().st_size, 200_000)

    def test_chunks_of_a_world_file_are_streamed(self):
        printed = run(BUILD / "example_stream_chunks", ROOT / "assets/worlds/island.toml")
        self.assertRegex(printed, r"chunk \d+,0: 8192 triangles, \d+ plants")
        self.assertRegex(printed, r"at 384 the ground is \d+ m ahead")

    def test_the_shared_library_exports_its_header_and_nothing_else(self):
        header = (ROOT / "src/include/ridgeline/ridgeline.h").read_text()
        declared = re.findall(r"^RL_API [^(]*\b(rl_\w+)\(", header, re.M)
        listed = run("nm", "--dynamic", "--defined-only", BUILD / "src/c/libridgeline.so")
        self.assertCountEqual(re.findall(r" [^A] (\w+)", listed), declared)


if __name__ == "__main__":
    unittest.main()
