## The island, exported to res://export, has the true ground and solid trunks, and keeps an edit when it is saved.
extends "check.gd"


func check_solids(scene, terrain, name):
	await physics_frame
	await physics_frame
	var errors = []
	for k in 400:
		var point = Vector3(k % 20 * 97.3 - 930, 0, k / 20 * 97.3 - 930)
		point.y = terrain.height_at(point.x, point.z)
		var hit = ray_down(point + Vector3.UP * 1.5)
		# Some rays meet a stone or a house first.
		if not hit or scene.get_node("Ridgeline/Ground").is_ancestor_of(hit.collider):
			errors.append(absf(hit.position.y - point.y) if hit else INF)
	expect(errors.size() > 300 and errors.max() < 0.3, "%s: %d rays hit within %.2f m of the ground" % [name, errors.size(), errors.max()])
	var trunks = 0
	var solid = 0
	for plot in scene.get_node("Ridgeline/Plants").get_children():
		if plot.solid_radius == 0 or plot.height < 4:
			continue
		var query = PhysicsPointQueryParameters3D.new()
		query.position = Vector3(plot.places[0], plot.places[1] + 1.5, plot.places[2])
		trunks += 1
		solid += int(root.world_3d.direct_space_state.intersect_point(query).any(func(hit): return hit.collider.get_parent() == plot))
	expect(trunks > 5 and solid == trunks, "%s: %d of %d trunks are solid" % [name, solid, trunks])


func _initialize():
	await process_frame
	var terrain = RidgelineTerrain3D.new()
	terrain.world_file = "res://island.toml"
	var origin = JSON.parse_string(FileAccess.get_file_as_string("res://export/scene/scene.json")).origin
	terrain.origin_x = origin.x
	terrain.origin_z = origin.z
	var scene = add(load("res://export/ridgeline_scene.gd").new())
	await check_solids(scene, terrain, "as built")
	var plots = scene.get_node("Ridgeline/Plants").get_child_count()
	scene.get_node("Ridgeline/Plants").get_child(0).free()
	var packed = PackedScene.new()
	packed.pack(scene)
	ResourceSaver.save(packed, "res://export/saved.tscn")
	scene.free()
	scene = add(ResourceLoader.load("res://export/saved.tscn", "", ResourceLoader.CACHE_MODE_IGNORE).instantiate())
	expect(scene.get_child_count() == 1 and scene.get_node("Ridgeline/Plants").get_child_count() == plots - 1,
			"a saved scene keeps an edit")
	var patch = scene.get_node("Ridgeline/Ground").find_children("*", "MeshInstance3D", true, false)[0]
	expect(patch.get_active_material(0) is ShaderMaterial, "and its materials")
	await check_solids(scene, terrain, "as saved")
	terrain.free()
	finish()
