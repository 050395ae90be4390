"""Builds the scene that Ridgeline exported beside this file, in the open level of Unreal Engine 5.

Enable the Python Editor Script Plugin, and choose Tools > Execute Python Script. The ground is static meshes, since
Python cannot import a Landscape; README.txt says how to do that by hand.
"""
import json
import struct
from pathlib import Path
from typing import Any

import unreal

FOLDER = Path(__file__).resolve().parent / "scene"
CONTENT = "/Game/Ridgeline/" + "".join(letter if letter.isalnum() else "_" for letter in FOLDER.parent.name)
CENTIMETRES = 100


def place_of(x: float, y: float, z: float) -> Any:
    """From east, up and south in metres."""
    return unreal.Vector(x * CENTIMETRES, z * CENTIMETRES, y * CENTIMETRES)


def import_meshes(file: str) -> dict[str, Any]:
    """The static meshes of a GLB, by name. Each has its node's translation baked in."""
    task = unreal.AssetImportTask()
    task.filename = str(FOLDER / file)
    task.destination_path = f"{CONTENT}/{Path(file).stem}"
    # Nanite would ignore the levels of detail, and cannot draw water.
    pipeline = unreal.InterchangeGenericAssetsPipeline()
    pipeline.get_editor_property("mesh_pipeline").set_editor_property("build_nanite", False)
    task.options = unreal.InterchangePipelineStackOverride()
    task.options.add_pipeline(pipeline)
    task.automated = task.replace_existing = task.save = True
    unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])
    assets = [unreal.load_asset(path) for path in unreal.EditorAssetLibrary.list_assets(task.destination_path)]
    meshes = {asset.get_name(): asset for asset in assets if isinstance(asset, unreal.StaticMesh)}
    # The importer gives each a convex hull, which would fill a valley or a tree's crown.
    for mesh in meshes.values():
        unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem).remove_collisions(mesh)
    return meshes


def add_level(mesh: Any, level: int, coarser: Any) -> None:
    meshes = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)
    meshes.set_lod_from_static_mesh(mesh, level, coarser, 0, True)


def spawn(label: str, kind: Any) -> Any:
    actor = unreal.get_editor_subsystem(unreal.EditorActorSubsystem).spawn_actor_from_class(kind, unreal.Vector())
    actor.set_actor_label(label)
    actor.set_folder_path("Ridgeline")
    return actor


def place_meshes(meshes: dict[str, Any], solid: bool) -> None:
    for name, mesh in meshes.items():
        component = spawn(name, unreal.StaticMeshActor).static_mesh_component
        component.set_static_mesh(mesh)
        if solid:
            mesh.get_editor_property("body_setup").set_editor_property(
                "collision_trace_flag", unreal.CollisionTraceFlag.CTF_USE_COMPLEX_AS_SIMPLE)
        else:
            component.set_collision_enabled(unreal.CollisionEnabled.NO_COLLISION)


def load_ground(files: list[str]) -> dict[str, Any]:
    patches = import_meshes(files[0])
    for level, file in enumerate(files[1:], start=1):
        # They are matched by their order, since a file's only mesh is named for the file and not for its node.
        for (_, mesh), (_, match) in zip(sorted(patches.items()), sorted(import_meshes(file).items())):
            match.set_material(0, mesh.get_material(0))
            add_level(mesh, level, match)
    return patches


def load_model(model: dict[str, Any]) -> Any:
    finest, *coarser = (mesh for _, mesh in sorted(import_meshes(model["file"]).items()))
    for level, mesh in enumerate(coarser, start=1):
        add_level(finest, level, mesh)
    if model["solid_radius"] > 0:
        # A capsule, whose lower half is under the ground. Its length leaves out its two caps.
        trunk = unreal.KSphylElem()
        trunk.set_editor_property("radius", model["solid_radius"] * CENTIMETRES)
        trunk.set_editor_property("length", 2 * max(model["height"] - model["solid_radius"], 0) * CENTIMETRES)
        shapes = unreal.KAggregateGeom()
        shapes.set_editor_property("sphyl_elems", [trunk])
        finest.get_editor_property("body_setup").set_editor_property("agg_geom", shapes)
    return finest


def scatter(name: str, mesh: Any, records: bytes) -> None:
    subobjects = unreal.get_engine_subsystem(unreal.SubobjectDataSubsystem)
    root = subobjects.k2_gather_subobject_data_for_instance(spawn(name, unreal.Actor))[0]
    handle, _ = subobjects.add_new_subobject(unreal.AddNewSubobjectParams(
        parent_handle=root, new_class=unreal.HierarchicalInstancedStaticMeshComponent))
    library = unreal.SubobjectDataBlueprintFunctionLibrary
    component = library.get_object(library.get_data(handle))
    component.set_static_mesh(mesh)
    component.add_instances(
        [unreal.Transform(place_of(x, y, z), unreal.Rotator(yaw=yaw), unreal.Vector(scale, scale, scale))
         for x, y, z, yaw, scale, _ in struct.iter_unpack("<6f", records)], False)


def build() -> None:
    scene = json.loads((FOLDER / "scene.json").read_text())
    models = {model["name"]: load_model(model) for model in scene["models"]}
    for tile in scene["tiles"]:
        place_meshes(load_ground(tile["ground"]), solid=True)
        for part in ("water", "structures"):
            if tile[part]:
                place_meshes(import_meshes(tile[part]), solid=part == "structures")
        records = (FOLDER / tile["instances"]).read_bytes() if tile["instances"] else b""
        for group in tile["groups"]:
            start = 24 * group["first"]
            scatter(group["model"], models[group["model"]], records[start:start + 24 * group["count"]])


build()
