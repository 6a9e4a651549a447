#include "core/audit/showing.h"
#include "core/audit/wandering.h"
#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "io/project/models.h"
#include "io/project/project.h"
#include "io/project/staging.h"
#include "tests/support/geometry.h"
#include "tests/support/godot.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <twoshot.h>

namespace twoshot::test {
namespace {

constexpr std::size_t duelsALevel = 24;

/// The same measure for any camera: each is taken to have been moved by a wall, so that crowding counts.
bool shows(const Input& input, const Pose& pose) {
    Frame frame;
    frame.camera.pose = pose;
    frame.deviations.record(Cause::WallRise, 1);
    return !whyUnshown(input, frame);
}

Pose poseFrom(const Json& row) {
    const auto at = [&](std::size_t index) { return *row.array()->at(index).number(); };
    return {{at(0), at(1), at(2)}, {at(3), at(4), at(5)}, at(6)};
}

/// For each frame: both fighters' feet and yaw, and whether the player locks on.
Json::Array rowsOf(const Take& take) {
    Json::Array rows;
    take.playThrough(take.duration(), [&](double /*time*/, const Input& input, const Frame& /*frame*/) {
        Json::Array row;
        for (const Actor& actor : {input.player, input.others.front()}) {
            row.insert(row.end(), {actor.position.x, actor.position.y, actor.position.z, actor.yaw});
        }
        row.emplace_back(static_cast<double>(input.requests.size()));
        rows.emplace_back(std::move(row));
    });
    return rows;
}

struct Tally {
    double frames = 0;
    double editor = 0;
    double godot = 0;
    double arm = 0;
};

Tally tallyOf(const std::vector<Take>& takes, const Json& poses) {
    Tally tally;
    for (const Take& take : takes) {
        take.playThrough(take.duration(), [&](double /*time*/, const Input& input, const Frame& frame) {
            const auto row = static_cast<std::size_t>(tally.frames++);
            tally.editor += shows(input, frame.camera.pose) ? 1 : 0;
            tally.godot += shows(input, poseFrom(poses.member("twoshot")->array()->at(row))) ? 1 : 0;
            tally.arm += shows(input, poseFrom(poses.member("arm")->array()->at(row))) ? 1 : 0;
        });
    }
    return tally;
}

/// A hall with two pillars and a ramp, as an OBJ in metres.
QByteArray hallModel() {
    QByteArray text;
    const auto addBox = [&](const Vec3& low, const Vec3& high, double rise = 0) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 at = mix(low, high, Vec3(corner & 1, corner >> 1 & 1, corner >> 2));
            text += QString("v %1 %2 %3\n").arg(at.x).arg(at.y + (corner & 1) * rise).arg(at.z).toUtf8();
        }
        text += "f -8 -7 -5 -6\nf -4 -2 -1 -3\nf -8 -4 -3 -7\nf -6 -5 -1 -2\nf -8 -6 -2 -4\nf -7 -3 -1 -5\n";
    };
    addBox({-8, -0.01, -6}, {8, 4.5, 6});
    addBox({-3, 0, 1}, {-2.2, 4.5, 1.8});
    addBox({2, 0, -2.5}, {2.8, 4.5, -1.7});
    addBox({4, -1, 3}, {8, 0, 6}, 1);
    return text;
}

} // namespace

/// The wandering duels against Godot's own physics, with a collider on each fighter and every layer at its default.
class GodotDuelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        writeContent(m_studio.project("fights/hall.obj"), hallModel());
        m_studio.write("fights/roaming-hall.fight.json", "fight",
                       "'rig': '../hero.rig.json', 'lockOn': '../duel.lockon.json', 'ground': false, 'level': {'path': "
                       "'hall.obj', 'yaw': 20}, "
                       "'actors': [{'id': 'player', 'path': [{'time': 0, 'position': [-500, -100, 0]}, {'time': 8, "
                       "'position': [-300, 350, 0]}]}, "
                       "{'id': 'enemy', 'path': [{'time': 0, 'position': [100, 0, 0]}]}], 'events': [{'time': 0, 'do': "
                       "'toggleLock'}]");
    }

    void aTraceCarriesALevelThatIsAModel() {
        VERIFY_SAYS(m_studio.exportTo("unity", "fights/roaming-hall.fight.json", {"--traces"}), 0, "Traces: 1");
        QByteArray bytes = contentOf(m_studio.game("traces/roaming-hall.trace.json"));
        const auto replayed = [&] {
            TwoshotTrace* trace = nullptr;
            TwoshotTraceReport report = twoshot_default_trace_report();
            twoshot_trace_load(bytes.constData(), static_cast<std::size_t>(bytes.size()), nullptr, &trace, nullptr, 0);
            twoshot_trace_replay(trace, &report);
            twoshot_trace_destroy(trace);
            return report;
        };
        QVERIFY(replayed().compared_count == 481 && replayed().needs_level == 0);
        VERIFY_NEAR(replayed().worst_distance, 0, 0.001);
        bytes.replace("\"placement\"", "\"unknown\"");
        QVERIFY(replayed().needs_level == 1 && replayed().worst_distance > 50);
    }

    static void godotShowsAsMuchAsTheEditor_data() {
        QTest::addColumn<QString>("level");
        for (const char* level : {"yard", "colonnade", "grove", "rooms", "corridors", "hall"}) {
            QTest::newRow(level) << level;
        }
    }

    void godotShowsAsMuchAsTheEditor() {
        SKIP_WITHOUT_GODOT();
        QFETCH(const QString, level);
        const QString path = "fights/roaming-" + level + ".fight.json";
        const QString game = m_studio.beside(level);
        VERIFY_SAYS(runTwoshot({"export", m_studio.project(path), "--to", "godot", "--demo", "-o", game}), 0, "Wrote");
        const std::vector<Take> takes = duelsIn(path);
        QCOMPARE(takes.size(), duelsALevel);
        Json::Array duels;
        std::ranges::transform(takes, std::back_inserter(duels), rowsOf);
        const Json::Object given{{"setup", "setups/roaming-" + level.toStdString() + '/'}, {"duels", std::move(duels)}};
        writeContent(game + "/duels.json", QByteArray::fromStdString(toLine(given)));

        for (const QByteArray physics : {"GodotPhysics3D", "Jolt Physics"}) {
            writeContent(game + "/override.cfg", "[physics]\n3d/physics_engine=\"" + physics + "\"\n");
            VERIFY_QUIET(runGodot(godotCaseArguments(game, "duels.gd", {"play"})));
            const Json poses = parseJson(contentOf(game + "/poses.json").toStdString()).value;
            const Tally tally = tallyOf(takes, poses);
            const double cost = *poses.member("twoshotMicroseconds")->number() / tally.frames;
            const double armsCost = *poses.member("armMicroseconds")->number() / tally.frames;
            qInfo(
                "%s shows %.1f%%, the editor %.1f%% and a spring arm %.1f%%. A frame is %.0f us, %.1f times the arm's.",
                physics.constData(), 100 * tally.godot / tally.frames, 100 * tally.editor / tally.frames,
                100 * tally.arm / tally.frames, cost, cost / armsCost);
            VERIFY_NEAR(100 * tally.godot / tally.frames, 100 * tally.editor / tally.frames, 2);
        }
    }

private:
    std::vector<Take> duelsIn(const QString& path) const {
        const Project project = Project::inFolder(m_studio.project());
        Staging staging = stagingOf(project.assets(), path);
        addModels(staging, project, path, readingModels());
        const StageLevel level(*staging.fight, staging.models);
        const LevelPlan plan = levelPlanOf(staging);
        std::vector<Take> takes;
        for (std::size_t number = 0; number < duelsALevel; ++number) {
            if (const auto duel = wanderingDuel(staging, level, plan, 1, number)) {
                takes.emplace_back(withDuel(staging, *duel), 60, wideAspect);
            }
        }
        return takes;
    }

    Studio m_studio{Studio::Start::Starter};
};

ADD_TO_SUITE(GodotDuelsTest);

} // namespace twoshot::test

#include "godot_duels_test.moc"
