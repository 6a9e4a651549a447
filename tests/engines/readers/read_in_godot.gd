extends SceneTree


func _init():
	var given = Array(OS.get_cmdline_args())
	given = given.slice(given.find("--samples") + 1, given.size() - 1)
	for index in range(1, given.size()):
		var scene = load(given[index]).instance()
		root.add_child(scene)
		var camera = scene.get_node("Cam")
		var player = scene.get_node("AnimationPlayer")
		assert(camera.keep_aspect == Camera.KEEP_WIDTH)
		var at_rest = camera.transform
		player.play("shot")
		player.seek(0, true)
		if not at_rest.is_equal_approx(camera.transform):
			continue
		for sample in range(int(given[0])):
			player.seek(sample / 120.0, true)
			var place = camera.transform
			var line = "pose %d" % (index - 1)
			for vector in [place.origin * 100, -place.basis.z, place.basis.y]:
				line += " %.7f %.7f %.7f" % [vector.x, vector.z, vector.y]
			print(line, " ", camera.fov)
		scene.free()
	quit(0)
