"""Samples an area in tiles on a Dask cluster, into the file that one export would give: cluster.py PIXELS OUT.r32"""

import sys

import numpy as np
import ridgeline
from distributed import Client, as_completed

TILE = 512

if __name__ == "__main__":
    pixels = int(sys.argv[1])
    terrain = ridgeline.Terrain(seed=42, preset="continent")
    windows = [np.s_[row:row + TILE, column:column + TILE]
               for row in range(0, pixels, TILE) for column in range(0, pixels, TILE)]
    out = np.memmap(sys.argv[2], "<f4", "w+", shape=(pixels, pixels))

    # Give Client a scheduler's address to use many machines. The terrain is pickled, and each worker makes its own.
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        tiles = {client.submit(terrain.grid, at=(0, 0), cell=3.3, pixels=pixels, window=window): window
                 for window in windows}
        for tile, heights in as_completed(tiles, with_results=True):
            out[tiles.pop(tile)] = heights
    out.flush()
