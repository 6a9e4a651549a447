@tool
class_name DemoWall
extends StaticBody3D
## A box of the fight's level.

const _GRID: ShaderMaterial = preload("grid.tres")

@export var size: Vector3 = Vector3.ONE:
	set(value):
		size = value
		_box.size = value
		_shape.size = value

var _box: BoxMesh = BoxMesh.new()
var _shape: BoxShape3D = BoxShape3D.new()


func _init() -> void:
	var drawn: MeshInstance3D = MeshInstance3D.new()
	drawn.mesh = _box
	drawn.material_override = _GRID
	add_child(drawn, false, INTERNAL_MODE_BACK)
	var solid: CollisionShape3D = CollisionShape3D.new()
	solid.shape = _shape
	add_child(solid, false, INTERNAL_MODE_BACK)
