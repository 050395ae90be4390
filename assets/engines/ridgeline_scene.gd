# Builds the scene that Ridgeline exported beside this file, in Godot 4. Attach it to a Node3D.
# To ship a game, add *.bin to the export's filter for files that are not resources.
@tool
extends Node3D

const PLOT := 256.0  # Metres. Plants are grouped by plots, each of which picks its own level of detail.
const PLANT_REACH := [0.0, 250.0, 600.0, 0.0]  # Where each level begins and ends; 0 is no limit.
const GROUND_REACH := [0.0, 1500.0, 4000.0, 0.0]

## If that add-on is installed, the ground is a Terrain3D in place of meshes.
@export var use_terrain3d := true

var folder: String = get_script().resource_path.get_base_dir().path_join("scene")


func _ready() -> void:
	var scene: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path_of("scene.json")))
	var models := {}
	for model in scene.models:
		var levels := instance_of(model.file)
		models[model.name] = meshes_in(levels).map(func(level): return level.mesh)
		levels.free()
	var terrain := new_terrain3d(scene.heightmaps)
	for tile in scene.tiles:
		if terrain:
			import_heights(terrain, tile, scene.heightmaps)
		else:
			add_ground(tile)
		if tile.water:
			add_child(instance_of(tile.water))
		if tile.structures:
			var structures := instance_of(tile.structures)
			add_child(structures)
			for structure in meshes_in(structures):
				structure.create_trimesh_collision()
		for group in tile.groups:
			for plot in plots_of(path_of(tile.instances), group):
				add_plants(plot, models[group.model])


func path_of(file: String) -> String:
	return folder.path_join(file).simplify_path()


func instance_of(file: String) -> Node:
	return load(path_of(file)).instantiate()


func meshes_in(node: Node) -> Array:
	return node.find_children("*", "MeshInstance3D", true, false)


func show_within(node: GeometryInstance3D, reach: Array, level: int) -> void:
	node.visibility_range_begin = reach[level]
	node.visibility_range_end = reach[level + 1]


func add_ground(tile: Dictionary) -> void:
	var material: Material = null
	for level in tile.ground.size():
		var patches := instance_of(tile.ground[level])
		add_child(patches)
		for patch in meshes_in(patches):
			if level == 0:
				material = patch.mesh.surface_get_material(0)
			patch.material_override = material
			show_within(patch, GROUND_REACH, level)
	add_child(instance_of(tile.collision))


func new_terrain3d(heightmaps: Dictionary) -> Node:
	if not use_terrain3d or not ClassDB.class_exists("Terrain3D"):
		return null
	var terrain: Node = ClassDB.instantiate("Terrain3D")
	add_child(terrain)
	terrain.vertex_spacing = heightmaps.cell
	terrain.material.show_colormap = true
	return terrain


func import_heights(terrain: Node, tile: Dictionary, heightmaps: Dictionary) -> void:
	var file := path_of(tile.heightmap)
	var span := Vector2(heightmaps["min"], heightmaps["max"])
	var size := Vector2i.ONE * int(heightmaps.pixels)
	var util: Object = ClassDB.instantiate("Terrain3DUtil")
	var colour_name := file.get_file().replace("height", "colour").get_basename() + ".png"
	var images: Array[Image] = [
		util.load_image(file, ResourceLoader.CACHE_MODE_IGNORE, span, size),
		null,
		util.load_image(file.get_base_dir().path_join(colour_name)),
	]
	util.free()
	terrain.data.import_images(images, Vector3(tile.west, 0, tile.north), 0.0, 1.0)


func plots_of(path: String, group: Dictionary) -> Array:
	var file := FileAccess.open(path, FileAccess.READ)
	file.seek(24 * int(group.first))
	var plots := {}
	for _index in int(group.count):
		var values := file.get_buffer(24).to_float32_array()
		var turn := Basis(Vector3.UP, -deg_to_rad(values[3])).scaled(Vector3.ONE * values[4])
		var plot := (Vector2(values[0], values[2]) / PLOT).floor()
		if not plots.has(plot):
			plots[plot] = []
		plots[plot].append(Transform3D(turn, Vector3(values[0], values[1], values[2])))
	return plots.values()


func add_plants(transforms: Array, levels: Array) -> void:
	for level in levels.size():
		var plants := MultiMeshInstance3D.new()
		plants.multimesh = MultiMesh.new()
		plants.multimesh.transform_format = MultiMesh.TRANSFORM_3D
		plants.multimesh.mesh = levels[level]
		plants.multimesh.instance_count = transforms.size()
		for index in transforms.size():
			plants.multimesh.set_instance_transform(index, transforms[index])
		show_within(plants, PLANT_REACH, level)
		add_child(plants)
