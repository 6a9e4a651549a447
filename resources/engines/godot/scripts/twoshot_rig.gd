@tool
class_name TwoshotRig
extends TwoshotAsset
## A rig: the player's own camera, or a view of a room.
