## Plays the exported demo: it waits for the land, holds W, and draws a frame.
extends Node


func _ready():
	RenderingServer.render_loop_enabled = false
	await get_tree().process_frame
	var demo = get_tree().current_scene
	while not demo.terrain.is_settled() or not demo.walker.is_on_floor():
		await get_tree().physics_frame
	var start = demo.walker.position
	var key = InputEventKey.new()
	key.physical_keycode = KEY_W
	key.pressed = true
	Input.parse_input_event(key)
	await get_tree().create_timer(3).timeout
	RenderingServer.render_loop_enabled = true
	for _frame in 2:
		await RenderingServer.frame_post_draw
	get_viewport().get_texture().get_image().save_png("demo.png")
	var walked = start.distance_to(demo.walker.position)
	var triangles = Performance.get_monitor(Performance.RENDER_TOTAL_PRIMITIVES_IN_FRAME)
	var played = walked > 2 and triangles > 100000 and demo.terrain.get_warnings().is_empty() and OS.has_feature("template")
	print("checked: " if played else "FAILED: ", "the exported demo walked %.0f m and drew %d triangles" % [walked, triangles])
	get_tree().quit()
