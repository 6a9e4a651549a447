class_name TwoshotClock
extends RefCounted
## Shares Engine.time_scale between the game and the cameras' shots, and finds a frame's real seconds.
##
## What the game sets is its own speed. The engine runs at that, times the slowest that any camera asks for.

## Stands in for a full stop, since a delta of 0 would not say how long the frame was.
const _CRAWL: float = 1e-4

## By the instance id of each camera's clock.
static var _asked: Dictionary[int, float] = {}
static var _games_scale: float = 1.0
static var _applied: float = 1.0

var _frame: int = -1
## What the engine's scale was when this frame's delta was worked out, and this camera's shot's part in that.
var _frames_scale: float = Engine.time_scale
var _shots_scale: float = 1.0
var _stop_scale: float = 1.0
var _stop_left: float = 0.0
var _is_stopped: bool = false


## Call it before any node is processed, since those may change the scale.
func begin_frame() -> void:
	if _frame != Engine.get_process_frames():
		_frame = Engine.get_process_frames()
		_frames_scale = Engine.time_scale


## 0 while the game has stopped time itself, which is taken for a pause.
func real_seconds(delta: float) -> float:
	return delta / _frames_scale if _frames_scale > 0.0 else 0.0


## How fast the world ran in this frame, leaving out this camera's shots.
func games_scale() -> float:
	var scale: float = 0.0 if _is_stopped else minf(_frames_scale / _shots_scale, 10.0)
	return scale if scale > 2.0 * _CRAWL else 0.0


func hit_stop(seconds: float, scale: float) -> void:
	_stop_left = seconds
	_stop_scale = scale


## Sets the speed of the next frame.
func end_frame(seconds: float, shots_scale: float) -> void:
	_shots_scale = maxf(shots_scale, _CRAWL)
	_is_stopped = _stop_left > 1e-6 and _stop_scale == 0.0
	_ask_for(maxf(shots_scale * (_stop_scale if _stop_left > 1e-6 else 1.0), _CRAWL))
	_stop_left -= seconds


## Gives the game its own speed back.
func release() -> void:
	_shots_scale = 1.0
	_ask_for(1.0)


func _ask_for(scale: float) -> void:
	if scale != 1.0:
		_asked[get_instance_id()] = scale
	elif not _asked.erase(get_instance_id()):
		return
	if Engine.time_scale != _applied:
		_games_scale = Engine.time_scale
	var slowest: float = 1.0 if _asked.is_empty() else _asked.values().min()
	_applied = _games_scale * slowest
	Engine.time_scale = _applied
	if _asked.is_empty():
		_games_scale = _applied
