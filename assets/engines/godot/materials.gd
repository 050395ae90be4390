## Makes the materials and the plants' meshes of a Ridgeline export, from its scene.json.
@tool
extends RefCounted

var _folder: String
var _scene: Dictionary


func _init(folder: String, scene: Dictionary) -> void:
	_folder = folder
	_scene = scene


func ground(tile: Dictionary) -> ShaderMaterial:
	var maps: Dictionary = tile["textures"]
	var files: Dictionary = {"colour_map": maps["colour"], "normal_map": maps["normal"],
			"occlusion_map": maps["occlusion"], "splat_0": maps["splat_0"], "splat_1": maps["splat_1"]}
	return _ground_material(files)


## A material for each of the backdrop's own, by its name.
func backdrop(model: Node) -> Dictionary:
	var made: Dictionary = {}
	for node: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
		var imported: StandardMaterial3D = node.mesh.surface_get_material(0)
		var material: ShaderMaterial = _ground_material({})
		material.set_shader_parameter("colour_map", imported.albedo_texture)
		material.set_shader_parameter("is_backdrop", true)
		made[imported.resource_name] = material
	return made


func water(tile: Dictionary) -> ShaderMaterial:
	var patterns: Dictionary = _scene["patterns"]
	return _material("water",
			{"flow_map": tile["textures"]["water_flow"], "ripples": patterns["ripples"], "foam_map": patterns["foam"]})


## A material for each of a model's own that has a pattern, by its name.
func walls(model: Node) -> Dictionary:
	var made: Dictionary = {}
	var patterns: Dictionary = _scene["patterns"]["walls"]
	for node: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
		for surface: int in node.mesh.get_surface_count():
			var imported: StandardMaterial3D = node.mesh.surface_get_material(surface)
			var title: String = imported.resource_name
			var pattern: String = title.substr(title.rfind("_") + 1)
			if patterns.has(pattern) and not made.has(title):
				made[title] = _material("wall", {"pattern": patterns[pattern]})
				made[title].set_shader_parameter("palette", imported.albedo_texture)
	return made


## The finest level of a model. The levels that Godot makes as it imports are left out, since they have no leaves.
func plant_mesh(model: Dictionary, reach: float) -> ArrayMesh:
	var levels: Node = load(_folder.path_join(model["file"])).instantiate()
	var finest: Mesh = levels.find_children("*_LOD0", "MeshInstance3D", true, false)[0].mesh
	levels.free()
	var mesh := ArrayMesh.new()
	for surface: int in finest.get_surface_count():
		var imported: StandardMaterial3D = finest.surface_get_material(surface)
		var material: ShaderMaterial = _plant_material(model, {}, reach)
		material.set_shader_parameter("picture", imported.albedo_texture)
		material.set_shader_parameter("colour", imported.albedo_color)
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, finest.surface_get_arrays(surface))
		mesh.surface_set_material(surface, material)
	return mesh


func impostor_mesh(model: Dictionary, reach: float) -> QuadMesh:
	var impostor: Dictionary = model["impostor"]
	var material: ShaderMaterial = _plant_material(model, {"picture": impostor["file"]}, reach)
	material.set_shader_parameter("impostor_size", Vector2(impostor["width"], impostor["height"]))
	var quad := QuadMesh.new()
	quad.material = material
	return quad


func _plant_material(model: Dictionary, files: Dictionary, reach: float) -> ShaderMaterial:
	var is_stone: bool = model["name"].get_slice("_", 0) in ["boulder", "crag", "pebble", "rubble", "shelf"]
	for ground_material: Dictionary in _scene["materials"]:
		if is_stone and ground_material["name"] == "rock":
			files["rock"] = ground_material["colour"]
	var material: ShaderMaterial = _material("plant", files)
	material.set_shader_parameter("is_stone", is_stone)
	material.set_shader_parameter("reach", reach)
	return material


func _ground_material(files: Dictionary) -> ShaderMaterial:
	for material: Dictionary in _scene["materials"]:
		files[material["name"]] = material["colour"]
		if material["name"] == "rock":
			files["rock_normal"] = material["normal"]
	return _material("ground", files)


## `files` names the picture for each of the shader's textures.
func _material(shader: String, files: Dictionary) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = load(_folder.path_join("godot/%s.gdshader" % shader))
	for uniform: String in files:
		material.set_shader_parameter(uniform, load(_folder.path_join(files[uniform])))
	return material
