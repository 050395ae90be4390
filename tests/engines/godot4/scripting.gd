## Questions, edits, bad settings and saving. Argument: the height that `ridgeline height` gives at 100,-250 in island.toml
extends "check.gd"


func check_questions():
	var terrain = add_terrain(42)
	var height = terrain.height_at(300, -700)
	var hit = terrain.cast_ray(Vector3(300, height + 50, -700), Vector3.DOWN, 100)
	expect(absf(hit.distance - 50) < 0.01 and terrain.cast_ray(hit.position + Vector3.UP, Vector3.UP, 99).is_empty(), "rays")
	var river = terrain.rivers_near(0, 0, 2000).reduce(func(a, b): return a if a.discharge > b.discharge else b)
	var point = river.points[river.points.size() / 2]
	var water = terrain.water_at(point.x, point.z)
	expect(water.depth > 0 and absf(water.level - point.y) < 0.5, "there is water where a river runs")
	var village = terrain.places_near(0, 0, 5000).filter(func(place): return place.kind == "village")[0]
	terrain.origin_x = 1000
	var moved = terrain.places_near(-1000, 0, 5000).filter(func(place): return place.name == village.name)[0]
	expect(terrain.height_at(-700, -700) == height and absf(moved.position.x + 1000 - village.position.x) < 0.01,
			"answers are in the scene's coordinates")
	terrain.origin_x = 0
	terrain.ridge = 0.2
	terrain.preset = "alpine"
	expect(terrain.ridge == 0.2 and terrain.overrides.keys() == ["ridge"] and terrain.peak_height != 1300,
			"a changed parameter stays, and the rest follow the preset")
	terrain.free()


func check_bad_settings():
	var terrain = add_terrain("a word")
	var height = terrain.height_at(0, 0)
	for bad in [["preset", "alpin", "default"], ["ridge", 9.0, 1.0], ["noise", "purlin", "perlin"], ["view_distance", NAN, 500],
			["origin_x", 1e30, 0], ["edits", "[[feature]]\nkind = 3", ""], ["plant_meshes", {"elm": BoxMesh.new()}, {}],
			["ground_material", StandardMaterial3D.new(), null], ["world_file", "res://absent.toml", ""],
			["world_file", "res://project.godot", ""], ["overrides", {"ridge": []}, {}]]:
		terrain.set(bad[0], bad[1])
		var warnings = []
		for _frame in 100:
			await process_frame
			warnings = terrain.get_warnings()
			if warnings:
				break
		terrain.set(bad[0], bad[2])
		expect(warnings.size() == 1 and terrain.height_at(0, 0) == height and terrain.get_warnings().is_empty(),
				"a bad %s: %s" % [bad[0], warnings])
	Engine.print_error_messages = false
	var refused = is_nan(terrain.height_at(INF, 0)) and terrain.places_near(0, 0, 1e9).is_empty() \
			and not terrain.add_feature({"kind": "peek"}) and not terrain.add_dab("raise", Vector3.ZERO, -1, 1)
	Engine.print_error_messages = true
	expect(refused and terrain.edits == "", "bad questions and edits are refused")
	terrain.free()


func check_edits_and_saving(island_height):
	var terrain = add_terrain(0)
	terrain.view_distance = 1000
	terrain.world_file = "res://island.toml"
	expect(absf(terrain.height_at(100, -250) - island_height) < 0.002, "a world file opens with its edits")
	var crate = RigidBody3D.new()
	crate.add_child(CollisionShape3D.new())
	crate.get_child(0).shape = BoxShape3D.new()
	crate.position = Vector3(100, -500, -250)
	add(crate)
	add(Camera3D.new()).position = Vector3(100, island_height + 5, -250)
	await settle(terrain)
	expect(crate.position.y > island_height - 1, "a body that starts under the ground is lifted onto it")
	crate.freeze = true
	# Brushes leave the lake's bank alone.
	crate.position = Vector3(700, terrain.height_at(700, -250) + 0.5, -250)
	var before = terrain.height_at(704, -250)
	await settle(terrain)
	for _dab in 6:
		terrain.add_dab("raise", crate.position, 30, 1)
	await settle(terrain)
	var raised = terrain.height_at(704, -250)
	var hit = ray_down(Vector3(704, raised + 0.3, -250), [crate.get_rid()])
	expect(raised > before + 1 and absf(hit.position.y - raised) < 0.02 and hit.collider == terrain,
			"dabs raise the ground by %.1f m, and its collision" % (raised - before))
	expect(crate.position.y > terrain.height_at(crate.position.x, crate.position.z), "and the body that was on it")
	expect(terrain.add_feature({"kind": "peak", "at": Vector2(-900, 300), "height": 900, "name": 'Ben "Nevis"'})
			and terrain.add_feature({"kind": "road", "points": PackedVector2Array([Vector2(0, 0), Vector2(90, 9)])})
			and terrain.height_at(-900, 300) > 700, "features are added")
	terrain.warp = 0.1
	terrain.plant_meshes = {"oak": BoxMesh.new(), "pebble": SphereMesh.new()}
	terrain.water_material = ShaderMaterial.new()
	terrain.water_material.shader = load("res://addons/ridgeline/shaders/water.gdshader")
	await settle(terrain)
	var packed = PackedScene.new()
	packed.pack(terrain)
	ResourceSaver.save(packed, "res://saved.tscn")
	# An exported game has the scene, but not the world file.
	DirAccess.rename_absolute("res://island.toml", "res://island.away")
	var copy = load("res://saved.tscn").instantiate()
	expect(copy.height_at(-880, 310) == terrain.height_at(-880, 310) and copy.height_at(704, -250) == terrain.height_at(704, -250)
			and copy.plant_meshes.size() == 2, "a saved scene has the same land, even without its world file")
	DirAccess.rename_absolute("res://island.away", "res://island.toml")
	copy.free()
	crate.free()
	terrain.free()


func check_solids():
	var terrain = add_terrain(4)
	terrain.view_distance = 500
	terrain.collision_radius = 100
	var green = terrain.places_near(6286, 2892, 500).filter(func(place): return place.kind == "village")[0].position
	root.get_camera_3d().position = green + Vector3.UP * 2
	await settle(terrain)
	var roofs = 0
	for k in 1600:
		var point = green + Vector3(k % 40 - 20, 0, k / 40 - 20) * 3
		point.y = terrain.height_at(point.x, point.z)
		roofs += int(ray_down(point + Vector3.UP * 40).position.y > point.y + 3)
	expect(roofs > 40, "%d of 1600 rays over a village meet a roof or a trunk" % roofs)
	terrain.free()


func _initialize():
	await process_frame
	check_questions()
	await check_bad_settings()
	await check_edits_and_saving(float(OS.get_cmdline_user_args()[0]))
	await check_solids()
	finish()
