@tool
class_name TwoshotCamera
extends Camera3D
## The camera that was authored in Twoshot. Give it a player, a rig and a preset, and call it from your input code.

## With the target that was taken or left, which is null if it has been freed, and the name of the preset's hook.
signal lock_changed(change: LockChange, actor: TwoshotActor, hook: String)
## The preset's Effects ask for a sound or a rumble.
signal cue(cue_name: String, strength: float)
## A shot has passed a marker. After a skip, open the gate but play no sound.
signal shot_marker(marker_name: String, was_skipped: bool)
## The picture has cut. Within a sequence, the name is that of the next block.
signal cut(block_name: String)
## No shot shows any longer.
signal shots_ended
## With the members of the runtime's TwoshotTraceReport.
signal trace_ended(report: Dictionary)

enum LockChange { LOCKED, SWITCHED, LET_GO, BROKEN, LOST }
enum Towards { LEFT, RIGHT, UP, DOWN }

## The runtime's number for Godot's axes and units.
const ENGINE: int = 2
const _NO_LIBRARY: String = (
	"The library in the add-on's libraries folder is missing or is not for this system, so the camera only follows "
	+ "the player. Export again, or build it as the add-on's README.md says."
)

@export var player: TwoshotActor:
	set(value):
		player = value
		update_configuration_warnings()
## With none, the default rig.
@export var rig: TwoshotRig
@export var preset: TwoshotPreset:
	set(value):
		preset = value
		update_configuration_warnings()
@export_range(-1000, 1000) var preset_priority: float = 10.0
## The ground and the walls. Actors' own colliders are left out.
@export_flags_3d_physics var level_layers: int = 1
## Moving props, which only a rig that counts them avoids.
@export_flags_3d_physics var prop_layers: int = 0
## A lift, a deck or a planet that the player stands on, and that carries the camera along.
@export var frame_of_reference: Node3D

@export_group("What it also does")
@export var draws_markers: bool = true
@export var marker_colour: Color = Color.WHITE
@export var draws_letterbox_and_fade: bool = true
@export var fades_player: bool = true
@export var sets_depth_of_field: bool = true
## Lets shots and [method hit_stop] slow the world.
@export var sets_time_scale: bool = true

@export_group("Testing")
## Lets Twoshot tune and record the running game. A release build leaves it out.
@export var live_tune: bool = false
## TWOSHOT_LIVE_PORT in the environment takes its place, as it does in Twoshot.
@export var live_tune_port: int = 27820
## Plays this in place of the game, and prints how well the camera agreed with Twoshot.
@export_file("*.trace.json") var trace: String = ""

## The player's steering in degrees a second: x turns right and y looks up.
var look: Vector2 = Vector2.ZERO
## More members of the runtime's TwoshotInput, such as zoom, pan_right, lens_offset and motion_scale.
var input: Dictionary = {}
var frame: TwoshotFrame = TwoshotFrame.new()
## Null with no lock.
var target: TwoshotActor:
	get:
		return instance_from_id(frame.target_id) as TwoshotActor if frame.target_id != 0 else null

var _runtime: Object
var _library: TwoshotLibrary
var _scene: TwoshotScene
var _clock: TwoshotClock
var _fade: TwoshotFade
var _focus: TwoshotFocus
var _overlay: TwoshotOverlay
var _turned: Vector2 = Vector2.ZERO
## What the runtime was last given as the rig, the preset and its priority.
var _base: Array = []
var _complaint: String = ""
var _is_tuning: bool = false
var _is_tracing: bool = false
## Physics that has a thread of its own can be asked only during its own frames.
var _steps_with_physics: bool = ProjectSettings.get_setting("physics/3d/run_on_separate_thread")
## Not set in _init, which a script that extends this one would replace.
var _is_in_game: bool = not Engine.is_editor_hint() and _set_up()


## A point of Godot's as the runtime has it: in centimetres, with Z up.
static func to_runtime(point: Vector3) -> Vector3:
	return Vector3(point.x, point.z, point.y) * 100.0


static func from_runtime(point: Vector3) -> Vector3:
	return Vector3(point.x, point.z, point.y) / 100.0


## Not _ready and _process, so that a script which extends this one may have those.
func _notification(what: int) -> void:
	if not _is_in_game:
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			_enter()
		NOTIFICATION_EXIT_TREE:
			_leave()
		NOTIFICATION_PAUSED:
			_clock.release()
		NOTIFICATION_PROCESS:
			if not _steps_with_physics:
				step(get_process_delta_time())
		NOTIFICATION_PHYSICS_PROCESS:
			if _steps_with_physics:
				step(get_physics_process_delta_time())


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = []
	if not ClassDB.class_exists(&"TwoshotRuntime"):
		warnings.append(_NO_LIBRARY)
	if player == null and trace.is_empty():
		warnings.append("It has no Player. Add a TwoshotActor to the player's character, and choose it here.")
	if preset == null:
		warnings.append("It has no Preset, so a lock only turns to look. Drag one in from the add-on's presets folder.")
	if level_layers == 0:
		warnings.append("No Level Layers are ticked, so it passes through walls.")
	if attributes is CameraAttributesPhysical:
		warnings.append("Physical attributes set the lens themselves. Use CameraAttributesPractical.")
	return warnings


func toggle_lock() -> void:
	ask(&"camera_toggle_lock")


## [param point] is 0 for their frame point, or counts their lock points from 1.
func lock_on(actor: TwoshotActor, point: int = 0) -> void:
	ask(&"camera_lock_on_point", [actor, point])


func cycle_target(way: Towards) -> void:
	ask(&"camera_cycle_target", [way])


func let_go() -> void:
	ask(&"camera_let_go")


func push_preset(pushed: TwoshotPreset, priority: float = 40.0) -> void:
	if _can_use(pushed, "push_preset"):
		ask(&"camera_push_preset", [pushed.file, pushed, priority])


func pop_preset(pushed: TwoshotPreset) -> void:
	if _can_use(pushed, "pop_preset"):
		ask(&"camera_pop_preset", [pushed.file])


## Plays from where the player stands, and gives a handle, or 0 if it cannot. With no actor, the target is whoever is
## locked. [param options] are members of the runtime's TwoshotShotOptions.
func play_shot(shot: TwoshotShot, actor: TwoshotActor = null, options: Dictionary = {}) -> int:
	if not _can_use(shot, "play_shot"):
		return 0
	var whole: Dictionary = ask(&"shot_options_of", [shot])
	whole.merge({"reference_actor": player, "follows_actor": false}, true)
	if actor != null:
		whole["roles"] = [{"name": "target", "actor": actor}]
	whole.merge(options, true)
	return _handle_from(ask(&"camera_play_shot", [shot, whole]))


## Cuts out of a shot, or out of every one for 0.
func skip_shot(handle: int = 0) -> void:
	ask(&"camera_skip_shot", [handle])


## Shows a rig's view until it is ended. [param options] are members of the runtime's TwoshotViewOptions.
func show_view(view: TwoshotRig, options: Dictionary = {}) -> int:
	return _handle_from(ask(&"camera_show_view", [view, options])) if _can_use(view, "show_view") else 0


## Ends a shot, a view, or anything else that has a handle.
func end(handle: int) -> void:
	ask(&"camera_end", [handle])


## Such as State.Sprinting, for the rig's states.
func add_tag(tag: String) -> void:
	ask(&"camera_add_tag", [tag])


func remove_tag(tag: String) -> void:
	ask(&"camera_remove_tag", [tag])


func swap_shoulder() -> void:
	ask(&"camera_swap_shoulder")


## From 0 to 1, for the rig's Shake modifiers.
func add_trauma(trauma: float) -> void:
	ask(&"camera_add_trauma", [trauma])


## Cuts to rest at the player's new place, with the heading turned right by so many degrees.
func teleport(turn: float = 0.0) -> void:
	ask(&"camera_teleport", [turn])


## Steers by so many degrees, as a mouse does: x turns right and y looks up.
func turn_by(degrees: Vector2) -> void:
	_turned += degrees


## Runs the world at [param speed] for so many real seconds.
func hit_stop(seconds: float, speed: float = 0.0) -> void:
	_clock.hit_stop(seconds, clampf(speed, 0.0, 1.0))


## The lines that Twoshot shows over its picture.
func get_readout() -> String:
	return _runtime.call(&"camera_get_readout") if _runtime != null else _NO_LIBRARY


## Calls a function of twoshot.h, named without its prefix, in the runtime's own axes and centimetres. Leave out the
## camera, the library and whatever it writes to: that is returned, or else true. A struct is a dictionary, and assets
## and actors stand for themselves. A refusal is reported, and gives null.
func ask(function: StringName, arguments: Array = []) -> Variant:
	if _runtime == null:
		return null
	if not _runtime.has_method(function):
		push_error("Twoshot: %s is not a function of the runtime." % function)
		return null
	var plain: Array = _for_runtime(arguments)
	var result: Variant = _runtime.callv(function, plain)
	var error: String = _runtime.call(&"get_error")
	if result == null and not error.is_empty():
		push_error("Twoshot: %s: %s" % [function, error])
	return result


## Moves the camera on by one frame. It does so by itself, unless its processing is turned off.
func step(delta: float) -> void:
	if _is_tracing:
		_step_trace()
	elif not is_instance_valid(player) or not player.is_inside_tree():
		_complain("%s has no player, or they have been freed. It holds still until it is given one." % name)
		_give_up_shots_and_lock()
	elif _runtime == null:
		_complain(_NO_LIBRARY)
		_follow_plainly()
	else:
		_step_game(_clock.real_seconds(delta))


func _set_up() -> bool:
	_clock = TwoshotClock.new()
	_fade = TwoshotFade.new()
	_focus = TwoshotFocus.new()
	_overlay = TwoshotOverlay.new()
	var layer: CanvasLayer = CanvasLayer.new()
	# Beneath the game's own HUD, so that subtitles show on the bars.
	layer.layer = -1
	layer.add_child(_overlay)
	add_child(layer, false, INTERNAL_MODE_BACK)
	_start_runtime()
	return true


func _start_runtime() -> void:
	if ClassDB.class_exists(&"TwoshotRuntime"):
		_runtime = ClassDB.instantiate(&"TwoshotRuntime")
		_library = TwoshotLibrary.new(_runtime)
		_scene = TwoshotScene.new(_runtime, _library)
		_base = []
		_is_tuning = false


func _enter() -> void:
	# It comes after whatever moves the actors, and is placed afresh in each frame.
	process_priority = maxi(process_priority, 1000)
	process_physics_priority = maxi(process_physics_priority, 1000)
	top_level = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	set_process(true)
	set_physics_process(_steps_with_physics)
	_clock.begin_frame()
	get_tree().physics_frame.connect(_clock.begin_frame)
	get_tree().process_frame.connect(_clock.begin_frame)
	get_tree().node_added.connect(_notice)
	get_tree().node_removed.connect(_notice)
	if _runtime != null and not trace.is_empty():
		if FileAccess.file_exists(trace):
			_is_tracing = ask(&"load_trace", [trace, FileAccess.get_file_as_bytes(trace)]) != null
		else:
			push_error("Twoshot: the trace %s is missing." % trace)
	_notice(self)


func _leave() -> void:
	get_tree().physics_frame.disconnect(_clock.begin_frame)
	get_tree().process_frame.disconnect(_clock.begin_frame)
	get_tree().node_added.disconnect(_notice)
	get_tree().node_removed.disconnect(_notice)
	_clock.release()
	_fade.apply(null, 0.0)


func _notice(node: Node) -> void:
	if _scene != null:
		_scene.notice(node)


func _step_game(seconds: float) -> void:
	if OS.is_debug_build():
		_library.follow_files()
		if live_tune and not _is_tuning:
			_is_tuning = true
			var chosen: String = OS.get_environment("TWOSHOT_LIVE_PORT")
			_runtime.call(&"start_live_tune", chosen.to_int() if chosen.to_int() > 0 else live_tune_port)
	_send_base()
	if _scene.level.layers != level_layers:
		_scene.level.layers = level_layers
	_scene.level.prop_layers = prop_layers
	_scene.send(self, player, frame_of_reference if is_instance_valid(frame_of_reference) else null)

	var steering: Vector2 = look + (_turned / seconds if seconds > 0.0 else Vector2.ZERO)
	_turned = Vector2.ZERO
	var picture: Vector2 = get_viewport().get_visible_rect().size
	input[&"aspect"] = clampf(picture.x / maxf(picture.y, 1.0), 0.1, 10.0)
	input[&"look_right"] = steering.x
	input[&"look_up"] = steering.y
	input[&"time_scale"] = _clock.games_scale()
	var showed_shot: bool = frame.shows_shot
	var error: String = _runtime.call(&"step", seconds, input, _scene.level, frame)
	_complain(error)
	if _scene.has_reference():
		frame.aim = _scene.to_world(frame.aim)
		frame.facing_direction = _scene.to_world(frame.facing_direction)

	_show_frame()
	_fade.apply(player.get_character(), frame.player_fade if fades_player and current else 0.0)
	if sets_time_scale:
		_clock.end_frame(seconds, frame.time_scale)
	else:
		_clock.release()
	_announce(showed_shot)


## With no player nothing is stepped, so these would never end by themselves.
func _give_up_shots_and_lock() -> void:
	_clock.release()
	var showed_shot: bool = frame.shows_shot
	var locked: TwoshotActor = target
	if not showed_shot and frame.target_id == 0:
		return
	ask(&"camera_skip_shot", [0])
	let_go()
	frame = TwoshotFrame.new()
	_overlay.show_frame([], 0.0, 0.0)
	_focus.apply(self, frame, false)
	if locked != null:
		lock_changed.emit(LockChange.BROKEN, locked, "")
	if showed_shot:
		shots_ended.emit()


## One that is there and cannot be used has been reported already.
func _can_use(asset: TwoshotAsset, function: String) -> bool:
	if asset == null:
		push_error("Twoshot: %s was given no asset. Drag one into the inspector from the add-on's folders." % function)
	return _runtime != null and not _library.name_of(asset).is_empty()


func _send_base() -> void:
	var base: Array = [_library.name_of(rig), _library.name_of(preset), preset_priority]
	if base != _base:
		_base = base
		ask(&"camera_set_rig", [base[0]])
		ask(&"camera_set_preset", [base[1]])
		ask(&"camera_set_preset_priority", [base[2]])


func _step_trace() -> void:
	if not _runtime.call(&"step_trace", frame):
		_is_tracing = false
		var report: Dictionary = ask(&"compare_trace")
		print(
			(
				"Twoshot: %s: %d of %d steps, off by at most %.4f cm, %.4f degrees and %.4f degrees of lens"
				% [
					trace,
					report["compared_count"],
					report["step_count"],
					report["worst_distance"],
					report["worst_angle"],
					report["worst_lens"]
				]
			)
		)
		_start_runtime()
		trace_ended.emit(report)
		return
	_show_frame()
	# What is compared is what is drawn.
	var drawn: Transform3D = get_camera_transform()
	var lens: float = rad_to_deg(2.0 * atan(1.0 / get_camera_projection().y.y))
	_runtime.call(&"compare_trace", drawn.origin, drawn.basis.get_rotation_quaternion(), lens)


func _show_frame() -> void:
	global_transform = Transform3D(Basis(frame.rotation), frame.position)
	keep_aspect = KEEP_HEIGHT
	set_perspective(frame.vertical_fov, frame.near, far)
	_focus.apply(self, frame, sets_depth_of_field)
	var markers: Array[Dictionary] = []
	for index: int in frame.marker_count if draws_markers and current else 0:
		markers.append(_runtime.call(&"camera_get_marker", index))
	var covers: float = 1.0 if draws_letterbox_and_fade and current else 0.0
	_overlay.marker_colour = marker_colour
	_overlay.show_frame(markers, frame.letterbox * covers, frame.screen_fade * covers)


func _announce(showed_shot: bool) -> void:
	for index: int in frame.event_count:
		var event: Dictionary = _runtime.call(&"camera_get_event", index)
		var id: int = event["actor"]
		if not is_instance_id_valid(id) and OS.is_debug_build():
			print("Twoshot: the target has been freed, so the lock ends.")
		lock_changed.emit(event["kind"], instance_from_id(id) as TwoshotActor, event["hook"])
		if event["cue"] != "":
			cue.emit(event["cue"], event["cue_strength"])
	var has_cut: bool = false
	for index: int in frame.shot_event_count:
		var event: Dictionary = _runtime.call(&"camera_get_shot_event", index)
		if event["kind"] == 0:
			shot_marker.emit(event["name"], event["was_skipped"] != 0)
		else:
			has_cut = true
			cut.emit(event["name"])
	if frame.is_cut and not has_cut:
		cut.emit("")
	if showed_shot and not frame.shows_shot:
		shots_ended.emit()


## Once for each cause, and not in every frame.
func _complain(words: String) -> void:
	if words != _complaint and not words.is_empty():
		push_warning("Twoshot: " + words)
	_complaint = words


func _follow_plainly() -> void:
	var point: Vector3 = player.get_global_transform_interpolated().origin + Vector3.UP * player.frame_height
	look_at_from_position(point - frame.aim * 3.5 + Vector3.UP, point)


func _handle_from(result: Variant) -> int:
	return 0 if result == null else result


func _for_runtime(value: Variant) -> Variant:
	if typeof(value) == TYPE_OBJECT:
		if not is_instance_valid(value):
			return null
		var object: Object = value
		if object is TwoshotAsset:
			return _library.name_of(object as TwoshotAsset)
		return object.get_instance_id()
	if value is Array:
		var list: Array = value
		return list.map(_for_runtime)
	if value is Dictionary:
		var plain: Dictionary = {}
		for key: Variant in value:
			plain[key] = _for_runtime(value[key])
		return plain
	return value
