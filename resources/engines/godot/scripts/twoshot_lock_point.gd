@tool
class_name TwoshotLockPoint
extends Marker3D
## A place that can be locked besides its actor's frame point. Make it a child of a [TwoshotActor].

## If the actor has a bone of this name, the point follows that.
@export var bone: String = ""


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_parent() is TwoshotActor else ["It does nothing unless it is a child of a TwoshotActor."]
