@tool
class_name TwoshotVolume
extends Node3D
## Requests a preset, a view or both while the player's frame point is in it. A box stays upright.

enum Shape { BOX, SPHERE }

const GROUP: StringName = &"twoshot_volumes"
const _UNSET: float = -1e30

## Rises whenever any volume changes, so that a camera need not look at each in every frame.
static var revision: int = 0

@export var shape: Shape = Shape.BOX:
	set(value):
		shape = value
		_changed()
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size: Vector3 = Vector3(6, 3, 6):
	set(value):
		size = value
		_changed()
@export_range(0, 50, 0.01, "or_greater", "suffix:m") var radius: float = 3.0:
	set(value):
		radius = value
		_changed()
@export var preset: TwoshotPreset:
	set(value):
		preset = value
		_changed()
@export var view: TwoshotRig:
	set(value):
		view = value
		_changed()
## Below -1000 it is the view's own, or else 20.
@export_range(-1001, 1000) var priority: float = -1001.0:
	set(value):
		priority = value
		_changed()
## Below 0 it is the view's own.
@export_range(-1, 10, 0.01, "suffix:s") var blend_time: float = -1.0:
	set(value):
		blend_time = value
		_changed()
## How far past its edge the player must go to leave. Below 0 it is 0.5 m, or 0.15 m for a view.
@export_range(-1, 10, 0.01, "suffix:m") var margin: float = -1.0:
	set(value):
		margin = value
		_changed()

var _outline: MeshInstance3D


## Not _enter_tree, so that a script which extends this one may have that.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		add_to_group(GROUP)
		set_notify_transform(true)
		_changed()
	elif what == NOTIFICATION_EXIT_TREE or what == NOTIFICATION_TRANSFORM_CHANGED:
		revision += 1


func _get_configuration_warnings() -> PackedStringArray:
	return [] if preset != null or view != null else ["It does nothing until it has a Preset or a View."]


## Gives it to a camera's runtime. False if it asks for nothing.
func send_to(runtime: Object, library: TwoshotLibrary) -> bool:
	var stretch: Vector3 = global_basis.get_scale().abs() * 100.0
	var described: Dictionary = {
		"id": get_instance_id(),
		"name": name,
		"is_sphere": shape == Shape.SPHERE,
		"center": TwoshotCamera.to_runtime(global_position),
		"box_size": Vector3(size.x * stretch.x, size.z * stretch.z, size.y * stretch.y),
		"yaw": rad_to_deg(atan2(global_basis.x.z, global_basis.x.x)),
		"radius": radius * stretch.x,
		"preset": library.name_of(preset),
		"view": library.name_of(view),
		"priority": priority if priority >= -1000.0 else _UNSET,
		"blend_time": blend_time if blend_time >= 0.0 else _UNSET,
	}
	if runtime.call(&"camera_set_volume", described) == null:
		return false
	runtime.call(&"camera_set_volume_margin", get_instance_id(), margin * 100.0 if margin >= 0.0 else _UNSET)
	return true


func _changed() -> void:
	revision += 1
	if Engine.is_editor_hint() and is_inside_tree():
		update_configuration_warnings()
		_draw_outline()


func _draw_outline() -> void:
	if _outline == null:
		_outline = MeshInstance3D.new()
		add_child(_outline, false, INTERNAL_MODE_BACK)
	var box: BoxShape3D = BoxShape3D.new()
	var sphere: SphereShape3D = SphereShape3D.new()
	box.size = size.abs()
	sphere.radius = maxf(radius, 0.001)
	_outline.mesh = box.get_debug_mesh() if shape == Shape.BOX else sphere.get_debug_mesh()
