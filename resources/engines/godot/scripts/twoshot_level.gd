class_name TwoshotLevel
extends RefCounted
## Answers the runtime's sweeps from Godot's physics, leaving out the actors' own colliders.
##
## A sweep gives the normal of what it hit in x, y and z, and in w how much of the way was clear.

const _CLEAR: Vector4 = Vector4(0, 1, 0, 1)
## Godot's cast stops near the surface, and may not quite touch it.
const _REACH_FOR_SURFACE: float = 0.02
const _GAP: float = 0.005
## At a more glancing angle than this sine, the sphere would meet the plane far from where the ray met the surface.
const _SQUARELY: float = 0.4

var space: PhysicsDirectSpaceState3D
var prop_layers: int = 0
var layers: int = 1:
	set(value):
		layers = value
		_ray.collision_mask = value
		_ball.collision_mask = value

var _ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.new()
var _ball: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
## By radius, since a physics engine may rebuild a shape that changes.
var _spheres: Dictionary[float, SphereShape3D] = {}
## Most sweeps start where another did. These are the spheres that were found clear in this step.
var _clear_starts: Dictionary[Vector4, bool] = {}


func _init() -> void:
	_ray.hit_from_inside = true


func begin_step(state: PhysicsDirectSpaceState3D) -> void:
	space = state
	_clear_starts.clear()


func leave_out(actors: Array[TwoshotActor]) -> void:
	var bodies: Array[RID] = []
	for actor: TwoshotActor in actors:
		bodies.append_array(actor.get_bodies())
	_ray.exclude = bodies
	_ball.exclude = bodies


func sweep(from: Vector3, to: Vector3, radius: float) -> Vector4:
	if radius <= 0.0 and from != to:
		return _cast_ray(from, to)
	_ball.shape = _spheres[radius] if _spheres.has(radius) else _new_sphere(radius)
	_ball.transform = Transform3D(Basis.IDENTITY, from)
	# Godot's cast passes over whatever it starts in.
	var start: Vector4 = Vector4(from.x, from.y, from.z, radius)
	if not _clear_starts.has(start):
		_ball.motion = Vector3.ZERO
		var contact: Dictionary = space.get_rest_info(_ball)
		if not contact.is_empty():
			var normal: Vector3 = contact["normal"]
			return Vector4(normal.x, normal.y, normal.z, 0)
		_clear_starts[start] = true
	if from == to:
		return _CLEAR
	# A cast that hits costs several times one that is clear. So a ray looks first, and the cast stops just short of the
	# plane that it found.
	var way: Vector3 = to - from
	var expected: Vector4 = _cast_ray(from, to)
	var approach: float = -way.dot(Vector3(expected.x, expected.y, expected.z))
	if expected.w < 1.0 and approach > _SQUARELY * way.length() and expected.w * approach > radius + 2.0 * _GAP:
		way *= expected.w - (radius + _GAP) / approach
		expected.w -= radius / approach
	else:
		expected = _CLEAR
	_ball.motion = way
	var shares: PackedFloat32Array = space.cast_motion(_ball)
	if shares[1] >= 1.0:
		return expected
	return _hit_between(from, way, radius, shares) * Vector4(1, 1, 1, way.length() / from.distance_to(to))


func sweep_props(from: Vector3, to: Vector3, radius: float) -> Vector4:
	if prop_layers == 0:
		return _CLEAR
	var level_layers: int = layers
	layers = prop_layers
	_clear_starts.clear()
	var hit: Vector4 = sweep(from, to, radius)
	layers = level_layers
	_clear_starts.clear()
	return hit


func _cast_ray(from: Vector3, to: Vector3) -> Vector4:
	_ray.from = from
	_ray.to = to
	var hit: Dictionary = space.intersect_ray(_ray)
	if hit.is_empty():
		return _CLEAR
	var normal: Vector3 = hit["normal"]
	var point: Vector3 = hit["position"]
	return Vector4(normal.x, normal.y, normal.z, from.distance_to(point) / from.distance_to(to))


## The cast only brackets the hit, to a 256th of the way, which would show as a tremble. The surface's plane is exact.
func _hit_between(from: Vector3, way: Vector3, radius: float, shares: PackedFloat32Array) -> Vector4:
	_ball.transform = Transform3D(Basis.IDENTITY, from + way * shares[1])
	_ball.motion = Vector3.ZERO
	var contact: Dictionary = space.get_rest_info(_ball)
	if contact.is_empty():
		_ball.margin = _REACH_FOR_SURFACE
		contact = space.get_rest_info(_ball)
		_ball.margin = 0.0
	var normal: Vector3 = contact.get("normal", -way.normalized())
	var share: float = shares[0]
	if not contact.is_empty() and way.dot(normal) < 0.0:
		var point: Vector3 = contact["point"]
		share = clampf((radius - (from - point).dot(normal)) / way.dot(normal), shares[0], shares[1])
	# A share of 0 would say that the sphere starts inside.
	return Vector4(normal.x, normal.y, normal.z, maxf(share, 1e-6))


func _new_sphere(radius: float) -> SphereShape3D:
	if _spheres.size() >= 32:
		_spheres.clear()
	var sphere: SphereShape3D = SphereShape3D.new()
	sphere.radius = maxf(radius, 0.001)
	# Physics on a thread of its own has not taken up the radius until it is asked for something.
	PhysicsServer3D.shape_get_data(sphere.get_rid())
	_spheres[radius] = sphere
	return sphere
