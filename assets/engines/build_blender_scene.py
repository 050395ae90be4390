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
    for material in materials_of(objects):
        for node in material.node_tree.nodes:
            for name in ("Specular", "Specular IOR Level"):
                if node.type == "BSDF_PRINCIPLED" and name in node.inputs:
                    node.inputs[name].default_value = 0


class Nodes:
    """Adds to a material's nodes. A value is a socket, a number, or three numbers."""

    def __init__(self, material: Any, folder: Path) -> None:
        self.tree, self.folder = material.node_tree, folder
        self.surface = next(node for node in self.tree.nodes if node.type == "BSDF_PRINCIPLED")
        self.geometry = self.add("NewGeometry").outputs

    def add(self, kind: str, *inputs: Any, **settings: Any) -> Any:
        node = self.tree.nodes.new("ShaderNode" + kind)
        for name, setting in settings.items():
            setattr(node, name, setting)
        for socket, value in zip(node.inputs, inputs):
            self.feed(socket, value)
        return node

    def feed(self, socket: Any, value: Any) -> None:
        if isinstance(value, bpy.types.NodeSocket):
            self.tree.links.new(value, socket)
        else:
            socket.default_value = (value,) * 3 if socket.type == "VECTOR" and numpy.isscalar(value) else value

    def source(self, name: str) -> Any:
        """What the importer has joined to an input of the surface."""
        return self.surface.inputs[name].links[0].from_socket

    def math(self, operation: str, *inputs: Any) -> Any:
        return self.add("VectorMath", *inputs, operation=operation).outputs["Value" if operation == "LENGTH" else 0]

    def ramp(self, value: Any, low: float, high: float) -> Any:
        return self.add("MapRange", value, low, high).outputs[0]

    def mix(self, share: Any, first: Any, second: Any) -> Any:
        return self.math("MULTIPLY_ADD", self.math("SUBTRACT", second, first), share, first)

    def picture(self, file: str, place: Any = None, is_data: bool = False, **settings: Any) -> Any:
        """The outputs of a texture, at `place` or else at the mesh's UVs."""
        image = bpy.data.images.load(str(self.folder / file), check_existing=True)
        if is_data:
            image.colorspace_settings.name, image.alpha_mode = "Non-Color", "CHANNEL_PACKED"
        if place is None:
            return self.add("TexImage", image=image, extension="EXTEND").outputs
        return self.add("TexImage", place, image=image, **settings).outputs

    def detail(self, material: dict[str, Any], metres: Any, **settings: Any) -> Any:
        """A ground material's texel over its mean."""
        place = self.math("DIVIDE", self.geometry["Position"], metres)
        return self.math("DIVIDE", self.picture(material["colour"], place, **settings)[0], material["mean"])

    def seconds(self) -> Any:
        clock = self.add("Value").outputs[0]
        clock.driver_add("default_value").driver.expression = f"frame / {bpy.context.scene.render.fps}"
        return clock


def materials_of(objects: list[Any]) -> set[Any]:
    return {slot.material for each in objects for slot in each.material_slots}


def lay_materials(nodes: Nodes, layers: list[tuple[dict[str, Any], Any]], normal: Any) -> None:
    """Lays each material's tiling texture over the colour map, by its weight. The first is grass."""
    shade: Any = 0
    for material, weight in layers:
        if material["name"] == "rock":
            # Blocks, slabs and buttresses, projected from three sides so that cliffs do not stretch them.
            detail, height = 1, 0
            for metres in (9, 75, 385):
                blocks = nodes.detail(material, metres, projection="BOX", projection_blend=0.3)
                detail = nodes.math("MULTIPLY", detail, blocks)
                height = nodes.math("MULTIPLY_ADD", blocks, metres / 25, height)
            bump = nodes.add("Bump")
            for name, value in (("Strength", weight), ("Height", height), ("Normal", normal)):
                nodes.feed(bump.inputs[name], value)
            nodes.feed(nodes.surface.inputs["Normal"], bump.outputs[0])
        else:
            detail = nodes.detail(material, material["metres"])
        shade = nodes.math("MULTIPLY_ADD", detail, weight, shade)
    # The grass's noise, much enlarged, mottles the land from afar.
    for metres in (97, 1130):
        shade = nodes.math("MULTIPLY", shade, nodes.mix(0.7, 1, nodes.detail(layers[0][0], metres)))
    nodes.feed(nodes.surface.inputs["Base Color"], nodes.math("MULTIPLY", nodes.source("Base Color"), shade))


def dress_ground(nodes: Nodes, maps: dict[str, str], materials: list[dict[str, Any]]) -> None:
    weights = []
    for name in ("splat_0", "splat_1"):
        colour, alpha = nodes.picture(maps[name], is_data=True)
        weights += [*nodes.add("SeparateXYZ", colour).outputs, alpha]
    lay_materials(nodes, list(zip(materials, weights)), nodes.source("Normal"))


def dress_backdrop(nodes: Nodes, materials: list[dict[str, Any]]) -> None:
    """It has no splat maps, so its slope says where the rock is."""
    normal = nodes.geometry["Normal"]
    level = nodes.ramp(nodes.add("SeparateXYZ", normal).outputs[2], 0.68, 0.86)
    rock = next(material for material in materials if material["name"] == "rock")
    lay_materials(nodes, [(materials[0], level), (rock, nodes.math("SUBTRACT", 1, level))], normal)


def dress_water(nodes: Nodes, flow_map: str, patterns: dict[str, Any]) -> None:
    """Ripples that the current carries as the animation plays, with foam on rapids and waterfalls."""
    texel = nodes.picture(flow_map, is_data=True)[0]
    depth = nodes.add("SeparateXYZ", texel).outputs[2]
    flow = nodes.math("MULTIPLY", nodes.math("SUBTRACT", texel, 128 / 255), (8, 8, 0))
    seconds = nodes.seconds()
    drifting = nodes.math("MULTIPLY_ADD", seconds, (0.2, 0.1, 0), nodes.geometry["Position"])
    # Two copies are each dragged along for two seconds, and faded out as they spring back.
    phases = [nodes.math("SUBTRACT", nodes.math("FRACTION", nodes.math("MULTIPLY_ADD", seconds, 0.5, lead)), 0.5)
              for lead in (0, 0.5)]
    copies = [nodes.math("MULTIPLY_ADD", nodes.math("MULTIPLY", flow, -2), phase, drifting) for phase in phases]
    first, second = (nodes.picture(patterns["foam"], nodes.math("DIVIDE", place, 14))[0] for place in copies)
    ripples = nodes.mix(nodes.math("MULTIPLY", nodes.math("ABSOLUTE", phases[0]), 2), first, second)
    dropping = nodes.math("MULTIPLY_ADD", seconds, (0, 0, 5), nodes.geometry["Position"])
    strands = nodes.picture(patterns["foam"], nodes.math("DIVIDE", dropping, (9, 9, 60)), projection="BOX")[0]

    steepness = nodes.math("LENGTH", nodes.math("MULTIPLY", nodes.geometry["True Normal"], (1, 1, 0)))
    rapids = nodes.math("MULTIPLY", nodes.ramp(nodes.math("LENGTH", flow), 2.2, 4.6), nodes.ramp(ripples, 0.45, 0.7))
    foam = nodes.mix(nodes.ramp(steepness, 0.28, 0.6), rapids, nodes.ramp(strands, 0.25, 0.55))
    body = nodes.mix(nodes.ramp(depth, 0, 0.6), (0.03, 0.2, 0.2), (0.005, 0.045, 0.085))
    bump = nodes.add("Bump", 0.25)
    nodes.feed(bump.inputs["Height"], ripples)
    for name, value in (("Base Color", nodes.mix(foam, body, 0.8)), ("Roughness", nodes.mix(foam, 0.1, 0.9)),
                        ("Alpha", nodes.math("MAXIMUM", foam, nodes.ramp(depth, -0.08, 0.2))),
                        ("Normal", bump.outputs[0])):
        nodes.feed(nodes.surface.inputs[name], value)


def dress_walls(structures: list[Any], patterns: dict[str, Any], folder: Path) -> None:
    """A material whose name ends in that of a pattern has it on the second UVs."""
    layers = {layer.name for each in structures for layer in list(each.data.uv_layers)[1:]}
    for material in materials_of(structures):
        file = patterns["walls"].get(material.name.split(".")[0].split("_")[-1])
        if file:
            nodes = Nodes(material, folder)
            texel = nodes.picture(file, nodes.add("UVMap", uv_map=min(layers)).outputs[0])[0]
            shade = nodes.math("DIVIDE", texel, patterns["mean"])
            nodes.feed(nodes.surface.inputs["Base Color"], nodes.math("MULTIPLY", nodes.source("Base Color"), shade))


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
        patches = import_glb(folder / tile["ground"][0], ground)
        make_matte(patches)
        dress_ground(Nodes(patches[0].active_material, folder), tile["textures"], scene["materials"])
        if tile["water"]:
            surface = import_glb(folder / tile["water"], water)[0]
            dress_water(Nodes(surface.active_material, folder), tile["textures"]["water_flow"], scene["patterns"])
        if tile["structures"]:
            built = import_glb(folder / tile["structures"], structures)
            make_matte(built)
            dress_walls(built, scene["patterns"], folder)
        for group in tile["groups"]:
            values = numpy.fromfile(folder / tile["instances"], "<f4", 6 * group["count"], offset=24 * group["first"])
            scatter(group["model"], models[group["model"]], values.reshape(-1, 6), plants)
    if scene["backdrop"]:
        rings = import_glb(folder / scene["backdrop"], new_collection("Backdrop", top))
        make_matte(rings)
        for material in materials_of(rings):
            dress_backdrop(Nodes(material, folder), scene["materials"])
    first = scene["tiles"][0]
    widen_views(20_000 - 6 * min(first["west"], first["north"]))
    # A ray through a wood passes many leaves' cards.
    bpy.context.scene.cycles.transparent_max_bounces = 128


if __name__ == "__main__":
    build(export_folder() / "scene")
    if bpy.app.background:
        bpy.ops.wm.save_as_mainfile(filepath=str(export_folder() / "scene.blend"))
