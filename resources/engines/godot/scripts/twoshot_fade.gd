class_name TwoshotFade
extends RefCounted
## Fades a character out, and puts it back exactly as it was.

## Only Forward+ can make any material transparent. Elsewhere each standard material gets a copy that can be.
var _fades_instances: bool = RenderingServer.get_current_rendering_method() == "forward_plus"
var _character_id: int = 0
## Each takes the amount, and the others undo a change.
var _setters: Array[Callable] = []
var _restorers: Array[Callable] = []


func apply(character: Node, amount: float) -> void:
	var id: int = character.get_instance_id() if character != null and amount > 0.0 else 0
	if id != _character_id:
		_character_id = id
		for restorer: Callable in _restorers:
			if restorer.is_valid():
				restorer.call()
		_restorers.clear()
		_setters.clear()
		if id != 0:
			for part: GeometryInstance3D in character.find_children("", "GeometryInstance3D", true, false):
				_take(part)
	for setter: Callable in _setters:
		setter.call(amount)


func _take(part: GeometryInstance3D) -> void:
	var mesh: MeshInstance3D = part as MeshInstance3D
	if _fades_instances:
		var own: float = part.transparency
		var set_transparency: Callable = part.set_transparency
		_restorers.append(set_transparency.bind(own))
		_setters.append(
			func(amount: float) -> void:
				if set_transparency.is_valid():
					set_transparency.call(lerpf(own, 1.0, amount))
		)
	elif part.material_override != null:
		_restorers.append(part.set_material_override.bind(part.material_override))
		part.material_override = _fading_copy(part.material_override)
	elif mesh != null:
		for surface: int in mesh.get_surface_override_material_count():
			_restorers.append(mesh.set_surface_override_material.bind(surface, mesh.get_surface_override_material(surface)))
			mesh.set_surface_override_material(surface, _fading_copy(mesh.get_active_material(surface)))


## A game's own shader is left as it is.
func _fading_copy(material: Material) -> Material:
	if material is ShaderMaterial:
		return material
	var copy: BaseMaterial3D = StandardMaterial3D.new() if material == null else material.duplicate()
	var own: float = copy.albedo_color.a
	copy.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	_setters.append(func(amount: float) -> void: copy.albedo_color.a = own * (1.0 - amount))
	return copy
