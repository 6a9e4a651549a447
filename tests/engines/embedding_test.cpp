#include "core/assets/asset_text.h"
#include "core/base/angles.h"
#include "core/trace/trace.h"
#include "io/project/project.h"
#include "io/project/staging.h"
#include "tests/support/geometry.h"
#include "tests/support/godot_game.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <glm/gtc/quaternion.hpp>

#include <twoshot.h>

namespace twoshot::test {
namespace {

std::size_t allocations = 0;
std::ptrdiff_t blocksHeld = 0;

void* countedBlock(void* /*context*/, std::size_t size) {
    ++allocations;
    ++blocksHeld;
    return std::malloc(size);
}

void releaseBlock(void* /*context*/, void* memory) {
    --blocksHeld;
    std::free(memory);
}

template <auto Destroy, class Object>
auto owning(Object* object) {
    return std::unique_ptr<Object, decltype(Destroy)>(object, Destroy);
}

auto loadTrace(const QByteArray& bytes, std::string* why = nullptr) {
    TwoshotTrace* trace = nullptr;
    std::array<char, 256> message{};
    twoshot_trace_load(bytes.constData(), static_cast<std::size_t>(bytes.size()), "a.trace.json", &trace,
                       message.data(), message.size());
    if (why) {
        *why = message.data();
    }
    return owning<twoshot_trace_destroy>(trace);
}

/// A locked pair, under assets from a library.
struct Duel {
    Duel() {
        enemy.id = 1;
        enemy.position[0] = 600;
        input.player = &player;
        input.others = &enemy;
        input.other_count = 1;
    }

    TwoshotStatus add(const char* name, const std::string& text) {
        return twoshot_library_add(library.get(), name, text.data(), text.size(), message.data(), message.size());
    }

    TwoshotAsset* find(const char* name) const { return twoshot_library_find(library.get(), name); }

    const TwoshotFrame& step(double seconds) {
        twoshot_camera_step(camera.get(), &input, seconds, &frame);
        return frame;
    }

    std::unique_ptr<TwoshotLibrary, void (*)(TwoshotLibrary*)> library =
        owning<twoshot_library_destroy>(twoshot_library_create());
    std::unique_ptr<TwoshotCamera, void (*)(TwoshotCamera*)> camera =
        owning<twoshot_camera_destroy>(twoshot_camera_create());
    TwoshotActor player = twoshot_default_actor();
    TwoshotActor enemy = twoshot_default_actor();
    TwoshotInput input = twoshot_default_input();
    TwoshotFrame frame = twoshot_default_frame();
    std::array<char, 512> message{};
};

std::string fileOf(const char* kind, const char* settings) {
    return json((std::string("{'format': 'twoshot.") + kind + "', 'version': 1, " + settings + '}').c_str())
        .toStdString();
}

TwoshotFrame frameOf(const Vec3& position, const Vec3& turn) {
    TwoshotFrame frame = twoshot_default_frame();
    std::copy_n(&position.x, 3, frame.position);
    frame.pitch = turn.x;
    frame.yaw = turn.y;
    frame.roll = turn.z;
    frame.field_of_view = 90;
    return frame;
}

double spotErrorInPixels(const double* quaternion, const glm::dquat& expected) {
    return 1 -
           std::abs(dot(glm::dquat(quaternion[3], quaternion[0], quaternion[1], quaternion[2]), normalize(expected)));
}

} // namespace

/// What a game adds round the evaluator: libraries, engines' spaces and traces.
class EmbeddingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(twoshot_set_allocator(countedBlock, releaseBlock, nullptr), TWOSHOT_OK);
        QCOMPARE(runTwoshot({"export", starterFile(""), "--to", "unity", "--traces", "-o", m_export.path()}).exitCode,
                 0);
        for (const QFileInfo& trace : QDir(m_export.filePath("traces")).entryInfoList(QDir::Files)) {
            m_traces.append(trace.filePath());
        }
        QCOMPARE(m_traces.size(), std::ssize(pathsOf(Project::starter().assets(), AssetKind::Fight)));
    }

    void aTraceExpectsWhatTheEditorShows() {
        const Library library = Project::starter().assets();
        for (const QString& fight : pathsOf(library, AssetKind::Fight)) {
            const QString file = m_export.filePath("traces/" + QFileInfo(fight).baseName() + ".trace.json");
            const Trace trace = parseTrace(contentOf(file).toStdString()).trace.value_or(Trace{});
            Take take(stagingOf(library, fight), previewFrameRate, wideAspect);
            QCOMPARE(trace.steps.size(), take.stepAt(take.duration()) + 1);
            for (std::size_t step = 0; step < trace.steps.size(); ++step) {
                QVERIFY2(trace.steps[step].camera == take.frameAt(take.timeOf(step)).camera.pose, qPrintable(fight));
            }
        }
    }

    void theSampleReplaysEveryStockFight() {
        double worst = 0;
        for (const QString& trace : std::as_const(m_traces)) {
            const Finished sample = runProgram(TWOSHOT_BUILD_DIR "/twoshot-sample", {trace});
            QVERIFY2(sample.exitCode == 0 && sample.output.section(' ', 0, 0).toInt() > 100,
                     qPrintable(trace + sample.output + sample.messages));
            worst = std::max(worst, sample.output.section(' ', 6, 6).toDouble());
        }
        qInfo("Within %g cm", worst);
        QVERIFY(worst <= 0.001);
    }

    static void theGuideQuotesTheSampleWhichIsShort() {
        const QString sample = contentOf(TWOSHOT_SOURCE_DIR "/resources/runtime/sample.c");
        const QString quoted =
            QString(contentOf(TWOSHOT_SOURCE_DIR "/docs/runtime.md")).section("```c\n", 1, 1).section("```", 0, 0);
        QVERIFY(quoted.contains("twoshot_camera_step") && sample.contains(quoted) && sample.count('\n') < 100);
    }

    void theBindingReplaysEveryStockFightUnderMono() {
        const QString program = m_export.filePath("Runtime/Plugins/x86_64/BindingTest.exe");
        const Finished compiler = runProgram("mcs", {"-warnaserror", "-out:" + program,
                                                     "-recurse:" + m_export.filePath("Runtime/Binding/*.cs"),
                                                     TWOSHOT_SOURCE_DIR "/tests/engines/BindingTest.cs"});
        QVERIFY2(compiler.exitCode == 0, qPrintable(compiler.messages));
        const Finished mono = runProgram("mono", {program, m_export.path()});
        QVERIFY2(mono.exitCode == 0, qPrintable(mono.output + mono.messages));
        QVERIFY(mono.output.startsWith(QString::number(m_traces.size()) + " traces"));
        qInfo("%s", qPrintable(mono.output.trimmed()));
    }

    void noStepOfAStockFightAllocates() {
        const auto camera = owning<twoshot_camera_destroy>(twoshot_camera_create());
        for (const QString& file : std::as_const(m_traces)) {
            const std::size_t beforeLoading = allocations;
            const auto trace = loadTrace(contentOf(file));
            QVERIFY(allocations > beforeLoading + 100);
            TwoshotInput input = twoshot_default_input();
            TwoshotFrame frame = twoshot_default_frame();
            double time = 0;
            for (double seconds = 0; twoshot_trace_next(trace.get(), camera.get(), &input, &seconds) != 0;
                 time += seconds) {
                const std::size_t before = allocations;
                // A little off the ticks, so that each frame is worked out on a copy.
                const TwoshotStatus status = twoshot_camera_step(camera.get(), &input, seconds * 1.01, &frame);
                const std::size_t made = allocations - before;
                QVERIFY2(status == TWOSHOT_OK && made == 0, qPrintable(QString("%1 at %2 s").arg(file).arg(time)));
            }
        }
    }

    static void norDoLongNamesOrTheRequestsOfEveryFrame() {
        Duel duel;
        const char* name = "A.Name.That.Is.Far.Too.Long.For.A.Small.String";
        duel.add("a.lockon.json",
                 fileOf("lockon", "'hooks': {'onLock': 'A.Hook.That.Is.Far.Too.Long.For.A.Small.String'}"));
        TwoshotLockPoint point = twoshot_default_lock_point();
        point.name = duel.enemy.name = name;
        point.offset[2] = 160;
        duel.enemy.lock_points = &point;
        duel.enemy.lock_point_count = 1;
        const std::size_t before = allocations;
        twoshot_camera_add_tag(duel.camera.get(), name);
        twoshot_camera_push_preset(duel.camera.get(), name, duel.find("a.lockon.json"), 40);
        twoshot_camera_lock_on_point(duel.camera.get(), 1, 1);
        const uint32_t events = duel.step(0.013).event_count;
        twoshot_camera_remove_tag(duel.camera.get(), name);
        twoshot_camera_toggle_lock(duel.camera.get());
        duel.step(0.013);
        QCOMPARE(allocations, before);
        QCOMPARE(events, 1U);
    }

    static void eachBlockGoesBackToTheAllocatorThatGaveIt() {
        const std::ptrdiff_t before = blocksHeld;
        TwoshotCamera* counted = twoshot_camera_create();
        const std::ptrdiff_t held = blocksHeld;
        QCOMPARE(twoshot_set_allocator(countedBlock, nullptr, nullptr), TWOSHOT_BAD_ARGUMENT);
        QCOMPARE(twoshot_set_allocator(nullptr, nullptr, nullptr), TWOSHOT_OK);
        TwoshotCamera* plain = twoshot_camera_create();
        QVERIFY(held > before && blocksHeld == held);
        twoshot_camera_destroy(counted);
        twoshot_set_allocator(countedBlock, releaseBlock, nullptr);
        twoshot_camera_destroy(plain);
        QCOMPARE(blocksHeld, before);
    }

    static void aFileFromAnotherFolderDoesNotTakeAnAssetsPlace() {
        for (const auto& [first, second] :
             {std::pair("a.rig.json", "dlc/a.rig.json"), {"dlc/a.rig.json", "a.rig.json"}}) {
            Duel duel;
            QCOMPARE(duel.add(first, fileOf("rig", "'fieldOfView': 50")), TWOSHOT_OK);
            const std::string other = fileOf("rig", "'fieldOfView': 70");
            QCOMPARE(duel.add(second, other), TWOSHOT_NAME_TAKEN);
            QVERIFY(QString(duel.message.data()).contains(QString(first) + " has this file name already"));
            twoshot_camera_set_rig(duel.camera.get(), duel.find("a.rig.json"));
            VERIFY_NEAR(duel.step(9).field_of_view, 50, 1e-6);
            twoshot_library_replace(duel.library.get(), second, other.data(), other.size(), nullptr, 0);
            VERIFY_NEAR(duel.step(9).field_of_view, 70, 1e-6);
        }
    }

    static void aSetupBringsWhatTheDesignerChose() {
        const GodotGame studio;
        VERIFY_SAYS(runTwoshot({"export", studio.project(), "--to", "unreal", "-o", studio.beside("unreal")}), 0,
                    "Wrote");
        const std::string text = contentOf(studio.beside("unreal/setups/arena.twoshot")).toStdString();
        QVERIFY(text.find("path") == std::string::npos && text.find("events") == std::string::npos);
        Duel duel;
        TwoshotSetup* loaded = nullptr;
        const auto load = [&] {
            return twoshot_setup_load(duel.library.get(), text.data(), text.size(), "arena", &loaded,
                                      duel.message.data(), duel.message.size());
        };
        QVERIFY(load() == TWOSHOT_BAD_ASSET &&
                QString(duel.message.data()).contains("/lockOn: still.lockon.json is not in"));
        for (const QFileInfo& file : QDir(studio.beside("unreal/assets")).entryInfoList({"*.json"})) {
            duel.add(qPrintable(file.fileName()), contentOf(file.filePath()).toStdString());
        }
        QCOMPARE(load(), TWOSHOT_OK);
        const auto setup = owning<twoshot_setup_destroy>(loaded);
        QCOMPARE(twoshot_setup_get_actor(loaded, twoshot_setup_get_actor_name(loaded, 1), &duel.enemy), TWOSHOT_OK);
        QVERIFY(duel.enemy.frame_height == 225 && duel.enemy.lock_point_count == 1 &&
                duel.enemy.lock_points->offset[1] == 50);

        twoshot_camera_use_setup(duel.camera.get(), loaded);
        const auto lensAfter = [&](auto ask) {
            ask(duel.camera.get());
            duel.step(0);
            return duel.step(20).field_of_view;
        };
        VERIFY_NEAR(lensAfter(twoshot_camera_toggle_lock), 50, 1e-3);
        duel.player.position[0] = 2000;
        VERIFY_NEAR(lensAfter(twoshot_camera_let_go), 40, 1e-3);
        VERIFY_NEAR(lensAfter([](TwoshotCamera* camera) { twoshot_camera_use_setup(camera, nullptr); }), 90, 1e-3);
    }

    void aTraceReportsACameraThatIsOff() {
        const auto trace = loadTrace(contentOf(m_export.filePath("traces/duel.trace.json")));
        Duel game;
        int step = 0;
        for (double seconds = 0; twoshot_trace_next(trace.get(), game.camera.get(), &game.input, &seconds) != 0;
             ++step) {
            TwoshotFrame shown = game.step(seconds);
            shown.position[2] += step == 120 ? 3 : 0;
            shown.roll += step == 200 ? 2 : 0;
            shown.field_of_view -= step == 300 ? 1 : 0;
            twoshot_trace_compare(trace.get(), &shown);
        }
        TwoshotTraceReport report = twoshot_default_trace_report();
        twoshot_trace_get_report(trace.get(), &report);
        QCOMPARE(report.compared_count, 901U);
        VERIFY_AT(Vec3(report.worst_distance, report.worst_angle, report.worst_lens), 3, 2, 1, 1e-6);
        QCOMPARE(report.worst_time, 2);
    }

    void aDamagedTraceIsRefusedByItsPlace() {
        const QByteArray whole = contentOf(m_export.filePath("traces/duel.trace.json"));
        for (const auto& [from, to, place] : {std::array{"\"fps\": 60", "\"fps\": 0", "/fps"},
                                              {"\"steps\": [", "\"steps\": [[1, 2], ", "/steps/0"},
                                              {"\"duration\": 15", "\"duration\": -1", "/fight/duration"},
                                              {"\"assets\"", "\"assts\"", "/assets"}}) {
            std::string why;
            QVERIFY(!loadTrace(QByteArray(whole).replace(from, to), &why));
            QVERIFY2(why.starts_with("a.trace.json: " + std::string(place) + ": "), why.c_str());
        }
    }

    // The figures are the worked example of a camera at (100, 200, 300), turned by (-20, 30, 10), with 90° at 16:9.
    static void aFrameReachesEachEnginesSpaceAndComesBack() {
        const TwoshotFrame frame = frameOf({100, 200, 300}, {-20, 30, 10});
        const std::array expected{std::pair(Vec3(100, 200, 300), glm::dquat(0.94371, -0.12768, 0.14488, 0.26854)),
                                  std::pair(Vec3(-1, 3, 2), glm::dquat(0.85719, 0.19273, -0.47742, 0.01216)),
                                  std::pair(Vec3(1, 3, 2), glm::dquat(0.47742, -0.01216, -0.85719, -0.19273))};
        for (int32_t engine = 0; const auto& [place, turn] : expected) {
            TwoshotEngineCamera camera = twoshot_default_engine_camera();
            QCOMPARE(twoshot_frame_to_engine(engine, &frame, wideAspect, &camera), TWOSHOT_OK);
            VERIFY_AT(place, camera.position[0], camera.position[1], camera.position[2], 1e-9);
            VERIFY_NEAR(spotErrorInPixels(camera.rotation, turn), 0, 1e-9);
            VERIFY_NEAR(camera.vertical_field_of_view, 58.7155, 1e-4);
            TwoshotFrame back = twoshot_default_frame();
            QCOMPARE(twoshot_frame_from_engine(engine++, &camera, wideAspect, &back), TWOSHOT_OK);
            VERIFY_AT(Vec3(back.pitch, back.yaw, back.roll), -20, 30, 10, 1e-9);
            VERIFY_AT(Vec3(back.position[0], back.position[2], back.field_of_view), 100, 300, 90, 1e-9);
        }
        QCOMPARE(twoshot_engine_unit(3), 0);
    }

    static void anEnginesSpeedIsSharedBetweenTheGameAndAShot() {
        // The engine's, the game's own and the shot's; then what the camera is told.
        for (const auto& [engines, own, shots, expected] : {std::array{1.0, 1.0, 1.0, 1.0},
                                                            {0.5, 1, 1, 0.5},
                                                            {2, 1, 1, 2},
                                                            {0.125, 0.5, 0.25, 0.5},
                                                            {0.125, 1, 0.25, 0.5},
                                                            {1, 1, 0.25, 1},
                                                            {1, 1, 0, 1},
                                                            {0, 1, 0, 1},
                                                            {0, 0, 1, 0},
                                                            {0, 1, 1, TWOSHOT_UNSET},
                                                            {1e-4, 1, 0.25, TWOSHOT_UNSET}}) {
            QCOMPARE(twoshot_time_scale_from_engine(engines, own, shots), expected);
        }
    }

    static void anyRotationMatchesTheEnginesOwnEulerAngles() {
        const auto yThenXThenZ = [](double x, double y, double z) {
            return angleAxis(toRadians(y), Vec3(0, 1, 0)) * angleAxis(toRadians(x), Vec3(1, 0, 0)) *
                   angleAxis(toRadians(z), Vec3(0, 0, 1));
        };
        Dice dice(7);
        for (int round = 0; round < 500; ++round) {
            const Vec3 turn = dice.point(180);
            const TwoshotFrame frame = frameOf(Vec3(0), turn);
            TwoshotEngineCamera camera = twoshot_default_engine_camera();
            twoshot_frame_to_engine(TWOSHOT_ENGINE_UNITY, &frame, 1, &camera);
            VERIFY_NEAR(spotErrorInPixels(camera.rotation, yThenXThenZ(-turn.x, turn.y - 90, -turn.z)), 0, 1e-12);
            twoshot_frame_to_engine(TWOSHOT_ENGINE_GODOT, &frame, 1, &camera);
            VERIFY_NEAR(spotErrorInPixels(camera.rotation, yThenXThenZ(turn.x, -90 - turn.y, -turn.z)), 0, 1e-12);
        }
    }

    static void aLibraryFollowsReferencesAndReplacesInPlace() {
        Duel duel;
        QCOMPARE(duel.add("presets/a.lockon.json",
                          fileOf("lockon", "'camera': {'rig': {'enabled': true, 'path': '../b.rig.json'}}")),
                 TWOSHOT_OK);
        QCOMPARE(twoshot_library_check(duel.library.get(), duel.message.data(), duel.message.size()),
                 TWOSHOT_BAD_ASSET);
        QVERIFY(QString(duel.message.data())
                    .startsWith("a.lockon.json: /camera/rig/path: b.rig.json is not in the library"));
        duel.add("b.rig.json", fileOf("rig", "'fieldOfView': 50"));
        QCOMPARE(twoshot_library_check(duel.library.get(), nullptr, 0), TWOSHOT_OK);
        twoshot_camera_set_preset(duel.camera.get(), duel.find("a.lockon.json"));
        twoshot_camera_lock_on(duel.camera.get(), 1);
        duel.step(0);
        VERIFY_NEAR(duel.step(9).field_of_view, 50, 1e-6);
        QCOMPARE(twoshot_library_get_framing_preset(duel.library.get(), duel.camera.get()), "a.lockon.json");

        duel.add("b.rig.json", fileOf("rig", "'fieldOfView': 70"));
        VERIFY_NEAR(duel.step(9).field_of_view, 70, 1e-6);
        QCOMPARE(duel.add("b.rig.json", fileOf("rig", "'fieldOfView': 700")), TWOSHOT_BAD_ASSET);
        QCOMPARE(duel.add("b.rig.json", fileOf("lockon", "'name': ''")), TWOSHOT_WRONG_KIND);
        VERIFY_NEAR(duel.step(9).field_of_view, 70, 1e-6);
        twoshot_asset_set(duel.find("b.rig.json"), "/fieldOfView", "60", nullptr, 0);
        duel.library.reset();
        VERIFY_NEAR(duel.step(9).field_of_view, 60, 1e-6);
    }

    /// As Live Tune may: each asset in use turns into any other of its kind, at any moment.
    static void anyAssetCanBeReplacedWhileItRuns() {
        const Library starter = Project::starter().assets();
        const std::array kinds{std::pair(AssetKind::LockOn, "a.lockon.json"), std::pair(AssetKind::Rig, "a.rig.json"),
                               std::pair(AssetKind::Shot, "a.shot.json")};
        Dice dice(8);
        Duel duel;
        const auto replace = [&](const auto& kind) {
            const std::vector<QString> paths = pathsOf(starter, kind.first);
            return duel.add(kind.second,
                            assetText(*starter.at(
                                paths[static_cast<std::size_t>(dice.between(0, static_cast<double>(paths.size())))])));
        };
        std::ranges::for_each(kinds, replace);
        twoshot_camera_set_preset(duel.camera.get(), duel.find("a.lockon.json"));
        twoshot_camera_set_rig(duel.camera.get(), duel.find("a.rig.json"));
        for (int step = 0; step < 6000; ++step) {
            const double roll = dice.between(0, 100);
            if (roll < 12) {
                QCOMPARE(replace(kinds[static_cast<std::size_t>(roll / 4)]), TWOSHOT_OK);
            } else if (roll < 14) {
                twoshot_camera_toggle_lock(duel.camera.get());
            } else if (roll < 14.5) {
                twoshot_camera_play_shot(duel.camera.get(), duel.find("a.shot.json"), nullptr, nullptr);
            }
            duel.player.position[1] = 300 * std::sin(step / 50.0);
            const TwoshotFrame& frame = duel.step(dice.between(0, 0.04));
            QVERIFY(length(Vec3(frame.position[0], frame.position[1], frame.position[2])) < 1e5 &&
                    std::isfinite(frame.pitch + frame.yaw + frame.roll + frame.field_of_view));
        }
    }

    static void aCopyGoesOnAsTheOriginalDoes() {
        Duel first;
        Duel second;
        twoshot_camera_lock_on(first.camera.get(), 1);
        first.enemy.position[1] = second.enemy.position[1] = 500;
        const double yaw = first.step(0.1).yaw;
        twoshot_camera_copy(second.camera.get(), first.camera.get());
        QCOMPARE(second.step(0.2).yaw, first.step(0.2).yaw);
        QVERIFY(second.frame.yaw > yaw + 1);
    }

    static void aRequestActsAsLongAgoAsItsAge() {
        Duel duel;
        duel.step(0);
        TwoshotInput steering = twoshot_default_input();
        steering.look_right = 100;
        QCOMPARE(twoshot_camera_set_request_age(duel.camera.get(), 0.25), TWOSHOT_BAD_ARGUMENT);
        twoshot_camera_steer(duel.camera.get(), &steering);
        twoshot_camera_set_request_age(duel.camera.get(), 0.25);
        VERIFY_NEAR(duel.step(1).aim_yaw, 25, 1e-6);

        twoshot_camera_lock_on(duel.camera.get(), 1);
        twoshot_camera_scale_time(duel.camera.get(), 0);
        twoshot_camera_set_request_age(duel.camera.get(), 0);
        QCOMPARE(duel.step(0).phase, TWOSHOT_LOCKING_ON);
        twoshot_camera_scale_time(duel.camera.get(), 0);
        twoshot_camera_set_request_age(duel.camera.get(), 5);
        QCOMPARE(duel.step(5).phase, TWOSHOT_LOCKING_ON);
        duel.enemy.is_lockable = 0;
        twoshot_camera_actor_fell(duel.camera.get(), 1);
        twoshot_camera_set_request_age(duel.camera.get(), 4);
        QCOMPARE(duel.step(5).phase, TWOSHOT_FREE);
    }

    static void aBystanderAtNanIsLeftOutAndReported() {
        Duel alone;
        Duel watched;
        std::array others{twoshot_default_actor(), watched.enemy};
        others[0].id = UINT64_MAX;
        others[0].position[1] = NAN;
        watched.input.others = others.data();
        watched.input.other_count = 2;
        const std::size_t before = allocations;
        for (Duel* duel : {&alone, &watched}) {
            twoshot_camera_lock_on(duel->camera.get(), 1);
            for (int i = 0; i < 60; ++i) {
                duel->player.position[1] = 5 * i;
                QCOMPARE(twoshot_camera_step(duel->camera.get(), &duel->input, 1 / 60.0, &duel->frame), TWOSHOT_OK);
            }
        }
        QCOMPARE(allocations, before);
        QVERIFY(std::ranges::equal(watched.frame.position, alone.frame.position) &&
                watched.frame.phase == TWOSHOT_LOCKED);
        QCOMPARE(twoshot_camera_get_error(watched.camera.get()),
                 "others[0].position cannot be used, so actor 18446744073709551615 is left out");
    }

    static void aRefusedStepSaysWhy() {
        Duel duel;
        duel.player.position[2] = NAN;
        duel.step(0.1);
        QCOMPARE(twoshot_camera_get_error(duel.camera.get()), "player.position cannot be used");
        duel.player.position[2] = 0;
        duel.player.id = duel.enemy.id;
        QCOMPARE(twoshot_camera_step(duel.camera.get(), &duel.input, 0.1, &duel.frame), TWOSHOT_BAD_ARGUMENT);
        QVERIFY(std::string(twoshot_camera_get_error(duel.camera.get())).starts_with("two actors have the id 1"));
        duel.player.id = 0;
        duel.step(-1);
        QCOMPARE(twoshot_camera_get_error(duel.camera.get()), "seconds cannot be used");
        duel.step(0.1);
        QCOMPARE(twoshot_camera_get_error(duel.camera.get()), "");
    }

private:
    QTemporaryDir m_export;
    QStringList m_traces;
};

ADD_TO_SUITE(EmbeddingTest);

} // namespace twoshot::test

#include "embedding_test.moc"
