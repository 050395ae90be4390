# Keeps Godot 3's editor open until it has imported the project's files.
extends SceneTree


func _idle(_delta):
	var files = EditorPlugin.new().get_editor_interface().get_resource_filesystem()
	if not files.is_scanning() and File.new().file_exists("res://island/water.glb.import"):
		quit()
