extends SceneTree
## Prints the poses of baked scenes, 120 times a second. It is given a count of them, and then the files.

@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func _initialize():
	await process_frame
	var given = Array(OS.get_cmdline_user_args()).slice(1)
	for index in range(1, given.size()):
		var scene = load(given[index]).instantiate()
		root.add_child(scene)
		var camera = scene.get_node("Cam")
		var player = scene.get_node("AnimationPlayer")
		player.play("shot")
		for sample in int(given[0]):
			player.seek(sample / 120.0, true)
			var line = "pose %d" % (index - 1)
			for vector in [camera.position * 100, -camera.basis.z, camera.basis.y]:
				line += " %.7f %.7f %.7f" % [vector.x, vector.z, vector.y]
			print(line, " ", camera.fov)
		scene.free()
	quit(0)
