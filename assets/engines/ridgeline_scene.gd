## Builds the scene that Ridgeline exported beside this file, in Godot 4. Attach it to a Node3D, and open the scene again.
## What it builds is saved with your scene, and is yours to edit. To build afresh, delete its child called Ridgeline.
@tool
extends Node3D

const Materials := preload("scene/godot/materials.gd")
const Meshes := preload("scene/godot/meshes.gd")
const Plants := preload("scene/godot/plants.gd")

const PLOT: float = 1024.0  # Metres. Each model's plants are one node for each plot.
const GROUND_REACH: Array[float] = [0.0, 1000.0, 3000.0, 0.0]  # Where each level begins and ends. 0 is no limit.

## If that add-on is installed, the ground is a Terrain3D in place of meshes.
@export var use_terrain3d := true

var folder: String = get_script().resource_path.get_base_dir().path_join("scene")


func _ready() -> void:
	if not has_node("Ridgeline"):
		_build(JSON.parse_string(FileAccess.get_file_as_string(_path_of("scene.json"))))


func _build(scene: Dictionary) -> void:
	var materials := Materials.new(folder, scene)
	var top: Node = _add(self, Node3D.new(), "Ridgeline")
	var ground: Node = _add(top, Node3D.new(), "Ground")
	var plants: Node = _add(top, Node3D.new(), "Plants")
	var terrain: Node = _new_terrain3d(ground, scene)
	var models: Dictionary = {}
	for model: Dictionary in scene["models"]:
		models[model["name"]] = _plants_of(model, materials)
	for tile: Dictionary in scene["tiles"]:
		if terrain:
			_import_heights(terrain, tile, scene["heightmaps"])
		else:
			_add_ground(ground, tile, materials.ground(tile), scene["heightmaps"])
		if tile["water"]:
			var water: Meshes = _meshes_of(tile["water"])
			water.materials = {"water": materials.water(tile)}
			_add(top, water, "Water")
		if tile["structures"]:
			var structures: Meshes = _meshes_of(tile["structures"])
			structures.materials = materials.walls(structures)
			structures.solid = true
			_add(top, structures, "Structures")
		for group: Dictionary in tile["groups"]:
			for places: PackedFloat32Array in _plots_of(_path_of(tile["instances"]), group):
				var plot: Plants = models[group["model"]].duplicate()
				plot.places = places
				_add(plants, plot, group["model"] + "_plot")
	if scene["backdrop"]:
		var backdrop: Meshes = _meshes_of(scene["backdrop"])
		backdrop.materials = materials.backdrop(backdrop)
		_add(top, backdrop, "Backdrop")
	if terrain and Engine.is_editor_hint():
		# An exported game has Terrain3D's own files, but not the heightmaps that they were made from.
		DirAccess.make_dir_absolute(_path_of("../terrain3d"))
		terrain.get("data").save_directory(_path_of("../terrain3d"))
		terrain.set("data_directory", _path_of("../terrain3d"))
	for model: Node in models.values():
		model.free()


func _path_of(file: String) -> String:
	return folder.path_join(file).simplify_path()


func _add(parent: Node, node: Node, title: String) -> Node:
	node.name = title
	parent.add_child(node, true)
	node.owner = owner if owner else self
	return node


func _meshes_of(file: String) -> Meshes:
	var node: Node = load(_path_of(file)).instantiate(
			PackedScene.GEN_EDIT_STATE_INSTANCE if Engine.is_editor_hint() else PackedScene.GEN_EDIT_STATE_DISABLED)
	node.set_script(Meshes)
	return node


func _add_ground(parent: Node, tile: Dictionary, material: Material, heightmaps: Dictionary) -> void:
	for level: int in tile["ground"].size():
		var patches: Meshes = _meshes_of(tile["ground"][level])
		var imported: Mesh = patches.find_children("*", "MeshInstance3D", true, false)[0].mesh
		patches.materials = {imported.surface_get_material(0).resource_name: material}
		patches.reach = Vector2(GROUND_REACH[level], GROUND_REACH[level + 1])
		patches.heights = Vector2(heightmaps["min"], heightmaps["max"])
		_add(parent, patches, "Level%d" % level)
	_add(parent, load(_path_of(tile["collision"])).instantiate(), "Collision")


func _new_terrain3d(parent: Node, scene: Dictionary) -> Node:
	if not use_terrain3d or not ClassDB.class_exists("Terrain3D"):
		return null
	var terrain: Node = _add(parent, ClassDB.instantiate("Terrain3D"), "Terrain3D")
	var cell: float = scene["heightmaps"]["cell"]
	var corner: Dictionary = scene["tiles"][0]
	# It has room for 16 regions each way from the origin.
	var samples: int = ceili(-minf(corner["west"], corner["north"]) / cell)
	terrain.call("change_region_size", clampi(nearest_po2(ceili(samples / 16.0)), 256, 2048))
	terrain.set("vertex_spacing", cell)
	terrain.get("material").show_colormap = true
	return terrain


func _import_heights(terrain: Node, tile: Dictionary, heightmaps: Dictionary) -> void:
	var file: String = _path_of(tile["heightmap"])
	var side: int = heightmaps["pixels"]
	var util: Object = ClassDB.instantiate("Terrain3DUtil")
	var colour_name: String = file.get_file().replace("height", "colour").get_basename() + ".png"
	# Each texel of the control map is an integer, whose lowest bit lets the slope choose the texture.
	var control := PackedInt32Array()
	control.resize(side * side)
	control.fill(1)
	var images: Array[Image] = [
		util.call("load_image", file, ResourceLoader.CACHE_MODE_IGNORE,
				Vector2(heightmaps["min"], heightmaps["max"]), Vector2i(side, side)),
		Image.create_from_data(side, side, false, Image.FORMAT_RF, control.to_byte_array()),
		util.call("load_image", file.get_base_dir().path_join(colour_name)),
	]
	util.free()
	terrain.get("data").import_images(images, Vector3(tile["west"], 0.0, tile["north"]), 0.0, 1.0)


## A node with all but the places of a model's plants.
func _plants_of(model: Dictionary, materials: Materials) -> Plants:
	var plants := Plants.new()
	plants.height = model["height"]
	plants.solid_radius = model["solid_radius"]
	plants.reach = 30.0 + 4.0 * plants.height
	plants.draw_distance = 400.0 + 300.0 * plants.height
	plants.mesh = materials.plant_mesh(model, plants.reach)
	plants.impostor = materials.impostor_mesh(model, plants.reach)
	return plants


func _plots_of(path: String, group: Dictionary) -> Array:
	var file := FileAccess.open(path, FileAccess.READ)
	file.seek(4 * Plants.FLOATS * int(group["first"]))
	var plots: Dictionary = {}
	for _index: int in int(group["count"]):
		var values: PackedFloat32Array = file.get_buffer(4 * Plants.FLOATS).to_float32_array()
		plots.get_or_add((Vector2(values[0], values[2]) / PLOT).floor(), PackedFloat32Array()).append_array(values)
	return plots.values()
