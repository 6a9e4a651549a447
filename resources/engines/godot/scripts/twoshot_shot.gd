@tool
class_name TwoshotShot
extends TwoshotAsset
## A camera shot, or a sequence of them.
