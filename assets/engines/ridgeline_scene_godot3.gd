# Builds the scene that Ridgeline exported beside this file, in Godot 3. Attach it to a Spatial.
# To ship a game, add *.bin and *.json to the export's filter for files that are not resources.
tool
extends Spatial

const PLOT = 256.0  # Metres. Plants are grouped by plots, so that those out of sight are not drawn.

export(int, 0, 2) var plant_level = 1  # Godot 3 does not pick a level of detail by distance.

var folder = get_script().resource_path.get_base_dir().plus_file("scene")


func _ready():
	var scene = parse_json(opened("scene.json").get_as_text())
	var models = {}
	for model in scene.models:
		var levels = instance_of(model.file)
		models[model.name] = levels.find_node("*_LOD%d" % plant_level).mesh
		levels.free()
	for tile in scene.tiles:
		for file in [tile.ground[0], tile.collision, tile.water, tile.structures]:
			if file:
				add_child(instance_of(file))
		for group in tile.groups:
			for plot in plots_of(opened(tile.instances), group):
				add_plants(plot, models[group.model])


func opened(name):
	var file = File.new()
	file.open(folder.plus_file(name), File.READ)
	return file


func instance_of(name):
	return load(folder.plus_file(name)).instance()


func plots_of(file, group):
	var plots = {}
	for index in int(group.count):
		file.seek(24 * (int(group.first) + index))
		var place = Vector3(file.get_float(), file.get_float(), file.get_float())
		var turn = Basis(Vector3.UP, -deg2rad(file.get_float()))
		var plot = (Vector2(place.x, place.z) / PLOT).floor()
		if not plots.has(plot):
			plots[plot] = []
		plots[plot].append(Transform(turn.scaled(Vector3.ONE * file.get_float()), place))
	return plots.values()


func add_plants(transforms, mesh):
	var plants = MultiMeshInstance.new()
	plants.multimesh = MultiMesh.new()
	plants.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	plants.multimesh.mesh = mesh
	plants.multimesh.instance_count = transforms.size()
	for index in transforms.size():
		plants.multimesh.set_instance_transform(index, transforms[index])
	add_child(plants)
