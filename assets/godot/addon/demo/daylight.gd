## A sky and a sun like those of a morning in Ridgeline.
extends Node3D

@onready var sun: DirectionalLight3D = $Sun


func _ready() -> void:
	# That renderer adds a light that casts shadows after it has encoded the picture, which makes it far brighter.
	if RenderingServer.get_current_rendering_method() == "gl_compatibility":
		sun.light_energy *= 0.2
