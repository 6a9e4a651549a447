class_name TwoshotFrame
extends RefCounted
## What a camera's last step gave, in Godot's axes and metres.

enum Phase { FREE, LOCKING_ON, LOCKED, LETTING_GO }
## How the preset asks the player's character to turn.
enum Facing { AS_USUAL, MOVEMENT, AIM, TARGET }

var position: Vector3
var rotation: Quaternion
## In degrees.
var vertical_fov: float = 60.0
var horizontal_fov: float = 90.0
var near: float = 0.1
var focus_distance: float = 3.0
## The f-number on a sensor 36 mm wide, or 0 for no depth of field.
var aperture: float
var phase: Phase
## The instance id of the locked [TwoshotActor], or 0.
var target_id: int
var shows_shot: bool
## The handle of the shot that shows, or 0.
var shot: int
var is_cut: bool
## How fast shots ask the world to run.
var time_scale: float = 1.0
## Level, and of length 1: the way to move the player when the stick is pushed ahead.
var aim: Vector3 = Vector3.FORWARD
## In degrees, for shooting.
var aim_pitch: float
var facing: Facing
## The way to turn, for [constant AIM] and [constant TARGET].
var facing_direction: Vector3 = Vector3.FORWARD
## Each from 0 to 1.
var player_fade: float
var screen_fade: float
## The height of each black bar, as a fraction of the picture's.
var letterbox: float
var marker_count: int
var event_count: int
var shot_event_count: int
