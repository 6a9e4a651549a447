import math
import sys

import addon_utils
import bpy
from mathutils import Vector

RATE = 30


def load(path):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps = RATE
    if path.endswith(".fbx"):
        bpy.ops.import_scene.fbx(filepath=path, anim_offset=0)
    elif path.endswith(".chan"):
        addon_utils.enable("io_anim_nuke_chan")
        bpy.ops.object.camera_add()
        bpy.ops.import_scene.import_chan(
            filepath=path, rotation_order="ZXY", z_up=True, sensor_width=36, sensor_height=20.25
        )
    else:
        bpy.ops.import_scene.gltf(filepath=path)
    return scene, next(item for item in scene.objects if item.type == "CAMERA")


count, *paths = sys.argv[sys.argv.index("--") + 1:]
for index, path in enumerate(paths):
    scene, camera = load(path)
    for sample in range(int(count)):
        scene.frame_set(sample // 4, subframe=sample % 4 / 4)
        turn = camera.matrix_world.to_quaternion()
        vectors = camera.matrix_world.translation * 100, turn @ Vector((0, 0, -1)), turn @ Vector((0, 1, 0))
        data = camera.data
        width = data.sensor_height * 16 / 9 if data.sensor_fit == "VERTICAL" else data.sensor_width
        lens = math.degrees(2 * math.atan(width / 2 / data.lens))
        print("pose", index, *(part for v in vectors for part in (v.x, -v.y, v.z)), lens)
