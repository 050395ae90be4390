## A first-person walker. WASD moves, Shift sprints, Space jumps, and a click lets the mouse look round until Esc.
extends CharacterBody3D

const RUN_SPEED: float = 6.7  # Metres a second, as are the next two.
const SPRINT_SPEED: float = 11.0
const JUMP_SPEED: float = 8.5
const GRAVITY: float = 24.0
const RADIANS_PER_PIXEL: float = 0.003

@onready var camera: Camera3D = $Camera3D


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif motion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		rotate_y(-motion.relative.x * RADIANS_PER_PIXEL)
		camera.rotation.x = clampf(camera.rotation.x - motion.relative.y * RADIANS_PER_PIXEL, -1.5, 1.5)


func _physics_process(delta: float) -> void:
	var stick := Vector3(_held(KEY_D) - _held(KEY_A), 0.0, _held(KEY_S) - _held(KEY_W)).normalized()
	var way: Vector3 = basis * stick * lerpf(RUN_SPEED, SPRINT_SPEED, _held(KEY_SHIFT))
	velocity = Vector3(way.x, velocity.y - GRAVITY * delta, way.z)
	if is_on_floor() and _held(KEY_SPACE) > 0.0:
		velocity.y = JUMP_SPEED
	move_and_slide()


func _held(key: Key) -> float:
	return 1.0 if Input.is_physical_key_pressed(key) else 0.0
