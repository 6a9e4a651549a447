extends SceneTree
## Runs the function that is named after `--` on the command line, with the arguments after that.

@warning_ignore_start("untyped_declaration", "unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")

const ADD_ON = "res://addons/twoshot/"

var failures = 0


func _initialize():
	await process_frame
	var arguments = Array(OS.get_cmdline_user_args())
	await callv(arguments[0], arguments.slice(1))
	print("The case ran to its end.")
	quit(mini(failures, 1))


func check(holds, what):
	if not holds:
		failures += 1
		print("This does not hold: ", what)


func check_near(value, expected, tolerance, what):
	check(absf(value - expected) <= tolerance, "%s is %s, and not %s" % [what, value, expected])


func frames(count):
	for frame in count:
		await process_frame


## A character with a capsule and a mesh, on the default layers.
func add_fighter(parent, place, setup = ""):
	var actor = TwoshotActor.new() if setup.is_empty() else load(ADD_ON + setup).instantiate()
	var body = CharacterBody3D.new()
	var collider = CollisionShape3D.new()
	collider.shape = CapsuleShape3D.new()
	collider.shape.radius = actor.radius
	collider.shape.height = actor.height
	collider.position.y = actor.height / 2
	var mesh = MeshInstance3D.new()
	mesh.mesh = CapsuleMesh.new()
	mesh.name = "Mesh"
	for part in [collider, mesh, actor]:
		body.add_child(part)
	body.position = place
	parent.add_child(body)
	return actor


func add_box(parent, place, size):
	var body = StaticBody3D.new()
	var collider = CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = size
	body.add_child(collider)
	body.position = place
	parent.add_child(body)
	return body


## Where a point is drawn, as a spot.
func spot_of(camera, point):
	var pixel = camera.unproject_position(point) / camera.get_viewport().get_visible_rect().size
	return Vector2(pixel.x - 0.5, 0.5 - pixel.y)
