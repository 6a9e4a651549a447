extends "case.gd"
## The project has been exported with the assets that godot_test.cpp writes.

@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")

var scene
var player
var enemy
var camera


## The player faces the enemy, six metres along -Z.
func stage(parent = root):
	root.size = Vector2i(1280, 720)
	scene = Node3D.new()
	parent.add_child(scene)
	add_box(scene, Vector3(0, -0.5, 0), Vector3(200, 1, 200))
	player = add_fighter(scene, Vector3.ZERO)
	enemy = add_fighter(scene, Vector3(0, 0, -6))
	camera = add_camera(scene, player)


func add_camera(parent, whose):
	var added = TwoshotCamera.new()
	added.player = whose
	added.preset = asset("presets/still")
	parent.add_child(added)
	return added


func asset(path):
	return load(ADD_ON + path + ".tres")


func shot_time():
	return camera.ask(&"get_frame").shot_time


func check_spots(which, one, other):
	var side = -1 if which.ask(&"get_frame").is_mirrored else 1
	var spots = [spot_of(which, one.global_position + Vector3.UP * 1.3), spot_of(which, other.global_position + Vector3.UP * 1.3)]
	check_near(spots[0].distance_to(Vector2(-0.15 * side, -0.12)), 0, 0.001, "the player's distance from their spot")
	check_near(spots[1].distance_to(Vector2(0.1 * side, 0.04)), 0, 0.001, "the target's distance from their spot")


func a_lock_frames_both_though_they_have_colliders():
	stage()
	var heard = []
	camera.lock_changed.connect(func(change, actor, hook): heard.append([change, actor, hook]))
	camera.toggle_lock()
	await frames(300)
	check_spots(camera, player, enemy)
	check_near(camera.global_position.distance_to(Vector3(0, 1.3, 0)), 3.8, 0.01, "the arm")
	check(camera.target == enemy and heard == [[TwoshotCamera.LockChange.LOCKED, enemy, "Drawn"]], heard)
	check(camera.get("_overlay").get("_markers").size() == 1, "the target is marked")


func a_wall_stops_it_and_the_player_fades():
	stage()
	camera.rig = asset("rigs/rigid")
	var wall = add_box(scene, Vector3(0, 2, 1), Vector3(20, 6, 1))
	await frames(60)
	check(camera.global_position.z > 0.2 and camera.global_position.z < 0.5, camera.global_position)
	var mesh = player.get_parent().get_node("Mesh")
	var is_faded = func(): return mesh.transparency > 0 or mesh.get_surface_override_material(0) != null
	check(camera.frame.player_fade > 0.3 and is_faded.call(), "the player fades")
	wall.free()
	await frames(300)
	check(camera.global_position.z > 3 and not is_faded.call(), "the player is as they were")


func a_shot_has_markers_cuts_bars_and_its_own_time():
	stage()
	var heard = []
	camera.shot_marker.connect(func(marker, _skipped): heard.append(marker))
	camera.cut.connect(func(_block): heard.append("cut"))
	camera.shots_ended.connect(func(): heard.append("ended"))
	await frames(2)
	heard.clear()
	check(camera.play_shot(asset("shots/slow")) > 0, "it has a handle")
	await frames(90)
	check_near(shot_time(), 89 / 60.0, 1e-4, "the shot's time")
	check_near(Engine.time_scale, 0.25, 1e-6, "the world's speed")
	check_near(camera.get("_overlay").get("_letterbox"), camera.frame.letterbox, 0, "the bars")
	check(camera.frame.letterbox > 0.05, "there are bars")
	await frames(200)
	check(heard.filter(func(what): return what != "cut") == ["Impact", "ended"] and heard.has("cut"), heard)
	check(Engine.time_scale == 1, "the world has its speed back")


func a_pause_holds():
	stage()
	camera.play_shot(asset("shots/slow"))
	await frames(70)
	var before = shot_time()
	paused = true
	await frames(100)
	OS.delay_msec(300)
	check(Engine.time_scale == 1, "a menu runs at full speed")
	paused = false
	await frames(1)
	check_near(shot_time(), before + 1 / 60.0, 1e-4, "the shot's time")
	Engine.time_scale = 0
	await frames(2)
	before = shot_time()
	await frames(50)
	check_near(shot_time(), before, 0, "the shot's time with time stopped")


func slow_motion_is_honoured():
	stage()
	Engine.time_scale = 0.5
	await frames(3)
	camera.play_shot(asset("shots/slow"))
	await frames(181)
	check_near(shot_time(), 1.5, 1e-3, "the shot's time")
	check_near(Engine.time_scale, 0.125, 1e-9, "the world's speed")
	camera.skip_shot()
	await frames(2)
	check(Engine.time_scale == 0.5, "the game has its own speed back")

	Engine.time_scale = 1
	camera.hit_stop(0.1)
	var stopped = 0
	for frame in 20:
		await process_frame
		stopped += 1 if root.get_process_delta_time() < 0.001 else 0
	check(stopped == 6 and Engine.time_scale == 1, "a hit-stop of 0.1 s lasts %d frames" % stopped)


func a_games_own_changes_of_time_do_not_strand_it():
	stage()
	camera.hit_stop(0.1)
	await frames(3)
	var saved = Engine.time_scale
	Engine.time_scale = 0
	await frames(20)
	Engine.time_scale = saved
	await frames(20)
	check(Engine.time_scale == 1, "the speed after a pause in a hit-stop is %s" % Engine.time_scale)
	camera.hit_stop(0.1)
	await frames(3)
	Engine.time_scale *= 0.5
	await frames(20)
	check_near(Engine.time_scale, 0.5, 1e-6, "the speed that was halved in a hit-stop")
	Engine.time_scale = 1
	camera.hit_stop(0.1)
	await frames(3)
	camera.set_process(false)
	await frames(10)
	check(Engine.time_scale == 1, "a camera that is turned off leaves the speed at %s" % Engine.time_scale)


func only_a_characters_own_bodies_are_left_out():
	stage()
	var level = Node3D.new()
	scene.add_child(level)
	add_box(level, Vector3(0, 2, 2), Vector3(20, 6, 1))
	level.add_child(TwoshotActor.new())
	var dummy = Node3D.new()
	dummy.position.z = -3
	level.add_child(dummy)
	add_box(dummy, Vector3(0, 0.9, 0), Vector3(0.6, 1.8, 0.6))
	var dummys = TwoshotActor.new()
	dummy.add_child(dummys)
	level.get_child(1).is_lockable = false
	enemy.get_parent().hide()
	var model = Node3D.new()
	var body = player.get_parent()
	body.add_child(model)
	player.reparent(model)
	await frames(60)
	check(camera.global_position.z < 1.5, "the level's wall stops it")
	check(player.get_character() == body, "the character is the body")
	camera.toggle_lock()
	await frames(120)
	check(camera.target == dummys, "the dummy is seen through its own collider")


func scripts_may_extend_the_nodes():
	stage()
	var made = []
	for base in ["TwoshotCamera", "TwoshotActor"]:
		var script = GDScript.new()
		script.source_code = "extends %s\n" % base
		for hook in ["_init()", "_enter_tree()", "_ready()", "_process(_delta)"]:
			script.source_code += "func %s: pass\n" % hook
		script.reload()
		made.append(script.new())
	camera.free()
	enemy.get_parent().add_child(made[1])
	enemy.free()
	made[0].player = player
	made[0].preset = asset("presets/still")
	player.get_parent().add_child(made[0])
	made[0].toggle_lock()
	await frames(300)
	check_spots(made[0], player, made[1])


func it_follows_interpolated_actors():
	physics_interpolation = true
	Engine.physics_ticks_per_second = 10
	stage()
	camera.rig = asset("rigs/rigid")
	physics_frame.connect(func(): player.get_parent().position.x += 0.3)
	await frames(60)
	for frame in 30:
		var before = camera.get_camera_transform().origin.x
		await process_frame
		check_near(camera.get_camera_transform().origin.x - before, 0.05, 0.002, "a frame's move")


func a_scene_is_reloaded_in_a_shot():
	change_scene_to_file("res://demo/game.tscn")
	for attempt in 3:
		await frames(10)
		camera = current_scene.camera
		check(camera.target == null and not camera.frame.shows_shot and Engine.time_scale == 1, "it starts afresh")
		camera.toggle_lock()
		await frames(30)
		check(camera.target != null, "it locks")
		camera.play_shot(current_scene.player.finisher)
		camera.hit_stop(5, 0.5)
		await frames(30)
		check(camera.frame.shows_shot and Engine.time_scale < 1, "the shot plays")
		reload_current_scene()


func two_cameras_split_the_screen():
	stage()
	camera.free()
	var cameras = []
	for whose in [player, enemy]:
		var half = SubViewport.new()
		half.size = Vector2i(640, 720) if whose == player else Vector2i(1280, 360)
		scene.add_child(half)
		cameras.append(add_camera(half, whose))
	enemy.get_parent().rotation.y = PI
	cameras[0].lock_on(enemy)
	cameras[1].lock_on(player)
	await frames(300)
	check_spots(cameras[0], player, enemy)
	check_spots(cameras[1], enemy, player)
	cameras[0].play_shot(asset("shots/slow"))
	await frames(90)
	check(cameras[0].frame.letterbox > 0 and cameras[1].get("_overlay").get("_letterbox") == 0, "one has bars")
	check_near(cameras[1].input.time_scale, 0.25, 1e-6, "the other's time scale")
	check_near(cameras[0].input.time_scale, 1, 1e-6, "its own time scale")


func a_setup_brings_presets_points_and_volumes():
	stage()
	enemy.get_parent().free()
	enemy = add_fighter(scene, Vector3(0, 0, -6), "setups/arena/ogre_ _1_.tscn")
	scene.add_child(load(ADD_ON + "setups/arena/volumes.tscn").instantiate())
	check(enemy.height == 3 and enemy.frame_height == 2.25, "the sizes")
	# It is 1 m ahead of them and half a metre to their right, and they face -Z.
	check(enemy.lock_points[0].global_position.is_equal_approx(Vector3(0.5, 2.5, -7)), "the lock point")
	camera.lock_on(enemy, 1)
	await frames(400)
	check_near(camera.frame.horizontal_fov, 50, 0.01, "the lens of the ogre's preset")
	check_near(absf(spot_of(camera, Vector3(0.5, 2.5, -7)).x), 0.1, 0.002, "the lock point's spot")
	camera.let_go()
	# The volume is a strip that runs at 45 degrees from (20, 0, 0).
	for place in [Vector3(23, 0, -3), Vector3(23, 0, 3)]:
		player.get_parent().position = place
		await frames(200)
		check_near(camera.frame.horizontal_fov, 40 if place.z > 0 else 90, 0.01, "the lens at %s" % place)


func a_point_follows_its_bone():
	stage()
	var skeleton = Skeleton3D.new()
	skeleton.set_bone_pose_position(skeleton.add_bone("mixamorig_Head"), Vector3(1, 2, 0))
	enemy.get_parent().add_child(skeleton)
	var point = TwoshotLockPoint.new()
	point.bone = "mixamorig:Head"
	enemy.add_child(point)
	camera.lock_on(enemy, 1)
	await frames(400)
	check_near(spot_of(camera, Vector3(1, 2, -6)).y, 0.04, 0.002, "the bone's spot")


func a_deck_carries_it_round():
	stage()
	var deck = Node3D.new()
	deck.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	scene.add_child(deck)
	for actor in [player, enemy]:
		actor.get_parent().reparent(deck)
	camera.frame_of_reference = deck
	await frames(60)
	var before = deck.to_local(camera.global_position)
	for frame in 90:
		deck.rotation_degrees.y += 1
		deck.position.x += 0.2
		await process_frame
	check_near(deck.to_local(camera.global_position).distance_to(before), 0, 0.001, "its slip on the deck")
	check(camera.frame.aim.is_equal_approx(Vector3.LEFT), camera.frame.aim)


func the_whole_runtime_can_be_reached(header):
	stage()
	var own = RegEx.create_from_string("_(create|destroy|release|load|add|replace|copy|allocator|step|find|use_setup)$|^(trace|setup)_")
	for function in RegEx.create_from_string(r"TWOSHOT_API [\w *]+ twoshot_(\w+)\(").search_all(FileAccess.get_file_as_string(header)):
		var named = function.get_string(1)
		check(own.search(named) != null or ClassDB.class_has_method(&"TwoshotRuntime", named), named)
	await frames(2)
	var layer = {"field_of_view_mode": 1, "field_of_view": 33, "curve": 5, "curve_points": [0, 0, 0.5, 0.2, 1, 1]}
	var handle = camera.ask(&"camera_push_layer", [layer, player])
	await frames(120)
	check_near(camera.frame.horizontal_fov, 33, 0.001, "the layer's lens")
	camera.ask(&"keep_moment", [1])
	camera.end(handle)
	await frames(120)
	check_near(camera.ask(&"camera_get_rig").field_of_view, 90, 0.001, "the rig's lens")
	camera.ask(&"return_to_moment", [1])
	await frames(1)
	check_near(camera.frame.horizontal_fov, 33, 0.001, "the lens after a rollback")
	camera.ask(&"camera_begin_action", [{"roles": [{"name": "a", "actor": player, "shot": asset("shots/slow")}]}])
	await frames(30)
	check(camera.frame.shows_shot, "a paired action plays its shot")
	check(camera.ask(&"asset_get_number", [camera.preset, "/camera/armLength"]) == 380, "a setting is read")
	check(camera.ask(&"camera_push_layer", [{"tlit": 1}, player]) == null, "a misspelt member is refused")


func rewrite(file, from, to):
	var text = FileAccess.get_file_as_string(ADD_ON + "assets/" + file)
	FileAccess.open(ADD_ON + "assets/" + file, FileAccess.WRITE).store_string(text.replace(from, to))
	OS.delay_msec(600)
	await frames(200)


func an_export_is_taken_up_and_a_bad_one_is_not():
	stage()
	camera.toggle_lock()
	await frames(200)
	await rewrite("still.lockon.json", '"fieldOfView": 75', '"fieldOfView": 61')
	check_near(camera.frame.horizontal_fov, 61, 0.01, "the new lens")
	await rewrite("still.lockon.json", '"fieldOfView": 61', '"fieldOfView": 610')
	check_near(camera.frame.horizontal_fov, 61, 0.01, "the last good lens")
	await rewrite("still.lockon.json", '"fieldOfView": 610', '"fieldOfView": 75')
	check_near(camera.frame.horizontal_fov, 75, 0.01, "the mended lens")


func check_that_it_follows():
	await frames(30)
	player.get_parent().position.x += 1
	await frames(200)
	check(camera.is_position_in_frustum(player.global_position + Vector3.UP), "the player is in the picture")
	check(camera.global_position.x > 0.5, "it has followed")


func a_missing_asset_is_done_without():
	stage()
	camera.rig = TwoshotRig.new()
	camera.rig.file = "gone.rig.json"
	await check_that_it_follows()


func without_the_library_it_still_follows():
	stage()
	camera.toggle_lock()
	camera.play_shot(asset("shots/slow"))
	await check_that_it_follows()


func a_freed_target_ends_the_lock():
	stage()
	camera.toggle_lock()
	await frames(60)
	var heard = []
	camera.lock_changed.connect(func(change, actor, _hook): heard.append([change, actor == null]))
	enemy.get_parent().queue_free()
	await check_that_it_follows()
	check(camera.target == null and heard == [[TwoshotCamera.LockChange.BROKEN, true]], heard)


func a_freed_player_is_waited_for():
	stage()
	var heard = []
	camera.shots_ended.connect(func(): heard.append("ended"))
	camera.play_shot(asset("shots/slow"))
	await frames(70)
	var place = camera.global_position
	player.get_parent().free()
	await frames(30)
	check(camera.global_position == place, "it holds still")
	check(heard == ["ended"] and camera.get("_overlay").get("_letterbox") == 0 and Engine.time_scale == 1, "the shot ends")
	player = add_fighter(scene, Vector3.ZERO)
	camera.player = player
	await check_that_it_follows()


func warnings_say_what_is_missing():
	var nodes = [TwoshotCamera.new(), TwoshotVolume.new(), TwoshotLockPoint.new()]
	var said = nodes.map(func(node): return " ".join(node._get_configuration_warnings()))
	check("no Player" in said[0] and "no Preset" in said[0] and "Preset or a View" in said[1] and "child" in said[2], said)
	for node in nodes:
		node.free()
	stage()
	check(camera._get_configuration_warnings().is_empty(), "a whole camera has none")


## It prints its lens. A line in orders.txt starts a scene to record: a walk back into a wall, a hit-stop and a shot.
func be_tuned(port):
	stage()
	add_box(scene, Vector3(0, 2, 5.5), Vector3(20, 4, 1))
	add_box(scene, Vector3(3, 1.5, 1), Vector3(1, 3, 1)).rotation_degrees.y = 30
	camera.live_tune = true
	camera.live_tune_port = int(port)
	camera.rig = asset("rigs/rigid")
	camera.ask(&"has_asset", [asset("shots/slow")])
	while not FileAccess.file_exists("res://record.txt"):
		camera.lock_on(enemy)
		await frames(10)
		OS.delay_msec(30)
		print("lens ", roundi(camera.frame.horizontal_fov))
	var places = []
	for frame in 600:
		if frame == 150:
			camera.hit_stop(0.25)
		if frame == 330:
			camera.play_shot(asset("shots/slow"))
		if frame >= 120:
			player.get_parent().position.z = minf(player.global_position.z + 1.5 * root.get_process_delta_time(), 3.5)
		await process_frame
		places.append(TwoshotCamera.to_runtime(camera.global_position))
	for frame in [300, 400]:
		print("place %f %f %f" % [places[frame].x, places[frame].y, places[frame].z])
