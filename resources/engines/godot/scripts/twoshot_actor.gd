@tool
class_name TwoshotActor
extends Node3D
## Marks the player or a target. Make it a child of the character, at the feet, with its -Z the way that they face.
##
## The character's colliders are no obstacle to a camera, whatever layers they are on. The sizes grow with its scale.

## Every actor in the tree is in this group.
const GROUP: StringName = &"twoshot_actors"

@export_range(0.01, 20, 0.01, "or_greater", "suffix:m") var height: float = 1.8
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var radius: float = 0.35
## The height of the point that a ring puts on screen.
@export_range(0, 20, 0.01, "or_greater", "suffix:m") var frame_height: float = 1.3
## If the character has a bone of this name, the frame point is there.
@export var frame_bone: String = ""

@export_group("As a target")
## Turn it off when they fall. One who is hidden cannot be locked either.
@export var is_lockable: bool = true
## How far away they can be locked from. 0 takes the preset's.
@export_range(0, 100, 0.1, "or_greater", "suffix:m") var reach: float = 0.0
## At 2 they are picked over another who is up to twice as well placed.
@export_range(0.01, 100, 0.01) var acquire_weight: float = 1.0
## Frames the lock while they are the target.
@export var preset: TwoshotPreset
@export_range(-1000, 1000) var preset_priority: float = 30.0

## The children that can be locked. The runtime numbers them from 1.
var lock_points: Array[TwoshotLockPoint] = []

var _character: Node3D
## By the name that was asked for: a node, and the index of its bone or -1. Empty where there is no such bone.
var _bones: Dictionary[String, Array] = {}


## Not _enter_tree, so that a script which extends this one may have that.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		add_to_group(GROUP)
		_character = null
	elif what == NOTIFICATION_CHILD_ORDER_CHANGED:
		lock_points.assign(get_children().filter(func(child: Node) -> bool: return child is TwoshotLockPoint))


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	if frame_height > height:
		warnings.append("Frame Height is above Height, so the camera would frame the air over their head.")
	if lock_points.size() > 32:
		warnings.append("An actor can have at most 32 lock points.")
	return warnings


## The nearest body that moves them. Failing that it is the parent, if that stands where they do and is not a level.
func get_character() -> Node3D:
	if _character == null:
		var node: Node = self
		while node != null and (node is not PhysicsBody3D or node is StaticBody3D):
			node = node.get_parent()
		var parent: Node3D = get_parent() as Node3D
		var is_theirs: bool = parent != null and parent != get_tree().current_scene and _stands_here(parent)
		_character = node if node != null else parent if is_theirs else self
	return _character


## The bodies that are theirs, and so stop no camera.
func get_bodies() -> Array[RID]:
	var bodies: Array[RID] = []
	var character: Node3D = get_character()
	for node: Node3D in [character] + character.find_children("", "PhysicsBody3D", true, false):
		if node is PhysicsBody3D and (character is PhysicsBody3D or node is not StaticBody3D or _stands_here(node)):
			bodies.append((node as PhysicsBody3D).get_rid())
	return bodies


## Where a bone of the character's skeleton, or a node of that name, is drawn. [param otherwise] if there is none.
func get_bone_position(bone: String, otherwise: Vector3) -> Vector3:
	if not _bones.has(bone) or (not _bones[bone].is_empty() and not is_instance_valid(_bones[bone][0])):
		_bones[bone] = _find_bone(_plain_name(bone))
	if _bones[bone].is_empty():
		return otherwise
	var node: Node3D = _bones[bone][0]
	var index: int = _bones[bone][1]
	var within: Vector3 = (node as Skeleton3D).get_bone_global_pose(index).origin if index >= 0 else Vector3.ZERO
	return node.get_global_transform_interpolated() * within


func _stands_here(node: Node3D) -> bool:
	var place: Vector3 = to_local(node.global_position)
	return Vector2(place.x, place.z).length() <= radius and place.y > -0.01 and place.y <= height


func _find_bone(plain: String) -> Array:
	for skeleton: Skeleton3D in get_character().find_children("", "Skeleton3D", true, false):
		for index: int in skeleton.get_bone_count():
			if _plain_name(skeleton.get_bone_name(index)) == plain:
				return [skeleton, index]
	for node: Node3D in get_character().find_children("", "Node3D", true, false):
		if node is not TwoshotLockPoint and _plain_name(node.name) == plain:
			return [node, -1]
	return []


## Importers differ in what they make of namespaces, case and punctuation.
static func _plain_name(bone: String) -> String:
	return RegEx.create_from_string(r"^.*[:|]|^mixamorig|[ ._-]").sub(bone.to_lower(), "", true)
