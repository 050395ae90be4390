## In the real editor: the land is drawn, it follows a slider, and only what was changed is saved.
@tool
extends EditorPlugin


func _enter_tree():
	check.call_deferred()


func picture_of(terrain):
	RenderingServer.render_loop_enabled = false
	await get_tree().process_frame
	while not terrain.is_settled():
		await get_tree().process_frame
	RenderingServer.render_loop_enabled = true
	RenderingServer.force_draw()
	RenderingServer.force_draw()
	var picture = EditorInterface.get_editor_viewport_3d().get_texture().get_image()
	picture.resize(64, 64, Image.INTERPOLATE_LANCZOS)
	return picture


func check():
	await get_tree().create_timer(5).timeout
	EditorInterface.open_scene_from_path("res://addons/ridgeline/demo/demo.tscn")
	EditorInterface.set_main_screen_editor("3D")
	var terrain = EditorInterface.get_edited_scene_root().get_node("RidgelineTerrain3D")
	EditorInterface.edit_node(terrain)
	var camera = EditorInterface.get_editor_viewport_3d().get_camera_3d()
	await get_tree().create_timer(2).timeout
	camera.global_position.y = terrain.height_at(0, 0) + 300
	var before = await picture_of(terrain)
	get_viewport().get_texture().get_image().save_png("res://../editor.png")
	terrain.ridge = 0.1
	var change = before.compute_image_metrics(await picture_of(terrain), true).mean
	print("checked: " if change > 3 else "FAILED: ", "a slider changes the editor's view, by %.1f of 255" % change)
	EditorInterface.save_scene_as("res://edited.tscn", false)
	var saved = FileAccess.get_file_as_string("res://edited.tscn")
	print("checked: " if '"ridge": 0.1' in saved and not "octaves" in saved else "FAILED: ", "that alone is saved")
	get_tree().quit()
