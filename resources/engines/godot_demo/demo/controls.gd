class_name DemoControls
extends RefCounted
## The demo's input actions. One that the project's Input Map already has is left as it is.

const HELP: Dictionary[String, String] = {
	"Move": "WASD, left stick",
	"Look": "Mouse after a click, arrows, right stick",
	"Lock on": "Tab, middle button, R3",
	"Switch": "Q and E, wheel, D-pad",
	"Strike": "J, left button, RB",
	"Dodge": "Space, B",
	"Sprint": "Shift, L3",
	"Finisher": "F, Y, near a locked enemy",
	"More": "R starts again, F3 readout, F1 hides this, Esc frees the mouse",
}


static func define() -> void:
	_add(&"move_left", [_key(KEY_A), _axis(JOY_AXIS_LEFT_X, -1)])
	_add(&"move_right", [_key(KEY_D), _axis(JOY_AXIS_LEFT_X, 1)])
	_add(&"move_ahead", [_key(KEY_W), _axis(JOY_AXIS_LEFT_Y, -1)])
	_add(&"move_back", [_key(KEY_S), _axis(JOY_AXIS_LEFT_Y, 1)])
	_add(&"look_left", [_key(KEY_LEFT), _axis(JOY_AXIS_RIGHT_X, -1)])
	_add(&"look_right", [_key(KEY_RIGHT), _axis(JOY_AXIS_RIGHT_X, 1)])
	_add(&"look_up", [_key(KEY_UP), _axis(JOY_AXIS_RIGHT_Y, -1)])
	_add(&"look_down", [_key(KEY_DOWN), _axis(JOY_AXIS_RIGHT_Y, 1)])
	_add(&"lock", [_key(KEY_TAB), _mouse(MOUSE_BUTTON_MIDDLE), _pad(JOY_BUTTON_RIGHT_STICK)])
	_add(&"switch_left", [_key(KEY_Q), _mouse(MOUSE_BUTTON_WHEEL_UP), _pad(JOY_BUTTON_DPAD_LEFT)])
	_add(&"switch_right", [_key(KEY_E), _mouse(MOUSE_BUTTON_WHEEL_DOWN), _pad(JOY_BUTTON_DPAD_RIGHT)])
	_add(&"strike", [_key(KEY_J), _mouse(MOUSE_BUTTON_LEFT), _pad(JOY_BUTTON_RIGHT_SHOULDER)])
	_add(&"dodge", [_key(KEY_SPACE), _pad(JOY_BUTTON_B)])
	_add(&"sprint", [_key(KEY_SHIFT), _pad(JOY_BUTTON_LEFT_STICK)])
	_add(&"finish", [_key(KEY_F), _pad(JOY_BUTTON_Y)])
	_add(&"restart", [_key(KEY_R), _pad(JOY_BUTTON_START)])
	_add(&"readout", [_key(KEY_F3)])
	_add(&"help", [_key(KEY_F1), _pad(JOY_BUTTON_BACK)])


static func _add(action: StringName, events: Array[InputEvent]) -> void:
	if not InputMap.has_action(action):
		InputMap.add_action(action)
		for event: InputEvent in events:
			# Any keyboard, mouse or pad.
			event.device = -1
			InputMap.action_add_event(action, event)


static func _key(key: Key) -> InputEvent:
	var event: InputEventKey = InputEventKey.new()
	event.physical_keycode = key
	return event


static func _mouse(button: MouseButton) -> InputEvent:
	var event: InputEventMouseButton = InputEventMouseButton.new()
	event.button_index = button
	return event


static func _pad(button: JoyButton) -> InputEvent:
	var event: InputEventJoypadButton = InputEventJoypadButton.new()
	event.button_index = button
	return event


static func _axis(axis: JoyAxis, way: float) -> InputEvent:
	var event: InputEventJoypadMotion = InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = way
	return event
