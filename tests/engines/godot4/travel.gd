## A body runs 5 km, and then a camera flies 100 km. Arguments: SEED PRESET ORIGIN_X
extends "check.gd"

# Frames keep to the real clock, at 60 a second, but each stands for several of the game's.
const RUN_SPEED = 60.0
const FLIGHT_SPEED = 600.0

var terrain
var frame_times = []
var holes = 0


func watch():
	var statistics = terrain.get_statistics()
	frame_times.append(statistics.frame_ms)
	holes += int(statistics.has_hole)


func report(name):
	frame_times.sort()
	var slow = frame_times[int(frame_times.size() * 0.99)]
	expect(holes == 0, "%s: %d of %d frames had a hole" % [name, holes, frame_times.size()])
	print("measured: %s: the add-on took %.2f ms of a frame at the median, %.2f ms at the 99th percentile and %.1f ms at most"
			% [name, frame_times[frame_times.size() / 2], slow, frame_times[-1]])
	expect(slow < 2, "%s: the add-on takes under 2 ms of 99%% of frames" % name)
	frame_times.clear()
	holes = 0


func run():
	var body = load("res://addons/ridgeline/demo/walker.tscn").instantiate()
	body.set_script(null)
	# It starts in the air, before there is any ground.
	body.position.y = terrain.height_at(0, 0) + 1
	add(body)
	await settle(terrain)
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var travelled = 0.0
	var deepest = 0.0
	var worst_ray = 0.0
	var rays = 0
	var paused = 0
	var heading = 0.0
	while travelled < 5000:
		await physics_frame
		watch()
		if not body.can_process():
			paused += 1
			continue
		var fall = -2.0 if body.is_on_floor() else body.velocity.y - 4
		body.velocity = Vector3(cos(heading) * RUN_SPEED, maxf(fall, -RUN_SPEED), sin(heading) * RUN_SPEED)
		body.move_and_slide()
		var step = (body.get_position_delta() * Vector3(1, 0, 1)).length()
		travelled += step
		heading = heading + 0.7 if step < 0.3 else lerp_angle(heading, 0, 0.01)
		deepest = maxf(deepest, terrain.height_at(body.position.x, body.position.z) - body.position.y)
		var probe = body.position + Vector3(random.randf_range(-9, 9), 0, random.randf_range(-9, 9))
		probe.y = terrain.height_at(probe.x, probe.z)
		var hit = ray_down(probe + Vector3.UP * 0.5, [body.get_rid()])
		# The first shape of each tile is its ground, and the rest are trunks, stones and buildings.
		if hit.get("shape", 0) == 0:
			rays += 1
			worst_ray = maxf(worst_ray, absf(hit.position.y - probe.y) if hit else INF)
	expect(deepest < 0.1, "the body ran 5 km, at most %.3f m into the ground, and waited for %d frames" % [deepest, paused])
	expect(rays > 1000 and worst_ray < 0.02, "%d rays hit within %.4f m of height_at" % [rays, worst_ray])
	report("running")
	body.free()


func fly():
	var camera = add(Camera3D.new())
	var start = terrain.origin_z
	var memory = []
	var furthest = 0.0
	await settle(terrain)
	while terrain.origin_z + camera.position.z - start < 100000:
		await physics_frame
		watch()
		camera.position.z += FLIGHT_SPEED / 60
		furthest = maxf(furthest, camera.position.z)
		if frame_times.size() % 30 == 1:
			camera.position.y = terrain.height_at(camera.position.x, camera.position.z) + 150
			memory.append(resident_megabytes())
	var quarter = memory.size() / 4
	var third = memory.slice(2 * quarter, 3 * quarter).max()
	var last = memory.slice(3 * quarter).max()
	expect(memory.max() < 700 and last < third * 1.1,
			"the camera flew 100 km, in at most %.0f MB: %.0f in the third quarter and %.0f in the last"
			% [memory.max(), third, last])
	expect(furthest < terrain.recenter_distance + 100, "it stayed within %.0f m of the scene's origin" % furthest)
	report("flying")


func _initialize():
	var given = OS.get_cmdline_user_args()
	Engine.max_fps = 60
	# A driver that draws in software would take all the frame. All but the drawing itself is still done.
	RenderingServer.render_loop_enabled = false
	await process_frame
	print("measured: seed %s of %s, with Godot alone in %.0f MB" % [given[0], given[1], resident_megabytes()])
	terrain = add_terrain(given[0], given[1])
	terrain.origin_x = float(given[2])
	await run()
	await fly()
	finish()
