extends Node3D
## The demo's words on screen, the mouse, and starting again.

@export var camera: TwoshotCamera
@export var player: DemoPlayer

var _help: Label
var _readout: Label
var _prompt: Label


func _init() -> void:
	DemoControls.define()


func _ready() -> void:
	_help = _label(Control.PRESET_BOTTOM_LEFT, 14)
	_help.tab_stops = [76.0]
	for what: String in DemoControls.HELP:
		_help.text += ("" if _help.text.is_empty() else "\n") + what + "\t" + DemoControls.HELP[what]
	_readout = _label(Control.PRESET_TOP_LEFT, 14)
	_readout.visible = false
	_prompt = _label(Control.PRESET_CENTER_BOTTOM, 22)
	for volume: TwoshotVolume in get_tree().get_nodes_in_group(TwoshotVolume.GROUP):
		_mark(volume)


func _process(_delta: float) -> void:
	_help.modulate.a = 0.0 if camera.frame.shows_shot else 0.85
	_prompt.text = "F or Y: Finisher" if _help.visible and player.can_finish() != null else ""
	if _readout.visible:
		_readout.text = camera.get_readout()


func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed() and Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
		get_viewport().set_input_as_handled()
	elif event is InputEventKey and event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event.is_action_pressed(&"help"):
		_help.visible = not _help.visible
	elif event.is_action_pressed(&"readout"):
		_readout.visible = not _readout.visible
	elif event.is_action_pressed(&"restart"):
		get_tree().reload_current_scene.call_deferred()


## A glowing kerb round it shows where the camera will change.
func _mark(volume: TwoshotVolume) -> void:
	var is_box: bool = volume.shape == TwoshotVolume.Shape.BOX
	var corners: int = 4 if is_box else 64
	var reach: Vector3 = volume.size / sqrt(2.0) if is_box else Vector3.ONE * volume.radius
	var kerb: ImmediateMesh = ImmediateMesh.new()
	var glow: StandardMaterial3D = StandardMaterial3D.new()
	glow.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	glow.cull_mode = BaseMaterial3D.CULL_DISABLED
	glow.albedo_color = Color(0.75, 0.45, 0.95)
	kerb.surface_begin(Mesh.PRIMITIVE_TRIANGLE_STRIP, glow)
	for corner: int in corners + 1:
		var angle: float = TAU * (corner + 0.5) / corners
		for height: float in [0.02, 0.08]:
			kerb.surface_add_vertex(Vector3(cos(angle) * reach.x, height, sin(angle) * reach.z))
	kerb.surface_end()
	var drawn: MeshInstance3D = MeshInstance3D.new()
	drawn.mesh = kerb
	volume.add_child(drawn)
	drawn.global_position.y = player.global_position.y


func _label(corner: Control.LayoutPreset, font_size: int) -> Label:
	var label: Label = Label.new()
	label.label_settings = LabelSettings.new()
	label.label_settings.font_size = font_size
	label.label_settings.line_spacing = 0.0
	label.label_settings.outline_size = 4
	label.label_settings.outline_color = Color(0, 0, 0, 0.8)
	add_child(label)
	label.set_anchors_and_offsets_preset(corner, Control.PRESET_MODE_MINSIZE, 16)
	label.grow_vertical = Control.GROW_DIRECTION_END if corner == Control.PRESET_TOP_LEFT else Control.GROW_DIRECTION_BEGIN
	if corner == Control.PRESET_CENTER_BOTTOM:
		label.grow_horizontal = Control.GROW_DIRECTION_BOTH
	return label
