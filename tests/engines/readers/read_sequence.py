"""Runs Sequencer scripts against a mock of Unreal, which shows only that they are sound and hold the right keys."""

import math
import runpy
import sys
from unittest import mock


def keys_of(path):
    unreal = sys.modules["unreal"] = mock.MagicMock()
    unreal.FrameNumber = int
    tools = unreal.AssetToolsHelpers.get_asset_tools()
    tools.create_unique_asset_name.return_value = "", ""
    channels = [mock.MagicMock() for _ in range(9)]
    section = tools.create_asset().add_possessable().add_track().add_section()
    section.get_all_channels.side_effect = [channels[:6], channels[6:7], channels[7:8], channels[8:]]
    runpy.run_path(path)
    camera = unreal.get_editor_subsystem().spawn_actor_from_class()
    print("label", camera.set_actor_label.call_args.args[0].encode().hex())
    held = unreal.MovieSceneKeyInterpolation.CONSTANT
    return [
        [(args[0] + named["sub_frame"], args[1], named["interpolation"] is held) for args, named in calls]
        for calls in (channel.add_key.call_args_list for channel in channels[:7])
    ]


def value_at(keys, frame):
    for (start, first, holds), (end, last, _) in zip(keys, keys[1:]):
        if frame < end - 1e-6:
            return first if holds else first + (last - first) * (frame - start) / (end - start)
    return keys[-1][1]


count, *paths = sys.argv[1:]
for index, path in enumerate(paths):
    channels = keys_of(path)
    for sample in range(int(count)):
        x, y, z, *angles, focal_length = (value_at(keys, sample / 4) for keys in channels)
        (sr, cr), (sp, cp), (sy, cy) = ((math.sin(math.radians(a)), math.cos(math.radians(a))) for a in angles)
        up = -cr * sp * cy - sr * sy, sr * cy - cr * sp * sy, cr * cp
        print("pose", index, x, y, z, cp * cy, cp * sy, sp, *up, math.degrees(2 * math.atan(18 / focal_length)))
