@tool
class_name DemoLevelModel
extends StaticBody3D
## The fight's level, where that is a model. Twoshot packs the triangles as it draws them and sweeps them.

const _PAINT: Shader = preload("level_model.gdshader")

## For each vertex, as 32-bit floats: its place, its normal, its place on a texture, that texture and its cut-off,
## and its colour.
@export_storage var positions: PackedByteArray
@export_storage var normals: PackedByteArray
@export_storage var uvs: PackedByteArray
@export_storage var paints: PackedByteArray
@export_storage var colours: PackedByteArray
## As 32-bit indices, three to a triangle.
@export_storage var drawn: PackedByteArray
@export_storage var solid: PackedByteArray
## Squares of RGBA bytes, one after another.
@export_storage var texels: PackedByteArray
@export_storage var texture_side: int = 0


func _ready() -> void:
	var points: PackedVector3Array = positions.to_vector3_array()
	if not drawn.is_empty():
		var instance: MeshInstance3D = MeshInstance3D.new()
		instance.mesh = _mesh(points)
		instance.material_override = _material()
		# A roof would leave a room in the dark.
		instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		add_child(instance, false, INTERNAL_MODE_BACK)
	if not solid.is_empty() and not Engine.is_editor_hint():
		var corners: PackedVector3Array = []
		for index: int in solid.to_int32_array():
			corners.append(points[index])
		var shape: ConcavePolygonShape3D = ConcavePolygonShape3D.new()
		shape.backface_collision = true
		shape.set_faces(corners)
		var collider: CollisionShape3D = CollisionShape3D.new()
		collider.shape = shape
		add_child(collider, false, INTERNAL_MODE_BACK)


func _mesh(points: PackedVector3Array) -> ArrayMesh:
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = points
	arrays[Mesh.ARRAY_NORMAL] = normals.to_vector3_array()
	arrays[Mesh.ARRAY_TEX_UV] = uvs.to_vector2_array()
	arrays[Mesh.ARRAY_TEX_UV2] = paints.to_vector2_array()
	arrays[Mesh.ARRAY_COLOR] = colours.to_color_array()
	arrays[Mesh.ARRAY_INDEX] = drawn.to_int32_array()
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


func _material() -> ShaderMaterial:
	var material: ShaderMaterial = ShaderMaterial.new()
	material.shader = _PAINT
	if texture_side > 0:
		var images: Array[Image] = []
		var each: int = texture_side * texture_side * 4
		for start: int in range(0, texels.size(), each):
			var bytes: PackedByteArray = texels.slice(start, start + each)
			images.append(Image.create_from_data(texture_side, texture_side, false, Image.FORMAT_RGBA8, bytes))
			images[-1].generate_mipmaps()
		var textures: Texture2DArray = Texture2DArray.new()
		textures.create_from_images(images)
		material.set_shader_parameter(&"textures", textures)
	return material
