## A sky and a sun like those of a morning in Ridgeline.
@tool
extends Node3D

const SUN_ENERGY: float = 1.4


func _ready() -> void:
	# That renderer adds a light that casts shadows after it has encoded the picture, which makes it far brighter.
	var is_compatibility: bool = RenderingServer.get_current_rendering_method() == "gl_compatibility"
	var sun: DirectionalLight3D = $Sun
	sun.light_energy = SUN_ENERGY * (0.2 if is_compatibility else 1.0)
