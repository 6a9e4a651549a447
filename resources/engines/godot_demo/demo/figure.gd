@tool
class_name DemoFigure
extends Node3D
## A mannequin 1.8 m tall, made of capsules, that is posed by a few angles. Its joints have the names of bones.

@export var colour: Color = Color(0.8, 0.3, 0.25)

var _paint: StandardMaterial3D = StandardMaterial3D.new()
var _hips: Node3D
var _chest: Node3D
## The left of each, and then the right.
var _arms: Array[Node3D] = []
var _thighs: Array[Node3D] = []
var _shins: Array[Node3D] = []
var _stride: float = 0.0


func _ready() -> void:
	_paint.albedo_color = colour
	_paint.roughness = 0.6
	_hips = _joint(self, "Hips", Vector3(0, 0.95, 0))
	_chest = _joint(_hips, "Spine", Vector3.ZERO)
	_limb(_chest, Vector3(0, 0.27, 0), 0.17, 0.68).scale.z = 0.8
	_joint(_chest, "Chest", Vector3(0, 0.35, 0))
	var head: Node3D = _joint(_chest, "Head", Vector3(0, 0.72, 0))
	_limb(head, Vector3.ZERO, 0.115, 0.27)
	_block(head, Vector3(0, 0.02, -0.09), Vector3(0.17, 0.045, 0.07), Color(0.08, 0.09, 0.11))
	for side: float in [-1.0, 1.0]:
		var named: String = "Left" if side < 0.0 else "Right"
		_arms.append(_joint(_chest, named + "Arm", Vector3(0.23 * side, 0.48, 0)))
		_limb(_arms[-1], Vector3(0, -0.27, 0), 0.06, 0.66)
		_joint(_arms[-1], named + "Hand", Vector3(0, -0.56, 0))
		_thighs.append(_joint(_hips, named + "Thigh", Vector3(0.1 * side, 0, 0)))
		_limb(_thighs[-1], Vector3(0, -0.23, 0), 0.085, 0.58)
		_shins.append(_joint(_thighs[-1], named + "Shin", Vector3(0, -0.47, 0)))
		_limb(_shins[-1], Vector3(0, -0.22, 0), 0.068, 0.52)
		_joint(_shins[-1], named + "Foot", Vector3(0, -0.44, 0))
	_block(_arms[1], Vector3(0, -0.56, -0.42), Vector3(0.015, 0.06, 0.95), Color(0.85, 0.87, 0.9))


## [param progress] runs from 0 to 1 through the action, and [param speed] is in its own heights a second.
func pose(action: DemoFighter.Action, progress: float, speed: float, delta: float) -> void:
	_stride += speed * delta * 4.6
	var swing: float = sin(_stride) * minf(speed * 0.45, 0.9)
	var hips: Vector2 = Vector2(0.95 - absf(swing) * 0.04, 0.0)
	var lean: float = -minf(speed * 0.08, 0.3)
	var arms: Vector2 = Vector2(-swing, 0.35 + swing * 0.4)
	var thighs: Vector2 = Vector2(swing, -swing)
	var knees: Vector2 = -Vector2(maxf(cos(_stride), 0.0), maxf(-cos(_stride), 0.0)) * minf(speed * 0.6, 1.3)
	match action:
		DemoFighter.Action.STRIKE:
			var blow: float = smoothstep(DemoFighter.BLOW_LANDS - 0.12, DemoFighter.BLOW_LANDS + 0.05, progress)
			arms.y = lerpf(2.5, -0.1, blow)
			lean = lerpf(0.15, -0.45, blow)
			thighs = Vector2(0.45, -0.35)
		DemoFighter.Action.DODGE:
			hips.x = 0.5
			lean = -1.2
			thighs = Vector2(1.7, 1.7)
			knees = Vector2(-2.2, -2.2)
			arms = Vector2(1.0, 1.0)
		DemoFighter.Action.STAGGER:
			lean = 0.5 * (1.0 - progress)
			arms = Vector2(0.9, 0.9)
		DemoFighter.Action.KNEEL:
			hips.x = 0.55
			lean = -0.35
			thighs = Vector2(1.45, 0.0)
			knees = Vector2(-1.45, -1.55)
		DemoFighter.Action.FALL:
			hips = Vector2(0.16, PI / 2.0)
			arms = Vector2(0.1, -0.1)
	var share: float = 1.0 - exp(-(7.0 if action == DemoFighter.Action.FALL else 22.0) * delta)
	_hips.position.y = lerpf(_hips.position.y, hips.x, share)
	var is_rolling: bool = action == DemoFighter.Action.DODGE
	_hips.rotation.x = -TAU * progress if is_rolling else lerp_angle(_hips.rotation.x, hips.y, share)
	_chest.rotation.x = lerpf(_chest.rotation.x, lean, share)
	for side: int in 2:
		_arms[side].rotation.x = lerpf(_arms[side].rotation.x, arms[side], share)
		_thighs[side].rotation.x = lerpf(_thighs[side].rotation.x, thighs[side], share)
		_shins[side].rotation.x = lerpf(_shins[side].rotation.x, knees[side], share)


func _joint(parent: Node3D, joint_name: String, place: Vector3) -> Node3D:
	var joint: Node3D = Node3D.new()
	joint.name = joint_name
	joint.position = place
	parent.add_child(joint)
	return joint


func _limb(parent: Node3D, place: Vector3, radius: float, length: float) -> Node3D:
	var capsule: CapsuleMesh = CapsuleMesh.new()
	capsule.radius = radius
	capsule.height = length
	capsule.radial_segments = 16
	capsule.rings = 4
	capsule.material = _paint
	return _part(parent, place, capsule)


func _block(parent: Node3D, place: Vector3, size: Vector3, tint: Color) -> void:
	var paint: StandardMaterial3D = StandardMaterial3D.new()
	paint.albedo_color = tint
	var box: BoxMesh = BoxMesh.new()
	box.size = size
	box.material = paint
	_part(parent, place, box)


func _part(parent: Node3D, place: Vector3, mesh: Mesh) -> Node3D:
	var part: MeshInstance3D = MeshInstance3D.new()
	part.mesh = mesh
	part.position = place
	parent.add_child(part)
	return part
