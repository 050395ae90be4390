## Dresses an imported model of a Ridgeline export, whose own nodes Godot does not save.
@tool
extends Node3D

## Each replaces the imported material of its name.
@export var materials: Dictionary = {}
## The metres from a mesh's edge at which it begins and ends being drawn. 0 is no limit.
@export var reach := Vector2.ZERO
## The lowest and highest ground, so that all the levels of detail of a patch have one middle.
@export var heights := Vector2.ZERO
## Whether bodies collide with its triangles.
@export var solid := false


func _ready() -> void:
	for node: MeshInstance3D in find_children("*", "MeshInstance3D", true, false):
		for surface: int in node.mesh.get_surface_count():
			node.set_surface_override_material(surface, materials.get(node.mesh.surface_get_material(surface).resource_name))
		if reach != Vector2.ZERO:
			_limit(node)
		if solid and not Engine.is_editor_hint():
			node.create_trimesh_collision()


func _limit(node: MeshInstance3D) -> void:
	var box: AABB = node.get_aabb()
	box.position.y = heights.x
	box.size.y = heights.y - heights.x
	node.custom_aabb = box
	# Godot measures to the middle of the box, which on a wide patch may be far from the ground underfoot.
	var radius: float = box.size.length() / 2.0
	node.visibility_range_begin = reach.x + radius if reach.x > 0.0 else 0.0
	node.visibility_range_end = reach.y + radius if reach.y > 0.0 else 0.0
	# Godot's own levels of detail would open cracks between patches.
	node.lod_bias = 128.0
