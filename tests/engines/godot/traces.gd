extends "case.gd"

@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")


func replay_all():
	for file in DirAccess.get_files_at(ADD_ON + "traces"):
		var camera = TwoshotCamera.new()
		camera.trace = ADD_ON + "traces/" + file
		root.add_child(camera)
		var report = await camera.trace_ended
		check(report.compared_count == report.step_count and report.step_count > 100, file + " is whole")
		check(report.worst_distance <= 0.01 and report.worst_angle <= 0.01 and report.worst_lens <= 0.01, file)
		camera.queue_free()


func a_camera_that_draws_something_else_is_caught():
	var camera = TwoshotCamera.new()
	camera.trace = ADD_ON + "traces/duel.trace.json"
	camera.h_offset = 0.03
	root.add_child(camera)
	check_near((await camera.trace_ended).worst_distance, 3, 0.01, "the distance")
