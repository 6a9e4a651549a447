class_name DemoEnemy
extends DemoFighter
## Circles the player, comes in to strike, and kneels after three blows.

enum Tactic { VARY, STAND, CIRCLE, PRESS }

@export var player: DemoPlayer
@export var tactic: Tactic = Tactic.VARY
## They wait until the player comes this near.
@export var notices_within: float = 14.0

var _blows: int = 0
var _presses: bool = false
var _circles_by: float = 1.0
var _until_change: float = 1.5


func take_blow() -> void:
	_blows += 1
	if action == Action.KNEEL and _blows > 5:
		fall()
	elif _blows >= 3:
		begin(Action.KNEEL, 6.0)
	else:
		super()


## They get up again after a while, so that the fight can go on.
func fall() -> void:
	_blows = 0
	begin(Action.FALL, 10.0)


func _decide(delta: float) -> void:
	actor.is_lockable = action != Action.FALL
	collision_layer = 0 if action == Action.FALL else 1
	var line: Vector3 = line_to(player)
	wanted = Vector3.ZERO
	if line.length() > notices_within or player.is_busy():
		return
	facing = line
	_until_change -= delta
	if _until_change <= 0.0:
		_until_change = randf_range(1.5, 3.0)
		_presses = tactic == Tactic.PRESS or (tactic == Tactic.VARY and randf() < 0.45)
		_circles_by = 1.0 if randf() < 0.5 else -1.0
	if tactic == Tactic.STAND or action != Action.NONE:
		return
	var towards: Vector3 = line.normalized()
	var pace: float = sqrt(size())
	if not _presses:
		var closing: float = clampf(gap_to(player) - 2.8 * pace, -1.0, 1.8)
		wanted = (towards * closing + towards.cross(Vector3.UP) * _circles_by * 1.1) * pace
	elif gap_to(player) > 0.9 * size():
		wanted = towards * 3.0 * pace
	else:
		_presses = false
		begin(Action.STRIKE, 1.1 * pace)
