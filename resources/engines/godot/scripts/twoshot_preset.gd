@tool
class_name TwoshotPreset
extends TwoshotAsset
## A lock-on preset: how a lock frames the player and the target.
