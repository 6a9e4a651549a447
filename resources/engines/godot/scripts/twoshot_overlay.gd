class_name TwoshotOverlay
extends Control
## Draws a camera's lock markers, letterbox and fade to black.

enum Style { DIAMOND, DOT, RING, BRACKETS }

var marker_colour: Color = Color.WHITE

var _markers: Array[Dictionary] = []
var _letterbox: float = 0.0
var _fade: float = 0.0


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	set_anchors_preset(PRESET_FULL_RECT)


## Each marker is a TwoshotMarker of the runtime's, as a dictionary.
func show_frame(markers: Array[Dictionary], letterbox: float, fade: float) -> void:
	if markers.is_empty() and _markers.is_empty() and letterbox == _letterbox and fade == _fade:
		return
	_markers = markers
	_letterbox = letterbox
	_fade = fade
	queue_redraw()


func _draw() -> void:
	for marker: Dictionary in _markers:
		if marker["is_ahead"]:
			_draw_marker(marker)
	if _letterbox > 0.0:
		var bar: Vector2 = Vector2(size.x, size.y * _letterbox)
		draw_rect(Rect2(Vector2.ZERO, bar), Color.BLACK)
		draw_rect(Rect2(Vector2(0, size.y - bar.y), bar), Color.BLACK)
	if _fade > 0.0:
		draw_rect(Rect2(Vector2.ZERO, size), Color(Color.BLACK, _fade))


func _draw_marker(marker: Dictionary) -> void:
	var spot: Vector2 = marker["spot"]
	var height: float = marker["height"]
	var opacity: float = marker["opacity"]
	var style: Style = marker["style"]
	var centre: Vector2 = size * Vector2(0.5 + spot.x, 0.5 - spot.y)
	var half: float = height * size.y / 2.0
	# A dark edge beneath keeps it clear on a bright level.
	_draw_shape(style, centre, half, Color(Color.BLACK, opacity * 0.5), 4.0)
	_draw_shape(style, centre, half, Color(marker_colour, marker_colour.a * opacity), 2.0)


func _draw_shape(style: Style, centre: Vector2, half: float, colour: Color, width: float) -> void:
	match style:
		Style.DOT:
			draw_circle(centre, half + width / 2.0 - 1.0, colour, true, -1.0, true)
		Style.RING:
			draw_circle(centre, half, colour, false, width, true)
		Style.DIAMOND:
			var corners: PackedVector2Array = []
			for way: Vector2 in [Vector2.UP, Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT, Vector2.UP]:
				corners.append(centre + way * half)
			draw_polyline(corners, colour, width, true)
		Style.BRACKETS:
			for corner: Vector2 in [Vector2(1, 1), Vector2(1, -1), Vector2(-1, 1), Vector2(-1, -1)]:
				var bend: PackedVector2Array = []
				for along: Vector2 in [Vector2(0.45, 1), Vector2.ONE, Vector2(1, 0.45)]:
					bend.append(centre + corner * along * half)
				draw_polyline(bend, colour, width, true)
