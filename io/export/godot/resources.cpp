#include "io/export/godot/resources.h"

#include "io/export/game_assets.h"
#include "io/export/godot/scene_text.h"
#include "io/project/file_names.h"

namespace twoshot {
namespace {

struct ResourceKind {
    const char* folder;
    const char* scriptClass;
    const char* script;
};

ResourceKind resourceKindOf(AssetKind kind) {
    switch (kind) {
    case AssetKind::LockOn:
        return {"presets/", "TwoshotPreset", "preset"};
    case AssetKind::Rig:
        return {"rigs/", "TwoshotRig", "rig"};
    case AssetKind::AutoView:
        return {"shots/", "TwoshotAutoView", "auto_view"};
    default:
        return {"shots/", "TwoshotShot", "shot"};
    }
}

/// A scene of a setup, which lies two folders deep.
class SetupScene : public SceneText {
public:
    Properties withScript(const QString& name, Properties properties) {
        properties.emplace(properties.begin(), "script", file("../../scripts/twoshot_" + name + ".gd"));
        return properties;
    }

    QString asset(const std::string& name, AssetKind kind) {
        return name.empty() ? "null" : file("../../" + godotResourcePath(name, kind));
    }
};

QByteArray cameraScene(const Fight& fight) {
    SetupScene scene;
    scene.addNode("TwoshotCamera", "Camera3D", {},
                  scene.withScript("camera", {{"current", "true"},
                                              {"rig", scene.asset(fight.rig, AssetKind::Rig)},
                                              {"preset", scene.asset(fight.lockOn, AssetKind::LockOn)},
                                              {"preset_priority", SceneText::number(fight.lockOnPriority)}}));
    return scene.scene();
}

QByteArray actorScene(const FightActor& actor) {
    SetupScene scene;
    const QString root = scene.addNode(
        "TwoshotActor", "Node3D", {},
        scene.withScript("actor", {{"height", SceneText::length(actor.height)},
                                   {"radius", SceneText::length(actor.radius)},
                                   {"frame_height", SceneText::length(actor.frameHeight)},
                                   {"frame_bone", SceneText::text(QString::fromStdString(actor.frameBone))},
                                   {"is_lockable", SceneText::flag(actor.lockable)},
                                   {"reach", SceneText::length(actor.reach)},
                                   {"acquire_weight", SceneText::number(actor.acquireWeight)},
                                   {"preset", scene.asset(actor.preset, AssetKind::LockOn)},
                                   {"preset_priority", SceneText::number(actor.presetPriority)}}));
    for (const LockPoint& point : actor.lockPoints) {
        // Ahead is -Z, and right is X.
        const Vec3 offset(point.offset.y, -point.offset.x, point.offset.z);
        scene.addNode(QString::fromStdString(point.name), "Marker3D", root,
                      scene.withScript("lock_point", {{"position", SceneText::point(offset)},
                                                      {"bone", SceneText::text(QString::fromStdString(point.bone))}}));
    }
    return scene.scene();
}

QByteArray volumesScene(const Fight& fight) {
    SetupScene scene;
    const QString root = scene.addNode("Volumes", "Node3D", {}, {});
    for (const Volume& volume : fight.volumes) {
        scene.addNode(QString::fromStdString(volume.name), "Node3D", root,
                      scene.withScript("volume", {{"position", SceneText::point(volume.center)},
                                                  {"rotation_degrees", SceneText::turned(volume.yaw)},
                                                  {"shape", volume.shape == VolumeShape::Box ? "0" : "1"},
                                                  {"size", SceneText::size(volume.size)},
                                                  {"radius", SceneText::length(volume.radius)},
                                                  {"preset", scene.asset(volume.preset, AssetKind::LockOn)},
                                                  {"view", scene.asset(volume.view, AssetKind::Rig)},
                                                  {"priority", SceneText::number(volume.priority.value_or(-1001))},
                                                  {"blend_time", SceneText::number(volume.blendTime.value_or(-1))},
                                                  {"margin", SceneText::length(volume.margin.value_or(-100))}}));
    }
    return scene.scene();
}

} // namespace

QString godotResourcePath(const std::string& name, AssetKind kind) {
    return resourceKindOf(kind).folder + QString::fromStdString(name).chopped(std::ssize(namesOf(kind).fileSuffix)) +
           ".tres";
}

QByteArray godotResource(const std::string& name, AssetKind kind) {
    const ResourceKind resource = resourceKindOf(kind);
    SceneText text;
    return text.resource(resource.scriptClass,
                         {{"script", text.file(QStringLiteral("../scripts/twoshot_%1.gd").arg(resource.script))},
                          {"file", SceneText::text(QString::fromStdString(name))}});
}

GodotSetup godotSetupOf(const Fight& fight, const QString& stem) {
    GodotSetup setup;
    std::set<QString> taken;
    const auto add = [&](const QString& wanted, const QByteArray& bytes) {
        QString name = wanted;
        for (int number = 2; !taken.insert(name.toCaseFolded()).second; ++number) {
            name = wanted + '-' + QString::number(number);
        }
        return setup.files.emplace("setups/" + stem + '/' + name + ".tscn", bytes).first->first;
    };
    setup.camera = add("camera", cameraScene(fight));
    setup.volumes = fight.volumes.empty() ? QString() : add("volumes", volumesScene(fight));
    for (const FightActor& actor : fight.actors) {
        setup.actors.append(add(safeStem(QString::fromStdString(actor.id)), actorScene(actor)));
    }
    return setup;
}

} // namespace twoshot
