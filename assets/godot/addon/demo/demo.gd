## Puts the walker on the green of the nearest village, if there is one.
extends Node3D

@onready var terrain: RidgelineTerrain3D = $RidgelineTerrain3D
@onready var walker: CharacterBody3D = $Walker


func _ready() -> void:
	for place: Dictionary in terrain.places_near(0.0, 0.0, 4000.0):
		if place["kind"] == "village":
			walker.position = place["position"] + Vector3(6.0, 2.0, 6.0)
			print("You are in ", place["name"])
			return
