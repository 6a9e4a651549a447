#include "io/export/godot/demo_game.h"

#include "core/base/engine_space.h"
#include "core/fight/preview/stage_level.h"
#include "core/fight/replay/paths.h"
#include "io/export/baked/writing.h"
#include "io/export/godot/scene_text.h"
#include "io/project/files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace twoshot {
namespace {

template <class Vector>
void appendFloats(QByteArray& bytes, const Vector& vector) {
    for (int i = 0; i < Vector::length(); ++i) {
        appendLittleEndian(bytes, static_cast<float>(vector[i]));
    }
}

QByteArray texelsOf(const ModelTextures& textures) {
    QByteArray bytes;
    for (const std::uint32_t texel : textures.texels) {
        const std::uint32_t alpha = texel >> 24U;
        for (const unsigned shift : {16U, 8U, 0U}) {
            bytes.append(static_cast<char>(std::min((texel >> shift & 255U) * 255 / std::max(alpha, 1U), 255U)));
        }
        bytes.append(static_cast<char>(alpha));
    }
    return bytes;
}

SceneText::Properties packed(const StageModel& level, const Fight& fight) {
    const glm::dmat4 placement = placementOf(level.model, fight.level);
    std::map<QString, QByteArray> arrays;
    for (const MeshVertex& vertex : level.mesh) {
        appendFloats(arrays["positions"], pointIn(Space::YUp, placement * glm::dvec4(vertex.position, 1)));
        const Vec3 normal = pointIn(Space::YUp, glm::dmat3(placement) * Vec3(vertex.normal));
        appendFloats(arrays["normals"], length(normal) > 0 ? normalize(normal) : Vec3(0, 1, 0));
        appendFloats(arrays["uvs"], vertex.paint.uv);
        appendFloats(arrays["paints"], glm::vec2(vertex.paint.texture, vertex.paint.cutOff));
        const auto [red, green, blue, opacity] = vertex.paint.colour;
        appendFloats(arrays["colours"], glm::vec4(red, green, blue, opacity) / 255.0F);
    }
    const PartUses uses = level.parts.with(fight.levelParts);
    const std::vector<std::uint32_t>& indices = level.model.indices;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const ModelVertex& first = level.model.vertices[indices[i - i % 3]];
        if (uses[first.part].isDrawn) {
            appendLittleEndian(arrays["drawn"], indices[i]);
        }
        if (uses[first.part].isSolid && !first.isSkinned) {
            appendLittleEndian(arrays["solid"], indices[i]);
        }
    }
    arrays["texels"] = texelsOf(level.model.textures);
    SceneText::Properties properties{{"texture_side", QString::number(level.model.textures.side)}};
    for (const auto& [name, bytes] : arrays) {
        properties.emplace_back(name, SceneText::bytes(bytes));
    }
    return properties;
}

QByteArray levelScene(const Staging& staging) {
    const Fight& fight = *staging.fight;
    SceneText scene;
    const QString root = scene.addNode("Level", "Node3D", {}, {});
    const auto addWall = [&](const char* name, const Wall& wall) {
        scene.addNode(name, "StaticBody3D", root,
                      {{"script", scene.file("wall.gd")},
                       {"position", SceneText::point(wall.center)},
                       {"rotation_degrees", SceneText::turned(wall.yaw)},
                       {"collision_layer", wall.isProp ? "2" : "1"},
                       {"size", SceneText::size(wall.size)}});
    };
    if (fight.ground) {
        const Vec3 start = groundPoseAt(fight.actors.front(), 0).position;
        addWall("Ground", {{std::round(start.x), std::round(start.y), -100}, {30000, 30000, 200}});
    }
    for (const Wall& wall : wallsOf(fight, staging.models)) {
        addWall(wall.isProp ? "Prop" : "Wall", wall);
    }
    if (const std::shared_ptr<const StageModel> level = loadedAt(staging.models, fight.level.path)) {
        SceneText::Properties properties = packed(*level, fight);
        properties.emplace(properties.begin(), "script", scene.file("level_model.gd"));
        scene.addNode("Model", "StaticBody3D", root, properties);
    }
    return scene.scene();
}

class GameScene {
public:
    GameScene(const Staging& staging, const DemoCast& cast, const GodotSetup& setup)
        : m_fight(*staging.fight), m_level(m_fight, staging.models), m_cast(cast), m_setup(setup) {}

    QByteArray text(const QString& finisher) {
        m_scene.addNode("Game", "Node3D", {},
                        {{"script", m_scene.file("game.gd")},
                         {"camera", SceneText::nodePath("Camera")},
                         {"player", SceneText::nodePath("Player")}});
        m_scene.addNode("Daylight", m_scene.file("daylight.tscn"), ".", {});
        m_scene.addNode("Level", m_scene.file("level.tscn"), ".", {});
        if (!m_setup.volumes.isEmpty()) {
            m_scene.addNode("Volumes", fromAddOn(m_setup.volumes), ".", {});
        }
        m_scene.addNode(
            "Camera", fromAddOn(m_setup.camera), ".",
            {{"player", SceneText::nodePath("../Player/Actor")}, {"prop_layers", "2"}, {"live_tune", "true"}});
        const std::size_t player = actorIndex(m_fight, playerId).value_or(0);
        addFighter(player, "Player", "Color(0.25, 0.55, 0.9, 1)",
                   {{"script", m_scene.file("player.gd")},
                    {"camera", SceneText::nodePath("../Camera")},
                    {"finisher", fromAddOn(finisher)}});
        for (std::size_t i = 0; i < m_fight.actors.size(); ++i) {
            if (i != player) {
                addEnemy(i);
            }
        }
        return m_scene.scene();
    }

private:
    QString fromAddOn(const QString& path) { return m_scene.file("../" + godotAddOnFolder + '/' + path); }

    void addEnemy(std::size_t index) {
        const FightActor& actor = m_fight.actors[index];
        const bool isBoss = index == m_cast.boss;
        addFighter(index, QString::fromStdString(actor.id),
                   isBoss ? "Color(0.5, 0.25, 0.6, 1)" : "Color(0.8, 0.3, 0.25, 1)",
                   {{"script", m_scene.file("enemy.gd")},
                    {"player", SceneText::nodePath("../Player")},
                    {"tactic", QString::number(static_cast<int>(actor.tactic))},
                    {"notices_within", SceneText::length(isBoss ? m_cast.bossRange : 1400)}});
    }

    void addFighter(std::size_t index, const QString& name, const QString& colour, SceneText::Properties properties) {
        const FightActor& actor = m_fight.actors[index];
        const GroundPose start = groundPoseAt(actor, 0);
        const double floor = m_level.floorUnder(start.position + Vec3(0, 0, actor.height / 2)).value_or(-HUGE_VAL);
        properties.insert(properties.end(), {{"position", SceneText::point(start.position)},
                                             {"rotation_degrees", SceneText::facing(start.yaw)},
                                             {"actor", SceneText::nodePath("Actor")},
                                             {"figure", SceneText::nodePath("Figure")},
                                             {"flies", SceneText::flag(start.position.z - floor > actor.height / 2)}});
        const QString body = m_scene.addNode(name, "CharacterBody3D", ".", properties);
        m_scene.addNode("Actor", fromAddOn(m_setup.actors[static_cast<qsizetype>(index)]), body, {});
        const QString capsule =
            m_scene.inner("CapsuleShape3D",
                          {{"radius", SceneText::length(std::clamp(actor.radius, actor.height / 20, actor.height / 2))},
                           {"height", SceneText::length(actor.height)}});
        m_scene.addNode("Collider", "CollisionShape3D", body,
                        {{"position", SceneText::point({0, 0, actor.height / 2})}, {"shape", capsule}});
        m_scene.addNode("Figure", "Node3D", body, {{"script", m_scene.file("figure.gd")}, {"colour", colour}});
    }

    const Fight& m_fight;
    StageLevel m_level;
    const DemoCast& m_cast;
    const GodotSetup& m_setup;
    SceneText m_scene;
};

} // namespace

Files demoGameOf(const Staging& staging, const DemoCast& cast, const GodotSetup& setup, const QString& finisher) {
    Files files = filesIn(":/engines/godot_demo");
    const QString name = QString::fromStdString(staging.fight->name).simplified();
    files["project.godot"].replace("@NAME@", SceneText::text((name + " Twoshot Demo").trimmed()).toUtf8());
    files["demo/level.tscn"] = levelScene(staging);
    files["demo/game.tscn"] = GameScene(staging, cast, setup).text(finisher);
    return files;
}

void prepareForFirstRun(const QDir& project) {
    if (!project.mkdir(".godot")) {
        return;
    }
    static const QRegularExpression declaration(R"(^(@tool\n)?class_name (\w+)\nextends (\w+))");
    QStringList classes;
    for (QDirIterator scripts(project.path(), {"*.gd"}, QDir::Files, QDirIterator::Subdirectories);
         scripts.hasNext();) {
        const QString script = scripts.next();
        if (const auto found = declaration.match(QString::fromUtf8(readFile(script).bytes)); found.hasMatch()) {
            classes.append(QStringLiteral(R"({"base": &"%1", "class": &"%2", "icon": "", "is_abstract": false, )"
                                          R"("is_tool": %3, "language": &"GDScript", "path": %4})")
                               .arg(found.captured(3), found.captured(2), SceneText::flag(found.hasCaptured(1)),
                                    SceneText::text("res://" + project.relativeFilePath(script))));
        }
    }
    writeFile(project.filePath(".godot/global_script_class_cache.cfg"),
              ("list=[" + classes.join(",\n") + "]\n").toUtf8());
    writeFile(project.filePath(".godot/extension_list.cfg"),
              ("res://" + godotAddOnFolder + "/twoshot.gdextension\n").toUtf8());
}

} // namespace twoshot
