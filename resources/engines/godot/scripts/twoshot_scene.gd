class_name TwoshotScene
extends RefCounted
## Tells one camera's runtime about the actors, the volumes and the frame of reference in its world.

var level: TwoshotLevel = TwoshotLevel.new()

var _runtime: Object
var _library: TwoshotLibrary
var _actors: Array[TwoshotActor] = []
var _is_stale: bool = true
var _volume_ids: PackedInt64Array = []
var _volumes_revision: int = -1
var _has_reference: bool = false
## From the world's directions to those of the frame of reference, in which headings are counted.
var _into_reference: Basis = Basis.IDENTITY


func _init(runtime: Object, library: TwoshotLibrary) -> void:
	_runtime = runtime
	_library = library


## For each node that enters or leaves the tree.
func notice(node: Node) -> void:
	_is_stale = _is_stale or node is TwoshotActor or node is PhysicsBody3D or node is TwoshotCamera


func send(camera: Node3D, player: TwoshotActor, carrier: Node3D) -> void:
	if _is_stale:
		_is_stale = false
		_volumes_revision = -1
		_actors.assign(_in_world_of(camera, TwoshotActor.GROUP))
		level.leave_out(_actors)
	if _volumes_revision != TwoshotVolume.revision:
		_send_volumes(camera)
	if carrier != null or _has_reference:
		_send_reference(carrier)
	_send_actor(player)
	for actor: TwoshotActor in _actors:
		if actor != player:
			_send_actor(actor)
	level.begin_step(camera.get_world_3d().direct_space_state)


## Turns a heading that the runtime gave into a direction of the world.
func to_world(heading: Vector3) -> Vector3:
	return heading * _into_reference


func has_reference() -> bool:
	return _has_reference


func _in_world_of(camera: Node3D, group: StringName) -> Array[Node]:
	return camera.get_tree().get_nodes_in_group(group).filter(
		func(node: Node3D) -> bool: return node.get_world_3d() == camera.get_world_3d()
	)


func _send_volumes(camera: Node3D) -> void:
	_volumes_revision = TwoshotVolume.revision
	var sent: PackedInt64Array = []
	for volume: TwoshotVolume in _in_world_of(camera, TwoshotVolume.GROUP):
		if volume.send_to(_runtime, _library):
			sent.append(volume.get_instance_id())
	for id: int in _volume_ids:
		if not sent.has(id):
			_runtime.call(&"camera_remove_volume", id)
	_volume_ids = sent


func _send_reference(carrier: Node3D) -> void:
	_has_reference = carrier != null
	_into_reference = Basis.IDENTITY
	var described: Variant = null
	if _has_reference:
		var place: Transform3D = carrier.get_global_transform_interpolated().orthonormalized()
		var engine: int = TwoshotCamera.ENGINE
		described = _runtime.call(&"reference_frame_from_engine", engine, place.origin, place.basis.x, place.basis.y)
		if described != null:
			described["id"] = carrier.get_instance_id()
			_into_reference = place.basis.transposed()
	_runtime.call(&"camera_set_reference_frame", described)


func _send_actor(actor: TwoshotActor) -> void:
	var place: Transform3D = actor.get_global_transform_interpolated()
	var feet: Vector3 = place.origin
	var sizes: Vector3 = Vector3(actor.height, actor.radius, actor.frame_height) * place.basis.y.length()
	if not actor.frame_bone.is_empty():
		# The actor is taken to stand beneath the bone.
		var up: Vector3 = to_world(Vector3.UP)
		var bone: Vector3 = actor.get_bone_position(actor.frame_bone, feet + up * sizes.z)
		sizes.z = (bone - feet).dot(up)
		feet = bone - up * sizes.z
	_runtime.call(
		&"add_actor",
		actor.get_instance_id(),
		actor.get_character().name,
		feet,
		_into_reference * -place.basis.z,
		sizes,
		actor.is_lockable and actor.is_visible_in_tree(),
		actor.reach,
		actor.acquire_weight,
		_library.name_of(actor.preset),
		actor.preset_priority
	)
	for point: TwoshotLockPoint in actor.lock_points:
		var at: Vector3 = point.get_global_transform_interpolated().origin
		at = at if point.bone.is_empty() else actor.get_bone_position(point.bone, at)
		_runtime.call(&"add_point", false, point.name, feet + _into_reference * (at - feet))
	for bone: String in TwoshotLibrary.bones:
		var at: Vector3 = actor.get_bone_position(bone, Vector3.INF)
		if at.is_finite():
			_runtime.call(&"add_point", true, bone, feet + _into_reference * (at - feet))
