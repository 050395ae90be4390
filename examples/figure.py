"""Draws a shaded map with its rivers, and a profile across it: figure.py OUT.png"""

import sys

import numpy as np
import ridgeline
from matplotlib.figure import Figure

CELL = 12
PIXELS = 513
HALF = CELL * (PIXELS - 1) / 2

terrain = ridgeline.Terrain(seed=42, preset="continent")
colour, normal, occlusion = (terrain.grid(cell=CELL, pixels=PIXELS, layer=layer)
                             for layer in ("colour", "normal", "occlusion"))
light = np.clip(normal @ np.array([-0.55, 0.63, -0.55]), 0, 1) * 1.6 + 0.5 * occlusion

figure = Figure(figsize=(7, 9), layout="constrained")
plan, profile = figure.subplots(2, height_ratios=(4, 1), sharex=True)
plan.imshow(np.clip(colour * light[..., None], 0, 1) ** (1 / 2.2), extent=(-HALF, HALF, HALF, -HALF))
for river in terrain.rivers((-HALF, -HALF, HALF, HALF)):
    plan.plot(river[:, 0], river[:, 2], color="royalblue", linewidth=0.4 + river[:, 3].mean() / 10)
plan.axhline(0, color="white", linewidth=0.6)
plan.set_ylabel("metres south")

x = np.linspace(-HALF, HALF, 1000)
profile.fill_between(x, terrain.heights(x, 0), color="tan")
profile.set(xlabel="metres east", ylabel="height")
figure.savefig(sys.argv[1], dpi=110)
