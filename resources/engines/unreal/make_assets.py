"""Makes a data asset in /Game/Twoshot for each preset, rig, shot and setup that has none. Run it in Unreal's editor."""

import re
from pathlib import Path

import unreal

PLUG_IN = Path(__file__).parent
KINDS = [
    ("assets", ".lockon.json", "Presets", unreal.TwoshotPreset),
    ("assets", ".rig.json", "Rigs", unreal.TwoshotRig),
    ("assets", ".shot.json", "Shots", unreal.TwoshotShot),
    ("setups", ".twoshot", "Setups", unreal.TwoshotFightSetup),
]


def main() -> None:
    tools = unreal.AssetToolsHelpers.get_asset_tools()
    for folder, ending, place, kind in KINDS:
        package = f"/Game/Twoshot/{place}"
        for file in sorted((PLUG_IN / folder).glob("*" + ending)):
            name = re.sub(r"[^\w-]", "_", file.name.removesuffix(ending))
            # Two files may come to one name.
            while (existing := unreal.load_asset(f"{package}/{name}")) and existing.file != file.name:
                name += "_"
            if not existing:
                factory = unreal.DataAssetFactory()
                factory.set_editor_property("data_asset_class", kind)
                asset = tools.create_asset(name, package, kind, factory)
                asset.set_editor_property("file", file.name)
                unreal.EditorLoadingAndSavingUtils.save_packages([asset.get_outermost()], False)


main()
