#pragma once

#include "tests/support/godot.h"
#include "tests/support/studio.h"

#include <QDir>

namespace twoshot::test {

/// A small project that has been exported into a demo game, for the cases of add_on.gd.
class GodotGame : public Studio {
public:
    GodotGame() {
        write("twoshot.project.json", "project", "'x': 0");
        write("still.lockon.json", "lockon",
              "'name': 'Still', 'follow': {'enabled': false}, 'hooks': {'onLock': 'Drawn'}, 'camera': {'armLength': "
              "380, 'fieldOfView': 75}");
        write("ogre.lockon.json", "lockon", "'follow': {'enabled': false}, 'camera': {'fieldOfView': 50}");
        write("rigid.rig.json", "rig", "'thirdPerson': {'positionLagSpeed': 0, 'socketOffset': [0, 0, 0]}");
        write("narrow.rig.json", "rig", "'fieldOfView': 40");
        write(
            "slow.shot.json", "shot",
            "'keys': [{'time': 0, 'position': [-200, 200, 150]}, {'time': 3, 'position': [-200, -200, 150]}], "
            "'markers': [{'name': 'Impact', 'time': 1}], 'timeScales': [{'time': 1, 'duration': 1.5, 'scale': 0.25}], "
            "'letterboxKeys': [{'time': 0, 'value': 1}], 'playing': {'blendIn': 0, 'blendOut': 0}");
        write(
            "arena.fight.json", "fight",
            R"('name': 'The \"Arena\"\n[x]', 'lockOn': 'still.lockon.json', 'rig': 'rigid.rig.json', 'actors': [{'id': 'player'},
              {'id': 'ogre: \"1\"', 'height': 300, 'frameHeight': 225, 'preset': 'ogre.lockon.json',
               'lockPoints': [{'name': 'club/tip', 'offset': [100, 50, 250]}], 'path': [{'time': 0, 'position': [600, 0, 0]}]}],
              'volumes': [{'name': 'Hall', 'center': [2000, 0, 150], 'size': [1200, 200, 300], 'yaw': 45, 'view': 'narrow.rig.json'}],
              'events': [{'time': 1, 'do': 'playShot', 'shot': 'slow.shot.json'}])");
        exported = exportTo("godot", "arena.fight.json", {"--demo"});
    }

    QString addOn(const QString& path = {}) const { return game("addons/twoshot/" + path); }
    Finished run(const QStringList& call) const { return runGodot(godotCaseArguments(game(), "add_on.gd", call)); }

    Finished exported;
};

} // namespace twoshot::test
