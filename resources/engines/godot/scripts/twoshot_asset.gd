@tool
class_name TwoshotAsset
extends Resource
## Stands for one of the files in the add-on's assets folder. An export makes these.

## Such as duel.lockon.json.
@export var file: String = ""
