"""Compares the island that the exported script has built in Blender with the library's, and renders it."""
import math
import sys

import bpy
import numpy as np
import ridgeline
from mathutils import Vector
from mathutils.bvhtree import BVHTree

HALF = 2000
EXTENT = (-HALF, -HALF, HALF, HALF)
TOLERANCE = 0.5
world, picture = sys.argv[sys.argv.index("--") + 1:]
terrain = ridgeline.Terrain.open(world)


class Surface:
    """The meshes of a collection, asked in Ridgeline's x and z."""

    def __init__(self, collection):
        self.points, self.faces = [], []
        for each in bpy.data.collections[collection].objects:
            self.faces += [[len(self.points) + index for index in face.vertices] for face in each.data.polygons]
            self.points += [each.matrix_world @ vertex.co for vertex in each.data.vertices]
        self.tree = BVHTree.FromPolygons(self.points, self.faces)

    def height(self, x, z):
        # A ray along an edge may slip between two triangles.
        hit = self.tree.ray_cast(Vector((x + 1e-3, -z - 2e-3, 600)), Vector((0, 0, -1)))[0]
        return math.nan if hit is None else hit.z


def even_errors(heights, stride, columns, rows):
    """Of a mesh with a vertex at every `stride` samples, split as the export's even one is."""
    west, north = columns // stride * stride, rows // stride * stride
    east, south = (columns - west) / stride, (rows - north) / stride
    corner = np.where(east > south, heights[north, west + stride], heights[north + stride, west])
    mesh = (heights[north, west] * (1 - np.maximum(east, south)) + corner * abs(east - south)
            + heights[north + stride, west + stride] * np.minimum(east, south))
    return abs(mesh - heights[rows, columns])


def check_ground(ground):
    points = np.array(ground.points)
    assert np.allclose([points[:, :2].min(0), points[:, :2].max(0)], [[-HALF, -HALF], [HALF, HALF]])
    assert np.linalg.norm(points[points[:, 2].argmax()] - (0, 1050, 520)) < 60, "the mountain is not in the north"

    heights = terrain.grid(cell=1, pixels=2 * HALF + 1)
    columns, rows = np.random.default_rng(1).integers(1, 2 * HALF - 16, (2, 200_000))
    meshed = np.array([ground.height(i - HALF, j - HALF) for i, j in zip(columns, rows)])
    errors = abs(meshed - heights[rows, columns])
    assert np.isnan(errors).sum() < 20 and np.nanmax(errors) <= TOLERANCE
    print(f"checked the ground: {len(ground.faces)} triangles, off by {np.nanmax(errors):.2f} m at most, "
          f"{np.nanpercentile(errors, 99):.2f} m at the 99th percentile and {np.nanmean(errors):.3f} m on average")
    for stride in (2, 3, 4, 8):
        even = even_errors(heights, stride, columns, rows)
        triangles = 2 * (2 * HALF // stride) ** 2
        print(f"checked an even mesh of {triangles} triangles: {even.max():.2f}, {np.percentile(even, 99):.2f} "
              f"and {even.mean():.3f} m")
        assert even.max() > np.nanmax(errors) or triangles >= 5 * len(ground.faces)


def check_water(ground, water):
    assert abs(water.height(3, 4) - 45) < 0.05 and abs(water.height(3, 1900)) < 0.05
    points = np.concatenate(terrain.rivers(EXTENT))
    wet = points[points[:, 4] > 0]
    hidden = [(x, z, water.height(x, z), ground.height(x, z)) for x, _, z, _, _ in wet
              if not water.height(x, z) > ground.height(x, z)]
    print(f"checked {len(wet)} river points: {len(hidden)} are buried or dry")
    assert not hidden, hidden


def check_plants(ground):
    plants = {(round(plant.x, 1), round(plant.z, 1)): plant for plant in terrain.plants(EXTENT)}
    placed = [each.matrix_world.copy() for each in bpy.context.evaluated_depsgraph_get().object_instances
              if each.is_instance]
    matched = [(plants.get((round(it.translation.x, 1), round(-it.translation.y, 1))), it) for it in placed]
    gaps = []
    for plant, matrix in matched:
        if plant is None or abs(plant.x - matrix.translation.x) + abs(plant.z + matrix.translation.y) > 0.002:
            continue
        yaw = math.radians(plant.yaw)
        assert (matrix.col[0].xyz - Vector((math.cos(yaw), -math.sin(yaw), 0)) * plant.scale).length < 0.01
        sunk = terrain.ground_height(plant.x, plant.z) - plant.y
        gaps.append(abs(matrix.translation.z + sunk - ground.height(plant.x, plant.z)))
    print(f"checked {len(gaps)} of {len(placed)} plants: feet are off the mesh by {np.nanmax(gaps):.3f} m at most")
    assert len(placed) == len(terrain.plants(EXTENT)) and len(gaps) > 0.98 * len(placed) and np.nanmax(gaps) < 0.02


def check_structures():
    built = bpy.data.collections["Structures"].objects
    expected = terrain.structures(EXTENT) + terrain.wonders(EXTENT)
    for each in expected:
        place = Vector((each.x, -each.z, each.y))
        assert any(it.name.startswith(each.kind) and (it.location - place).length < 0.01 for it in built), each
    print(f"checked {len(expected)} structures and wonders")


def render(eye, target):
    scene = bpy.context.scene
    bpy.data.objects.remove(bpy.data.objects["Cube"])
    sun = bpy.data.objects["Light"]
    sun.data.type, sun.data.energy, sun.data.angle = "SUN", 5, 0.02
    sun.rotation_euler = (math.radians(55), 0, math.radians(60))
    scene.world.node_tree.nodes["Background"].inputs[0].default_value = (0.42, 0.6, 0.9, 1)
    scene.camera.location = eye
    scene.camera.rotation_euler = (target - eye).to_track_quat("-Z", "Y").to_euler()
    scene.camera.data.sensor_fit = "VERTICAL"
    scene.camera.data.angle_y = math.radians(58)
    scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 24, False
    scene.render.resolution_x, scene.render.resolution_y = 960, 540
    scene.view_settings.view_transform = "Standard"
    scene.render.filepath = picture
    bpy.ops.render.render(write_still=True)


land = Surface("Ground")
check_ground(land)
check_water(land, Surface("Water"))
check_plants(land)
check_structures()
render(Vector((150, -700, 200)), Vector((150, 300, 200 - 1000 * math.tan(math.radians(5)))))
