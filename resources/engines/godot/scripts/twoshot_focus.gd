class_name TwoshotFocus
extends RefCounted
## Gives a camera the depth of field of a real lens, as nearly as Godot's blur can, and takes it away again.

const _SENSOR: float = 0.036
## The blur that still counts as sharp, as a fraction of the picture's width.
const _SHARP: float = 1.0 / 1500.0

## The Compatibility renderer has no such blur.
var _can_blur: bool = RenderingServer.get_current_rendering_method() != "gl_compatibility"
var _blurring: CameraAttributesPractical
var _games_own: CameraAttributes


func apply(camera: Camera3D, frame: TwoshotFrame, is_wanted: bool) -> void:
	if frame.aperture <= 0.0 or not is_wanted or not _can_blur:
		if _blurring != null:
			camera.attributes = _games_own
			_blurring = null
		return
	if _blurring == null:
		_games_own = camera.attributes
		# The exposure stays the game's.
		var in_force: CameraAttributes = _games_own if _games_own != null else camera.get_world_3d().camera_attributes
		_blurring = in_force.duplicate() if in_force is CameraAttributesPractical else CameraAttributesPractical.new()
		_blurring.dof_blur_far_enabled = true
		_blurring.dof_blur_near_enabled = true
		camera.attributes = _blurring
	var focal: float = _SENSOR / 2.0 / tan(deg_to_rad(frame.horizontal_fov) / 2.0)
	var focus: float = maxf(frame.focus_distance, 2.0 * focal)
	# Something at a distance d is blurred by this times |1 - focus / d|.
	var at_infinity: float = focal * focal / (frame.aperture * (focus - focal) * _SENSOR)
	var slack: float = _SHARP / at_infinity
	_blurring.dof_blur_near_distance = focus / (1.0 + slack)
	_blurring.dof_blur_near_transition = _blurring.dof_blur_near_distance / 2.0
	_blurring.dof_blur_far_distance = focus / maxf(1.0 - slack, 0.001)
	_blurring.dof_blur_far_transition = _blurring.dof_blur_far_distance * 2.0
	# Godot's amount is a radius, in units of 64 pixels.
	_blurring.dof_blur_amount = minf(at_infinity * camera.get_viewport().get_visible_rect().size.x / 128.0, 1.0)
