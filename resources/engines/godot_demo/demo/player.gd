class_name DemoPlayer
extends DemoFighter
## All that a game has to say to a TwoshotCamera is here.

const _RUN: float = 4.2
const _SPRINT: float = 6.8
## In degrees a second for a stick, and in degrees a pixel for the mouse.
const _LOOK_RATE: float = 170.0
const _MOUSE_RATE: float = 0.12

@export var camera: TwoshotCamera
@export var finisher: TwoshotShot

var _is_sprinting: bool = false
var _victim: DemoEnemy
var _finishing_for: float = 0.0


func _ready() -> void:
	super()
	struck.connect(_feel_blow)


func _process(_delta: float) -> void:
	camera.look = Input.get_vector(&"look_left", &"look_right", &"look_down", &"look_up") * _LOOK_RATE


func _unhandled_input(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if motion != null and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		camera.turn_by(motion.screen_relative * Vector2(_MOUSE_RATE, -_MOUSE_RATE))
	elif is_busy():
		return
	elif event.is_action_pressed(&"lock"):
		camera.toggle_lock()
	elif event.is_action_pressed(&"switch_left"):
		camera.cycle_target(TwoshotCamera.Towards.LEFT)
	elif event.is_action_pressed(&"switch_right"):
		camera.cycle_target(TwoshotCamera.Towards.RIGHT)
	elif event.is_action_pressed(&"finish") and can_finish() != null:
		_victim = can_finish()
		_victim.begin(Action.KNEEL, 6.0)
		_finishing_for = 0.0
		camera.play_shot(finisher, _victim.actor)
	elif event.is_action_pressed(&"strike") and (action == Action.NONE or progress() > 0.7):
		begin(Action.STRIKE, 0.55)
	elif event.is_action_pressed(&"dodge") and action != Action.DODGE:
		var way: Vector3 = _stick() if _stick() != Vector3.ZERO else -ahead()
		rotation.y = atan2(-way.x, -way.z)
		begin(Action.DODGE, 0.55)


## While a finisher plays.
func is_busy() -> bool:
	return _victim != null or camera.frame.shows_shot


## The target if they are near enough, or else null. It can be tried at any time, since it is there to be looked at.
func can_finish() -> DemoEnemy:
	var enemy: DemoEnemy = camera.target.get_parent() as DemoEnemy if camera.target != null else null
	return enemy if enemy != null and gap_to(enemy) < 4.0 and not is_busy() else null


func take_blow() -> void:
	if not is_busy():
		super()
		camera.add_trauma(0.5)


func _decide(delta: float) -> void:
	if _victim != null:
		_finish(delta)
		return
	var sprints: bool = Input.is_action_pressed(&"sprint") and _stick() != Vector3.ZERO
	if sprints != _is_sprinting:
		_is_sprinting = sprints
		if sprints:
			camera.add_tag("State.Sprinting")
		else:
			camera.remove_tag("State.Sprinting")
	wanted = _stick() * (_SPRINT if sprints else _RUN)
	facing = wanted
	if camera.frame.facing >= TwoshotFrame.Facing.AIM and not sprints:
		facing = camera.frame.facing_direction
	elif camera.target != null and camera.frame.facing == TwoshotFrame.Facing.AS_USUAL and not sprints:
		facing = line_to(camera.target)


## Ahead on the stick is the way that the camera aims.
func _stick() -> Vector3:
	var stick: Vector2 = Input.get_vector(&"move_left", &"move_right", &"move_back", &"move_ahead")
	return camera.frame.aim * stick.y + camera.frame.aim.cross(Vector3.UP) * stick.x


## They step back, lunge, and strike 1.3 s in, as the starter's finisher expects.
func _finish(delta: float) -> void:
	var before: float = _finishing_for
	_finishing_for += delta
	facing = line_to(_victim)
	var gap: float = 2.3 if _finishing_for < 0.7 else 0.65
	wanted = facing.normalized() * clampf((gap_to(_victim) - gap) * 6.0, -3.0, 5.0)
	if before < 1.0 and _finishing_for >= 1.0:
		begin(Action.STRIKE, 0.6)
	if _finishing_for >= 1.3:
		_victim.fall()
		_victim = null


func _feel_blow(_other: DemoFighter) -> void:
	if not is_busy():
		camera.hit_stop(0.07)
		camera.add_trauma(0.3)
