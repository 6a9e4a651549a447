extends SceneTree
## Compiles every script of the project with warnings as errors.


func _initialize() -> void:
	for setting: Dictionary in ProjectSettings.get_property_list():
		var key: String = setting["name"]
		if key.begins_with("debug/gdscript/warnings/") and is_same(ProjectSettings.get_setting(key), 1):
			ProjectSettings.set_setting(key, 2)
	# The compiler takes up the settings between frames.
	await process_frame
	await process_frame
	var faults: int = 0
	for folder: String in ["res://addons/twoshot/scripts", "res://demo", "res://tests"]:
		for file: String in DirAccess.get_files_at(folder):
			if file.ends_with(".gd") and file != "lint.gd":
				var script: GDScript = load(folder.path_join(file))
				faults += 0 if script != null and script.reload(true) == OK else 1
	quit(mini(faults, 1))
