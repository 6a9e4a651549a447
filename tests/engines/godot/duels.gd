extends "case.gd"
## Plays the duels of duels.json in the demo's level, with a TwoshotCamera and a SpringArm3D side by side.

@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func play():
	root.size = Vector2i(1280, 720)
	root.add_child(load("res://demo/level.tscn").instantiate())
	var given = JSON.parse_string(FileAccess.get_file_as_string("res://duels.json"))
	var result = {"twoshot": [], "arm": [], "twoshotMicroseconds": 0, "armMicroseconds": 0}
	for duel in given.duels:
		await play_duel(given.setup, duel, result)
	FileAccess.open("res://poses.json", FileAccess.WRITE).store_string(JSON.stringify(result))


func play_duel(setup, rows, result):
	var scene = Node3D.new()
	root.add_child(scene)
	var actors = [add_fighter(scene, Vector3.ZERO, setup + "player.tscn"), add_fighter(scene, Vector3.ZERO, setup + "enemy.tscn")]
	var camera = load(ADD_ON + setup + "camera.tscn").instantiate()
	camera.player = actors[0]
	scene.add_child(camera)
	camera.set_process(false)

	var arm = SpringArm3D.new()
	var arms_camera = Camera3D.new()
	arm.spring_length = 3.8
	arm.shape = SphereShape3D.new()
	arm.shape.radius = 0.12
	arm.add_child(arms_camera)
	for actor in actors:
		actor.get_parent().physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
		arm.add_excluded_object(actor.get_parent().get_rid())
	scene.add_child(arm)
	arm.set_physics_process_internal(false)

	for row in rows:
		for index in 2:
			var feet = Vector3(row[4 * index], row[4 * index + 1], row[4 * index + 2])
			actors[index].get_parent().position = TwoshotCamera.from_runtime(feet)
			actors[index].get_parent().rotation_degrees.y = -90 - row[4 * index + 3]
		if row[8] > 0:
			camera.lock_on(actors[1])
		await process_frame
		var start = Time.get_ticks_usec()
		camera.step(1 / 60.0)
		var middle = Time.get_ticks_usec()
		var target = actors[1].global_position + Vector3.UP * actors[1].frame_height
		arm.look_at_from_position(actors[0].global_position + Vector3.UP * 1.9, target + Vector3(0.001, 0, 0))
		arm.notification(Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS)
		arms_camera.look_at(target)
		result.armMicroseconds += Time.get_ticks_usec() - middle
		result.twoshotMicroseconds += middle - start
		result.twoshot.append(pose_of(camera, camera.frame.horizontal_fov))
		result.arm.append(pose_of(arms_camera, 75))
	scene.free()


func pose_of(camera, lens):
	var place = TwoshotCamera.to_runtime(camera.global_position)
	var turn = camera.global_rotation_degrees
	return [place.x, place.y, place.z, turn.x, -90 - turn.y, -turn.z, lens]
