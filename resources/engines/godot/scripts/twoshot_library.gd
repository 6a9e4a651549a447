class_name TwoshotLibrary
extends RefCounted
## Loads each asset into the runtime when it is first used, and again when its file changes. All cameras share them.

## The bones that the loaded shots are anchored on.
static var bones: PackedStringArray = []

## By file name: the text that was last read, and when.
static var _texts: Dictionary[String, String] = {}
static var _read_at: Dictionary[String, int] = {}
static var _usable: Dictionary[String, bool] = {}
static var _next_look: int = 0

var _runtime: Object
var _folder: String


func _init(runtime: Object) -> void:
	_runtime = runtime
	var script: Script = get_script()
	_folder = script.resource_path.get_base_dir().get_base_dir().path_join("assets")


## The runtime's name for an asset. It is empty for none, and for one that cannot be used.
func name_of(asset: TwoshotAsset) -> String:
	if asset == null:
		return ""
	if not _usable.has(asset.file):
		_load(asset.file)
	return asset.file if _usable[asset.file] else ""


## Twice a second, reads what an export has rewritten.
func follow_files() -> void:
	if Time.get_ticks_msec() < _next_look:
		return
	_next_look = Time.get_ticks_msec() + 500
	for file: String in _read_at.keys():
		var path: String = _folder.path_join(file)
		# The time is in whole seconds, so a file from the second of the last reading may be newer.
		if FileAccess.file_exists(path) and FileAccess.get_modified_time(path) >= _read_at[file]:
			_load(file)


func _load(file: String) -> void:
	var path: String = _folder.path_join(file)
	var is_first: bool = not _usable.has(file)
	_read_at[file] = int(Time.get_unix_time_from_system())
	if is_first:
		# Live Tune may have sent it already.
		_usable[file] = _runtime.call(&"has_asset", file)
	if not FileAccess.file_exists(path):
		var what: String = "An asset with no File" if file.is_empty() else path + " is missing, and"
		push_error("Twoshot: %s is done without. Export again, and use the resources that the export makes." % what)
		return
	var text: String = FileAccess.get_file_as_string(path)
	if not is_first and text == _texts.get(file):
		return
	_texts[file] = text
	if not (is_first and _usable[file]) and _runtime.call(&"load_asset", file, text.to_utf8_buffer()) == null:
		var outcome: String = "keeps the last good one" if _usable[file] else "does without it"
		push_error("Twoshot: the camera %s: %s" % [outcome, _runtime.call(&"get_error")])
		return
	_usable[file] = true
	_follow_references(text)


func _follow_references(text: String) -> void:
	for named: RegExMatch in RegEx.create_from_string(r'"([^"]+\.(lockon|rig|shot)\.json)"').search_all(text):
		if not _usable.has(named.get_string(1)):
			_load(named.get_string(1))
	for bone: RegExMatch in RegEx.create_from_string(r'"bone": "([^"]+)"').search_all(text):
		if not bones.has(bone.get_string(1)):
			bones.append(bone.get_string(1))
