"""Builds the scene that Ridgeline exported beside this file, in Blender 3.4 or newer.

    blender --python build_blender_scene.py

It also runs from the Text Editor. With --background, it saves scene.blend here.
"""
import json
from pathlib import Path
from typing import Any

import bpy
import numpy

# The glTF importer of Blender 3.4 uses this name, which some releases of NumPy lack.
if "bool" not in vars(numpy):
    setattr(numpy, "bool", bool)


def export_folder() -> Path:
    text = getattr(bpy.context.space_data, "text", None)
    return Path(bpy.path.abspath(text.filepath) if text else __file__).resolve().parent


def new_collection(name: str, parent: Any) -> Any:
    collection = bpy.data.collections.new(name)
    parent.children.link(collection)
    return collection


def import_glb(path: Path, collection: Any) -> list[Any]:
    before = set(bpy.data.objects)
    bpy.ops.import_scene.gltf(filepath=str(path))
    objects = sorted(set(bpy.data.objects) - before, key=lambda each: str(each.name))
    for each in objects:
        for holder in each.users_collection:
            holder.objects.unlink(each)
        collection.objects.link(each)
        each.select_set(False)
    return objects


def make_matte(objects: list[Any]) -> None:
    """Earth and leaves have no sheen in the game."""
    for material in {slot.material for each in objects for slot in each.material_slots}:
        for node in material.node_tree.nodes:
            for name in ("Specular", "Specular IOR Level"):
                if node.type == "BSDF_PRINCIPLED" and name in node.inputs:
                    node.inputs[name].default_value = 0


def load_model(path: Path, collection: Any) -> Any:
    """The mesh of its finest level of detail. The others stay in the file's data."""
    levels = import_glb(path, collection)
    make_matte(levels)
    meshes = [level.data for level in levels]
    for level in levels:
        level.data.use_fake_user = True
        bpy.data.objects.remove(level)
    return meshes[0]


def scatter(name: str, model: Any, instances: Any, collection: Any) -> None:
    """Instances a model on the faces of a hidden mesh: a square for each, whose side is its scale."""
    x, y, z, yaw, scale = (instances[:, column, None] for column in range(5))
    angles = numpy.radians(numpy.array([-135, -45, 45, 135]) - yaw)
    reach = scale * 0.5 ** 0.5
    corners = numpy.stack([x + reach * numpy.cos(angles), -z + reach * numpy.sin(angles), y + 0 * angles], axis=-1)
    squares = bpy.data.meshes.new(name + "_places")
    squares.from_pydata(corners.reshape(-1, 3).tolist(), [], numpy.arange(4 * len(instances)).reshape(-1, 4).tolist())

    places = bpy.data.objects.new(name + "_places", squares)
    places.instance_type = "FACES"
    places.use_instance_faces_scale = True
    places.show_instancer_for_render = places.show_instancer_for_viewport = False
    plant = bpy.data.objects.new(name, model)
    plant.parent = places
    collection.objects.link(places)
    collection.objects.link(plant)


def widen_views(metres: float) -> None:
    spaces = [space for screen in bpy.data.screens for area in screen.areas for space in area.spaces]
    for view in [space for space in spaces if space.type == "VIEW_3D"] + list(bpy.data.cameras):
        view.clip_start = max(view.clip_start, 0.5)
        view.clip_end = max(view.clip_end, metres)


def build(folder: Path) -> None:
    scene = json.loads((folder / "scene.json").read_text())
    top = new_collection("Ridgeline", bpy.context.scene.collection)
    ground, water, structures, plants = (
        new_collection(name, top) for name in ("Ground", "Water", "Structures", "Plants"))
    models = {model["name"]: load_model(folder / model["file"], plants) for model in scene["models"]}
    for tile in scene["tiles"]:
        make_matte(import_glb(folder / tile["ground"][0], ground))
        if tile["water"]:
            import_glb(folder / tile["water"], water)
        if tile["structures"]:
            make_matte(import_glb(folder / tile["structures"], structures))
        for group in tile["groups"]:
            values = numpy.fromfile(folder / tile["instances"], "<f4", 6 * group["count"], offset=24 * group["first"])
            scatter(group["model"], models[group["model"]], values.reshape(-1, 6), plants)
    first = scene["tiles"][0]
    widen_views(-6 * min(first["west"], first["north"]))
    # A ray through a wood passes many leaves' cards.
    bpy.context.scene.cycles.transparent_max_bounces = 128


if __name__ == "__main__":
    build(export_folder() / "scene")
    if bpy.app.background:
        bpy.ops.wm.save_as_mainfile(filepath=str(export_folder() / "scene.blend"))
