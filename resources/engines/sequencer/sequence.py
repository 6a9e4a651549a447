"""Makes a Level Sequence in /Game/Twoshot of a camera that Twoshot baked, and puts its camera in the open level.

Run it in Unreal's editor, with the Python and Sequencer Scripting plug-ins on. It has not yet been run there.
"""

import math
from fractions import Fraction
from typing import Any, NamedTuple

import unreal

FOLDER = "/Game/Twoshot"


class Key(NamedTuple):
    """From x to yaw, in the order of a transform track's channels. An aperture of 0 is no depth of field."""

    frame: float
    x: float
    y: float
    z: float
    roll: float
    pitch: float
    yaw: float
    focal_length: float
    focus: float
    aperture: float
    is_before_a_cut: bool


def add_keys(channel: Any, keys: list[Key], values: list[float]) -> None:
    modes = unreal.MovieSceneKeyInterpolation
    for key, value in zip(keys, values):
        whole = math.floor(key.frame + 1e-6)
        mode = modes.CONSTANT if key.is_before_a_cut else modes.LINEAR
        channel.add_key(unreal.FrameNumber(whole), value, sub_frame=max(key.frame - whole, 0), interpolation=mode)


def add_section(track: Any, end: int, start: int = 0) -> Any:
    section = track.add_section()
    section.set_range(start, end)
    return section


def spawn_camera(label: str, sensor: tuple[float, float], has_depth_of_field: bool) -> Any:
    actors = unreal.get_editor_subsystem(unreal.EditorActorSubsystem)
    camera = actors.spawn_actor_from_class(unreal.CineCameraActor, unreal.Vector())
    camera.set_actor_label(label)
    method = unreal.CameraFocusMethod.MANUAL if has_depth_of_field else unreal.CameraFocusMethod.DISABLE
    changes: dict[str, dict[str, Any]] = {
        "filmback": {"sensor_width": sensor[0], "sensor_height": sensor[1]},
        "lens_settings": {"min_focal_length": 1, "max_focal_length": 1000, "min_f_stop": 0.5, "max_f_stop": 64},
        "focus_settings": {"focus_method": method},
    }
    # Each group is changed and not made anew, since a new one has zeros for whatever is not given.
    lens = camera.get_cine_camera_component()
    for name, values in changes.items():
        group = lens.get_editor_property(name)
        for setting, value in values.items():
            group.set_editor_property(setting, value)
        lens.set_editor_property(name, group)
    return camera


def make_sequence(name: str, label: str, rate: float, sensor: tuple[float, float], keys: list[Key]) -> None:
    tools = unreal.AssetToolsHelpers.get_asset_tools()
    _, free_name = tools.create_unique_asset_name(f"{FOLDER}/{name}", "")
    sequence = tools.create_asset(free_name, FOLDER, unreal.LevelSequence, unreal.LevelSequenceFactoryNew())
    exact_rate = Fraction(rate).limit_denominator(1001)
    end = math.ceil(keys[-1].frame - 1e-6) + 1
    sequence.set_display_rate(unreal.FrameRate(exact_rate.numerator, exact_rate.denominator))
    sequence.set_playback_start(0)
    sequence.set_playback_end(end)

    camera = spawn_camera(label, sensor, any(key.aperture > 0 for key in keys))
    body = sequence.add_possessable(camera)
    channels = add_section(body.add_track(unreal.MovieScene3DTransformTrack), end).get_all_channels()
    for channel, field in zip(channels, Key._fields[1:7]):
        add_keys(channel, keys, [getattr(key, field) for key in keys])

    lens = sequence.add_possessable(camera.get_cine_camera_component())
    for path, values in {
        "CurrentFocalLength": [key.focal_length for key in keys],
        "FocusSettings.ManualFocusDistance": [key.focus for key in keys],
        "CurrentAperture": [key.aperture or 64 for key in keys],
    }.items():
        track = lens.add_track(unreal.MovieSceneFloatTrack)
        track.set_property_name_and_path(path.split(".")[-1], path)
        add_keys(add_section(track, end).get_all_channels()[0], keys, values)

    # Before 5.2 it had another name.
    add_track = sequence.add_track if hasattr(sequence, "add_track") else sequence.add_master_track
    cuts = add_track(unreal.MovieSceneCameraCutTrack)
    # A section for each side of a cut, so that motion blur starts afresh there.
    starts = sorted({0, *(math.ceil(after.frame - 1e-6) for key, after in zip(keys, keys[1:]) if key.is_before_a_cut)})
    for start, stop in zip(starts, [*starts[1:], end]):
        add_section(cuts, stop, start).set_camera_binding_id(sequence.get_binding_id(body))
    unreal.log(f"Twoshot made {FOLDER}/{free_name}")
