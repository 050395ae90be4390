## Draws one view of the add-on or of an export. Arguments: PICTURE SEED PRESET X Z HEIGHT YAW PITCH [EXPORT_FOLDER]
extends SceneTree


func _initialize():
	var given = OS.get_cmdline_user_args()
	root.add_child(load("res://addons/ridgeline/demo/daylight.tscn").instantiate())
	var terrain = RidgelineTerrain3D.new()
	terrain.seed = given[1]
	terrain.preset = given[2]
	terrain.origin_x = float(given[3])
	terrain.origin_z = float(given[4])
	var camera = Camera3D.new()
	camera.fov = 60
	camera.near = 0.2
	camera.far = 16000
	camera.position.y = maxf(terrain.height_at(0, 0), terrain.water_at(0, 0).level) + float(given[5])
	camera.rotation_degrees = Vector3(float(given[7]), -float(given[6]), 0)
	root.add_child(camera)
	# Drawing in software is slow, so nothing is drawn until all has arrived.
	RenderingServer.render_loop_enabled = false
	if given.size() > 8:
		terrain.free()
		root.add_child(load(given[8].path_join("ridgeline_scene.gd")).new())
	else:
		root.add_child(terrain)
		while not terrain.is_settled():
			await process_frame
			if terrain.get_warnings():
				quit(1)
	RenderingServer.render_loop_enabled = true
	for _frame in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(given[0])
	print("checked: drew %d triangles in %d calls" % [
			Performance.get_monitor(Performance.RENDER_TOTAL_PRIMITIVES_IN_FRAME),
			Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)])
	quit()
