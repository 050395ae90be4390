## The plants or stones of one model on one plot of a Ridgeline export. All are drawn as impostors, which are flat
## pictures, and those near the camera as meshes. Trunks and stones are solid.
@tool
extends Node3D

const FLOATS: int = 6  # For each plant, as in `places`.
const CELL: float = 32.0  # Metres. Meshes are shown, and solids grouped, cell by cell.

## For each plant: x, y and z, its yaw in degrees clockwise, its scale, and its tint from 0 to 1.
@export var places := PackedFloat32Array()
@export var mesh: Mesh
@export var impostor: Mesh
## Metres from the camera within which the mesh is drawn. Its materials have the same figure.
@export var reach := 100.0
## Metres from the camera beyond which nothing is drawn.
@export var draw_distance := 3000.0
## Metres, at a scale of 1. With a radius of 0, bodies pass through.
@export var solid_radius := 0.0
@export var height := 1.0

var _cells: Dictionary = {}  # For each cell, its part of a MultiMesh's buffer.
var _bounds := AABB()
var _near: MultiMeshInstance3D
var _shown_round := Vector2i.MAX
var _shapes: Dictionary = {}


func _ready() -> void:
	if places.is_empty():
		return
	var bodies: Dictionary = {}
	_bounds.position = Vector3(places[0], places[1], places[2])
	for at: int in range(0, places.size(), FLOATS):
		var foot := Vector3(places[at], places[at + 1], places[at + 2])
		var size: float = places[at + 4]
		var turn: Vector2 = Vector2.from_angle(deg_to_rad(places[at + 3])) * size
		var cell: Vector2i = _cell_at(foot)
		_cells.get_or_add(cell, PackedFloat32Array()).append_array([
			turn.x, 0.0, -turn.y, foot.x, 0.0, size, 0.0, foot.y, turn.y, 0.0, turn.x, foot.z,
			1.0, 1.0, 1.0, 1.0, places[at + 5], 0.0, 0.0, 0.0])
		_bounds = _bounds.expand(foot)
		if solid_radius > 0.0 and not Engine.is_editor_hint():
			_add_solid(bodies, cell / 4, foot, size)
	for body: StaticBody3D in bodies.values():
		add_child(body)
	_bounds = _bounds.grow(2.0 * height + 2.0)
	_near = _add_batch(mesh)
	var far: MultiMeshInstance3D = _add_batch(impostor)
	far.visibility_range_end = draw_distance + _bounds.size.length() / 2.0
	_fill(far.multimesh, _cells.keys())


func _process(_delta: float) -> void:
	var camera: Camera3D = _camera()
	if camera == null or _near == null:
		return
	var eye: Vector3 = to_local(camera.global_position)
	var middle: Vector2i = _cell_at(eye) if _bounds.grow(reach).has_point(eye) else Vector2i.MAX
	if middle == _shown_round:
		return
	_shown_round = middle
	var is_near := func(cell: Vector2i) -> bool:
		return ((cell - middle).abs() - Vector2i.ONE).maxi(0).length() * CELL < reach
	_fill(_near.multimesh, [] if middle == Vector2i.MAX else _cells.keys().filter(is_near))


func _camera() -> Camera3D:
	if Engine.is_editor_hint():
		return Engine.get_singleton("EditorInterface").get_editor_viewport_3d().get_camera_3d()
	return get_viewport().get_camera_3d()


func _cell_at(point: Vector3) -> Vector2i:
	return Vector2i(floori(point.x / CELL), floori(point.z / CELL))


func _add_batch(model: Mesh) -> MultiMeshInstance3D:
	var batch := MultiMeshInstance3D.new()
	batch.multimesh = MultiMesh.new()
	batch.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	batch.multimesh.use_colors = true
	batch.multimesh.use_custom_data = true
	batch.multimesh.custom_aabb = _bounds
	batch.multimesh.mesh = model
	add_child(batch)
	return batch


func _fill(multimesh: MultiMesh, cells: Array) -> void:
	var buffer := PackedFloat32Array()
	for cell: Vector2i in cells:
		buffer.append_array(_cells[cell])
	multimesh.instance_count = floori(buffer.size() / 20.0)
	if not buffer.is_empty():
		multimesh.buffer = buffer


## A capsule, whose lower half is under the ground.
func _add_solid(bodies: Dictionary, group: Vector2i, foot: Vector3, size: float) -> void:
	size = snappedf(size, 0.05)
	if not _shapes.has(size):
		var capsule := CapsuleShape3D.new()
		capsule.height = 2.0 * maxf(height, solid_radius) * size
		capsule.radius = solid_radius * size
		_shapes[size] = capsule
	if not bodies.has(group):
		bodies[group] = StaticBody3D.new()
	var body: StaticBody3D = bodies[group]
	var holder: int = body.create_shape_owner(body)
	body.shape_owner_add_shape(holder, _shapes[size])
	body.shape_owner_set_transform(holder, Transform3D(Basis.IDENTITY, foot))
