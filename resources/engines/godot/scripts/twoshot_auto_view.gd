@tool
class_name TwoshotAutoView
extends TwoshotAsset
## An Auto Cinematic View, for a role in a paired action.
