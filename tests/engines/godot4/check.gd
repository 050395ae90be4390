## What the checks share.
extends SceneTree

var failures = 0


func expect(holds, words):
	if not holds:
		failures += 1
	print("checked: " if holds else "FAILED: ", words)


func finish():
	print("finished" if failures == 0 else "FAILED: %d checks" % failures)
	quit(0 if failures == 0 else 1)


func add(node):
	root.add_child(node)
	return node


func add_terrain(world_seed, preset = "default"):
	var terrain = RidgelineTerrain3D.new()
	terrain.seed = world_seed
	terrain.preset = preset
	return add(terrain)


func settle(terrain):
	await physics_frame
	await process_frame
	while not terrain.is_settled():
		await process_frame
	await physics_frame


## The first thing below a point, or an empty dictionary.
func ray_down(from, excluded = []):
	var query = PhysicsRayQueryParameters3D.create(from, from + Vector3.DOWN * 60, 0xffffffff, excluded)
	return root.world_3d.direct_space_state.intersect_ray(query)


func resident_megabytes():
	var status = FileAccess.open("/proc/self/status", FileAccess.READ)
	var line = ""
	while not line.begins_with("VmRSS"):
		line = status.get_line()
	return line.to_int() / 1024.0
