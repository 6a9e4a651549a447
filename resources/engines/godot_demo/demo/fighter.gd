class_name DemoFighter
extends CharacterBody3D
## What the player and the enemies share: running, dodging and striking.

signal struck(victim: DemoFighter)

enum Action { NONE, STRIKE, DODGE, STAGGER, KNEEL, FALL }

const GROUP: StringName = &"fighters"
## How far through a strike it hits.
const BLOW_LANDS: float = 0.5
const _STEP_HEIGHT: float = 0.4

@export var actor: TwoshotActor
@export var figure: DemoFigure
## It keeps its height, with no floor beneath it.
@export var flies: bool = false

var action: Action = Action.NONE
## The way that they want to go, in metres a second, and the way to face. Zero leaves the facing alone.
var wanted: Vector3 = Vector3.ZERO
var facing: Vector3 = Vector3.ZERO

var _elapsed: float = 0.0
var _length: float = 0.0
var _home: Transform3D


func _ready() -> void:
	add_to_group(GROUP)
	_home = global_transform
	floor_snap_length = _STEP_HEIGHT
	figure.scale = Vector3.ONE * size()


func _physics_process(delta: float) -> void:
	var before: float = progress()
	_elapsed += delta
	if action == Action.STRIKE and before < BLOW_LANDS and progress() >= BLOW_LANDS:
		_land_blow()
	if progress() >= 1.0:
		action = Action.NONE
	_decide(delta)
	_move(delta)
	figure.pose(action, progress(), Vector2(velocity.x, velocity.z).length() / actor.height, delta)
	if global_position.y < _home.origin.y - 40.0:
		global_transform = _home
		velocity = Vector3.ZERO
		reset_physics_interpolation()


## Against a person's.
func size() -> float:
	return actor.height / 1.8


func ahead() -> Vector3:
	return -global_basis.z


func progress() -> float:
	return 0.0 if action == Action.NONE else _elapsed / _length


func begin(next: Action, seconds: float) -> void:
	action = next
	_elapsed = 0.0
	_length = seconds


## Level, and from this one's feet to the other's.
func line_to(other: Node3D) -> Vector3:
	return (other.global_position - global_position) * Vector3(1, 0, 1)


## From skin to skin.
func gap_to(other: DemoFighter) -> float:
	return line_to(other).length() - actor.radius - other.actor.radius


func take_blow() -> void:
	begin(Action.STAGGER, 0.45)


## Sets [member wanted] and [member facing], and begins actions.
func _decide(_delta: float) -> void:
	pass


func _land_blow() -> void:
	for other: DemoFighter in get_tree().get_nodes_in_group(GROUP):
		var is_foe: bool = (other is DemoPlayer) != (self is DemoPlayer)
		var is_open: bool = other.action not in [Action.DODGE, Action.FALL]
		if is_foe and is_open and gap_to(other) < 1.3 * size() and line_to(other).normalized().dot(ahead()) > 0.3:
			other.take_blow()
			struck.emit(other)


func _move(delta: float) -> void:
	var goal: Vector3 = wanted
	match action:
		Action.DODGE:
			goal = ahead() * 6.0
		Action.STRIKE:
			goal = ahead() * (1.5 if progress() < BLOW_LANDS else 0.0)
		Action.STAGGER:
			goal = -ahead() * 1.5 * (1.0 - progress())
		Action.KNEEL, Action.FALL:
			goal = Vector3.ZERO
	if facing != Vector3.ZERO and (action == Action.NONE or (action == Action.STRIKE and progress() < 0.35)):
		rotation.y = lerp_angle(rotation.y, atan2(-facing.x, -facing.z), 1.0 - exp(-12.0 * delta))
	var level: Vector3 = (velocity * Vector3(1, 0, 1)).lerp(goal, 1.0 - exp(-12.0 * delta))
	var falls: bool = not is_on_floor() and (not flies or action == Action.FALL)
	velocity = level + Vector3.UP * (velocity.y - 20.0 * delta if falls else 0.0)
	if is_on_floor() and is_on_wall() and goal != Vector3.ZERO:
		_climb_step(goal.normalized() * (actor.radius * 0.5 + 0.05), delta)
	move_and_slide()


## Rises while what is in the way is no higher than a step.
func _climb_step(way: Vector3, delta: float) -> void:
	var raised: Transform3D = global_transform.translated(Vector3.UP * _STEP_HEIGHT)
	if test_move(global_transform, way) and not test_move(raised, way):
		move_and_collide(Vector3.UP * _STEP_HEIGHT)
		move_and_collide(way * minf(delta * 30.0, 1.0))
