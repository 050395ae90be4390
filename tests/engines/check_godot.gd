# Builds the island in Godot 3 by the exported script, and checks what it holds.
extends SceneTree

var island = Spatial.new()
var frames = 0


func _init():
	island.set_script(load("res://island/ridgeline_scene_godot3.gd"))
	root.add_child(island)


func ground_at(x, z):
	var hit = island.get_world().direct_space_state.intersect_ray(Vector3(x, 600, z), Vector3(x, -400, z))
	return hit.position.y if hit else NAN


func _iteration(_delta):
	frames += 1
	if frames < 3:
		return
	var plants = 0
	for child in island.get_children():
		if child is MultiMeshInstance:
			plants += child.multimesh.instance_count
	var material = island.find_node("ground_0_0_LOD0", true, false).mesh.surface_get_material(0)
	var even = load("res://island/terrain_x0_y0.glb").instance().find_node("terrain").mesh.surface_get_material(0)
	var textured = material.albedo_texture != null and material.normal_enabled and even.albedo_texture != null
	var summit = ground_at(1, -1050)
	var bay = ground_at(1, 1700)
	print("checked %d plants, a summit at %.1f m and a bay at %.1f m; textured: %s" % [plants, summit, bay, textured])
	quit(0 if plants > 50000 and abs(summit - 520) < 15 and bay < 0 and textured else 1)
