class_name TwoshotClock
extends RefCounted
## Shares Engine.time_scale between the game and the cameras' shots, and finds a frame's real seconds.
##
## What the game sets is its own speed. The engine runs at that, times the slowest that any camera asks for.

## Stands in for a full stop, since a delta of 0 would not say how long the frame was.
const _CRAWL: float = 1e-4
## So that a scale of ours is never a round number that the game might choose.
const _MARK: float = 1.0 - 1e-10

## By the instance id of each camera's clock.
static var _asked: Dictionary[int, float] = {}
static var _games_scale: float = 1.0
static var _applied: float = 1.0
## A game may save the scale, pause, and put it back. This is the last scale of ours that it replaced, and its own then.
static var _interrupted: float = -1.0
static var _games_scale_then: float = 1.0

var _frame: int = -1
## What the engine's scale was when this frame's delta was worked out, and this camera's shot's part in that.
var _frames_scale: float = Engine.time_scale
var _shots_scale: float = 1.0
var _stop_scale: float = 1.0
var _stop_left: float = 0.0
var _is_stopped: bool = false
## The frame, and the physics frame, of the last step.
var _stepped_in: Vector2i = Vector2i.ZERO


## Call it before any node is processed, since those may change the scale.
func begin_frame() -> void:
	if _frame != Engine.get_process_frames():
		_frame = Engine.get_process_frames()
		_frames_scale = Engine.time_scale
		# A camera that is no longer stepped must not leave the world slow.
		if _frame > _stepped_in.x + 2 and Engine.get_physics_frames() > _stepped_in.y + 2:
			release()


## 0 while the game has stopped time itself, which is taken for a pause.
func real_seconds(delta: float) -> float:
	return delta / _frames_scale if _frames_scale > 0.0 else 0.0


## How fast the world ran in this frame, leaving out this camera's shots.
func games_scale() -> float:
	var scale: float = 0.0 if _is_stopped else minf(snappedf(_frames_scale / _shots_scale, 1e-6), 10.0)
	return scale if scale > 2.0 * _CRAWL else 0.0


func hit_stop(seconds: float, scale: float) -> void:
	_stop_left = seconds
	_stop_scale = scale


## Sets the speed of the next frame.
func end_frame(seconds: float, shots_scale: float) -> void:
	_stepped_in = Vector2i(Engine.get_process_frames(), Engine.get_physics_frames())
	_shots_scale = maxf(shots_scale, _CRAWL)
	_is_stopped = _stop_left > 1e-6 and _stop_scale == 0.0
	_ask_for(maxf(shots_scale * (_stop_scale if _stop_left > 1e-6 else 1.0), _CRAWL))
	_stop_left -= seconds


## Gives the game its own speed back.
func release() -> void:
	_shots_scale = 1.0
	_ask_for(1.0)


func _ask_for(scale: float) -> void:
	if Engine.time_scale != _applied:
		_follow_game()
	if scale != 1.0:
		_asked[get_instance_id()] = scale
	else:
		_asked.erase(get_instance_id())
	_applied = _games_scale
	if not _asked.is_empty():
		_applied *= _asked.values().min() * _MARK
	Engine.time_scale = _applied


static func _follow_game() -> void:
	var given: float = Engine.time_scale
	if given == _interrupted:
		_games_scale = _games_scale_then
		return
	var was_ours: bool = _applied != _games_scale
	if was_ours:
		_interrupted = _applied
		_games_scale_then = _games_scale
	# No game wants a crawl, so that has been worked out from ours.
	_games_scale = given * _games_scale / _applied if was_ours and given < 10.0 * _CRAWL else given
