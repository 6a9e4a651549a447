"""Exports scenes from Blender with its default options, and writes down what Blender shows on every frame.

Everything goes into the folder that is the last argument. The records are in Twoshot's space.
"""
import json
import math
import os
import sys

import addon_utils
import bpy
from mathutils import Vector

FOLDER = sys.argv[-1]
LAST_FRAME = 49


def ours(vector, scale=1):
    return [vector.x * scale, -vector.y * scale, vector.z * scale]


def new_scene(width=1920, height=1080):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.frame_end = LAST_FRAME
    scene.render.resolution_x, scene.render.resolution_y = width, height
    return scene


def add(name, data=None, parent=None):
    thing = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(thing)
    thing.parent = parent
    return thing


def key(thing, path, values):
    for index, value in enumerate(values):
        setattr(thing, path, value)
        thing.keyframe_insert(path, frame=1 + (LAST_FRAME - 1) * index // (len(values) - 1))


def add_camera(parent=None, zooms=True):
    camera = bpy.context.scene.camera = add("Camera", bpy.data.cameras.new("Camera"), parent)
    key(camera, "location", [(6, -4, 2), (3, -6, 3), (-2, -5, 1.5)])
    key(camera, "rotation_euler", [(1.3, 0.1, 1), (1.2, 0, 0.4), (1.5, -0.2, -0.4)])
    camera.data.lens = 35
    if zooms:
        key(camera.data, "lens", [35, 70])
    return camera


def add_fighter():
    """A chain of three rolled bones that bends and walks, with a box skinned to its tip."""
    rig = add("Armature", bpy.data.armatures.new("Armature"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    parent = None
    for index, name in enumerate(("Hips", "Chest", "Head")):
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = (0.1 * index, 0, 0.6 * index), (0.1 * index + 0.1, 0, 0.6 * index + 0.6)
        bone.roll, bone.parent, parent = 0.7 * index, parent, bone
    bpy.ops.object.mode_set(mode="OBJECT")
    for bone in rig.pose.bones:
        bone.rotation_mode = "XYZ"
        key(bone, "rotation_euler", [(0, 0, 0), (0.6, 0.3, -0.4), (-0.3, 0.8, 0.5)])
    key(rig, "location", [(0, 0, 0), (2, 1, 0)])
    bpy.ops.mesh.primitive_cube_add(size=0.3, location=(0.3, 0, 1.7))
    box = bpy.context.object
    box.vertex_groups.new(name="Head").add(range(8), 1, "REPLACE")
    box.modifiers.new("Skin", "ARMATURE").object = rig
    box.parent = rig
    return rig, box


def frame_of(scene, fighter):
    camera = scene.camera
    turn = camera.matrix_world.to_quaternion()
    corner = camera.data.view_frame(scene=scene)[0]
    frame = {"position": ours(camera.matrix_world.translation, 100), "forward": ours(turn @ Vector((0, 0, -1))),
             "up": ours(turn @ Vector((0, 1, 0))), "lens": math.degrees(2 * math.atan(abs(corner.x / corner.z)))}
    if fighter:
        rig, box = fighter
        frame["bones"] = {bone.name: ours(rig.matrix_world @ bone.head, 100) for bone in rig.pose.bones}
        skin = box.evaluated_get(bpy.context.evaluated_depsgraph_get())
        frame["corners"] = [ours(skin.matrix_world @ vertex.co, 100) for vertex in skin.data.vertices]
    return frame


def record(name, fighter=None):
    """Returns the path to export to."""
    scene = bpy.context.scene
    frames = []
    for number in range(1, LAST_FRAME + 1):
        scene.frame_set(number)
        frames.append(frame_of(scene, fighter))
    scene.frame_set(17)
    path = os.path.join(FOLDER, name)
    with open(path + ".json", "w") as file:
        json.dump(frames, file)
    return path


def export_fbx(name, fighter=None):
    """By default Blender leaves out keys that change by under 0.2%, which moves the camera by up to 0.07°. So the
    default file is also recorded as Blender plays it back, and there is a second one with every key."""
    bpy.ops.export_scene.fbx(filepath=record(name + "-every-key.fbx", fighter), bake_anim_simplify_factor=0)
    path = record(name + ".fbx", fighter)
    bpy.ops.export_scene.fbx(filepath=path)
    # Blender cannot tell the right takes of its own file, so it plays back the same curves as one take.
    one_take = os.path.join(FOLDER, "one-take.fbx")
    bpy.ops.export_scene.fbx(filepath=one_take, bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False)
    render = bpy.context.scene.render
    scene = new_scene(render.resolution_x, render.resolution_y)
    bpy.ops.import_scene.fbx(filepath=one_take, anim_offset=0)
    scene.camera = scene.objects["Camera"]
    os.link(path, record(name + "-played-back.fbx"))


def make_cameras():
    new_scene()
    fighter = add_fighter()
    key(add("Crate"), "location", [(9, 9, 0), (0, 9, 0)])
    camera = add_camera()
    if bpy.app.version < (4, 2):
        addon_utils.enable("io_anim_nuke_chan")
        bpy.context.view_layer.objects.active = camera
        bpy.ops.export.export_chan(filepath=record("fight.chan"))
    export_fbx("fight", fighter)

    new_scene()
    crane = add("Crane")
    key(crane, "rotation_euler", [(0, 0, 0), (0, 0, 2)])
    add_camera(crane)
    export_fbx("crane")

    new_scene(1080, 1920)
    add_camera()
    export_fbx("portrait")

    # Blender's glTF has no zoom.
    new_scene()
    fighter = add_fighter()
    add_camera(zooms=False)
    bpy.ops.export_scene.gltf(filepath=record("fight.glb", fighter), export_cameras=True)


def make_leaves():
    """A square whose texture is red above and cut out below."""
    new_scene()
    image = bpy.data.images.new("leaves", 8, 8, alpha=True)
    image.pixels = [0, 0, 0, 0] * 32 + [1, 0, 0, 1] * 32
    image.filepath_raw, image.file_format = os.path.join(FOLDER, "leaves.tga"), "TARGA"
    image.save()
    material = bpy.data.materials.new("Leaves")
    material.use_nodes, material.blend_method = True, "CLIP"
    texture = material.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load(image.filepath_raw)
    shader = material.node_tree.nodes["Principled BSDF"]
    material.node_tree.links.new(texture.outputs["Color"], shader.inputs["Base Color"])
    material.node_tree.links.new(texture.outputs["Alpha"], shader.inputs["Alpha"])
    bpy.ops.mesh.primitive_plane_add(rotation=(math.pi / 2, 0, 0))
    bpy.context.object.data.materials.append(material)
    path = os.path.join(FOLDER, "leaves")
    bpy.ops.export_scene.fbx(filepath=path + ".fbx")
    bpy.ops.export_scene.fbx(filepath=path + "-embedded.fbx", path_mode="COPY", embed_textures=True)
    bpy.ops.wm.obj_export(filepath=path + ".obj")
    if bpy.app.version >= (4, 2):
        # A cut-out is no longer a mode of the material, but a rounding of its alpha.
        rounding = material.node_tree.nodes.new("ShaderNodeMath")
        rounding.operation = "ROUND"
        material.node_tree.links.new(texture.outputs["Alpha"], rounding.inputs[0])
        material.node_tree.links.new(rounding.outputs[0], shader.inputs["Alpha"])
    bpy.ops.export_scene.gltf(filepath=path + ".glb")


# Debian's Blender predates the NumPy beside it.
setattr(__import__("numpy"), "bool", bool)
make_cameras()
make_leaves()
