## A sky and a sun like those of a morning in Ridgeline.
@tool
extends Node3D

@onready var sun: DirectionalLight3D = $Sun


func _ready() -> void:
	# That renderer adds a light that casts shadows after it has encoded the picture, which makes it far brighter.
	if RenderingServer.get_current_rendering_method() == "gl_compatibility":
		# The light is dimmed on the server, so that the editor does not save the change.
		RenderingServer.light_set_param(sun.get_base(), RenderingServer.LIGHT_PARAM_ENERGY, 0.2 * sun.light_energy)
