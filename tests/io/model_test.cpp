#include "core/editing/fight/casting.h"
#include "core/fight/figures/posed_actor.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/preview/take.h"
#include "core/fight/replay/paths.h"
#include "core/model/triangle.h"
#include "core/play/sparring.h"
#include "io/import/model_reading.h"
#include "tests/io/importing.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/models.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace twoshot::test {
namespace {

std::vector<Triangle> trianglesOf(const StageModel& model) {
    const glm::dmat4 placement = placementOf(model.model, {});
    std::vector<Triangle> triangles(model.model.indices.size() / 3);
    for (std::size_t i = 0; i < model.model.indices.size(); ++i) {
        triangles[i / 3][i % 3] = placement * glm::dvec4(model.mesh[model.model.indices[i]].position, 1);
    }
    return triangles;
}

/// By trying every triangle.
double clearanceOf(const Vec3& point, const std::vector<Triangle>& triangles) {
    double least = HUGE_VAL;
    for (const Triangle& triangle : triangles) {
        least = std::fmin(least, distance(point, nearestPointOn(triangle, point)));
    }
    return least;
}

Fight walking(const PlayedClip& clip) {
    Fight fight = defaultStage();
    fight.actors[1].model.path = "walker";
    fight.actors[1].clips = {clip};
    return fight;
}

/// The mean rate at which the line from the player to the target's frame point turns, in degrees a second.
double turningOfTheLine(const Staging& staging, double seconds) {
    const auto bearingAt = [&](int frame) { return rotationAlong(actorAt(staging, 1, frame / 30.0).framePoint()).yaw; };
    double turned = 0;
    for (int frame = 0; frame < seconds * 30; ++frame) {
        turned += std::abs(std::remainder(bearingAt(frame + 1) - bearingAt(frame), 360.0));
    }
    return turned / seconds;
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The counts and sizes are those that the files' makers and other readers give.
    static void assimpsModelsLoadAtTheirSizes() {
        SKIP_WITHOUT(TWOSHOT_ASSIMP_MODELS);
        const std::initializer_list<std::tuple<const char*, std::size_t, Vec3>> models{

            {"glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb", 121496, {}},
            {"glTF2/BoxTextured-glTF-Binary/BoxTextured.glb", 12, Vec3(100)},
            {"OBJ/box.obj", 12, Vec3(100)},
            {"Collada/duck.dae", 4212, {165, 0, 0}},
            {"Collada/teapot_instancenodes.DAE", 2048, {}},
            {"FBX/cubes_with_mirroring_and_pivot.fbx", 420, {}},
            {"glTF2/simple_skin/simple_skin.gltf", 8, {100, 0, 200}},
            {"X/BCN_Epileptic.X", 5126, {}},
            {"X/Testwuson.X", 3732, {}},
            {"OBJ/testmixed.obj", 12, {}}};
        for (const auto& [file, triangles, size] : models) {
            const ReadModel read = readModel(TWOSHOT_ASSIMP_MODELS + QString(file));
            QVERIFY2(read.model && read.issues.empty(), file);
            QCOMPARE(read.model->model.indices.size(), 3 * triangles);
            for (const int axis : {0, 1, 2}) {
                QVERIFY2(size[axis] == 0 || std::abs(sizeOf(*read.model, {})[axis] - size[axis]) < 2, file);
            }
        }
        QCOMPARE(readModel(TWOSHOT_ASSIMP_MODELS "FBX/global_settings.fbx").model->model.unit, 500);
        QVERIFY(wordsOf(readBytes("<COLLADA><library_geometries>", "a.dae")).contains("Assimp says"));
    }

    // Each version of Assimp cuts its solids into triangles in its own way, so their area is what is known.
    static void aBuildingHasItsSizeAndItsSurface() {
        SKIP_WITHOUT(TWOSHOT_ASSIMP_MODELS);
        const ReadModel read = readModel(TWOSHOT_ASSIMP_MODELS "IFC/AC14-FZK-Haus.ifc");
        QVERIFY(read.model && read.issues.empty());
        VERIFY_AT(sizeOf(*read.model, {}), 1800, 1600, 730, 2);
        const Model& model = read.model->model;
        const auto corner = [&](std::size_t i) { return Vec3(model.vertices[model.indices[i]].position); };
        double area = 0;
        for (std::size_t i = 0; i < model.indices.size(); i += 3) {
            area += length(cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i))) / 2;
        }
        VERIFY_NEAR(area, 2204, 2);
    }

    static void eachOfAssimpsModelsLoadsOrIsRefusedWithAReason() {
        SKIP_WITHOUT(TWOSHOT_ASSIMP_MODELS);
        int loaded = 0;
        QDirIterator files(TWOSHOT_ASSIMP_MODELS, {"*.gltf", "*.glb", "*.fbx", "*.obj", "*.dae", "*.bvh"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const ReadModel read = readModel(files.next());
            QVERIFY2(read.model || (firstError(read.issues) && !wordsOf(read).contains("the reader stopped")),
                     qPrintable(files.filePath()));
            loaded += read.model ? 1 : 0;
        }
        QVERIFY2(loaded > 80, qPrintable(QString::number(loaded)));
    }

    static void scaleAndUpAxisActOnTheFilesOwnSpace() {
        const ReadModel read = readBytes("v 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n", "a.obj");
        VERIFY_AT(sizeOf(*read.model, {}), 100, 300, 200, 1e-9);
        VERIFY_AT(sizeOf(*read.model, {.scale = 0.5, .up = UpAxis::Z}), 50, 100, 150, 1e-9);
    }

    static void aSkinBendsWithItsBones() {
        SKIP_WITHOUT(TWOSHOT_ASSIMP_MODELS);
        // After a second, the upper bone has turned a quarter about the point 1 m up, and takes the top corners with
        // it.
        const ReadModel read = readModel(TWOSHOT_ASSIMP_MODELS "glTF2/simple_skin/simple_skin.gltf");
        const Model& model = read.model->model;
        const std::vector<MeshVertex> mesh =
            skinned(model, matricesOf(model, skeletonPoseAt(model, &model.clips.front(), 1), glm::dmat4(1)));
        const auto placeOf = [&](const Vec3& atRest) {
            const auto vertex = std::ranges::find_if(
                model.vertices, [&](const ModelVertex& one) { return Vec3(one.position) == atRest; });
            return Vec3(mesh.at(static_cast<std::size_t>(vertex - model.vertices.begin())).position);
        };
        VERIFY_AT(placeOf({0, 0, 0}), -0.5, 0, 0, 1e-3);
        VERIFY_AT(placeOf({1, 2, 0}), -1, 1.5, 0, 1e-3);
        QVERIFY(!read.model->solid);
    }

    static void aBadFileIsExplainedAndHarmsNothing() {
        QCOMPARE(wordsOf(readModel("nowhere.glb")), "there is no such file");
        QVERIFY(wordsOf(readBytes("Dear diary", "a.txt")).contains("cannot be read"));
        QVERIFY(!readBytes({}, "a.glb").model && !readBytes(walker().left(200), "a.bvh").model);
        SKIP_WITHOUT(TWOSHOT_ASSIMP_MODELS);
        const QByteArray whole = contentOf(TWOSHOT_ASSIMP_MODELS "FBX/huesitos.fbx");
        QVERIFY(wordsOf(readBytes(whole.left(whole.size() / 2), "a.fbx")).contains("damaged"));
    }

    static void readingHasLimitsAndCanBeCancelled() {
        SKIP_WITHOUT(TWOSHOT_ASSIMP_MODELS);
        const QString house = TWOSHOT_ASSIMP_MODELS "IFC/AC14-FZK-Haus.ifc";
        QCOMPARE(wordsOf(readModel(house, [](double) { return false; })), "reading it was cancelled");
        QCOMPARE(wordsOf(readModel(house, {}, {.seconds = 0})), "reading it takes more than 0 s");
        QVERIFY(!readModel(house, {}, {.megabytes = 1}).model);
    }

    static void aFileThatNeedsMoreMemoryThanTheCapIsRefused() {
        // Three million faces, in 24 MB of text.
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.obj");
        writeContent(file, "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + QByteArray("f 1 2 3\n").repeated(3'000'000));
        const ReadModel read = readModel(file, {}, {.megabytes = 200});
        QVERIFY2(!read.model && wordsOf(read).contains("200 MB"), qPrintable(wordsOf(read)));
    }

    static void aMissingTextureIsAWarning() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        const ReadModel read = readModel(TWOSHOT_SAMPLES "character-soldier.glb");
        QVERIFY(read.model && !firstError(read.issues) && wordsOf(read).contains("colormap.png"));
    }

    static void aSphereMeetsAFaceAnEdgeAndACorner() {
        const Triangle triangle{Vec3(0, 0, 0), Vec3(100, 0, 0), Vec3(0, 100, 0)};
        const auto fallenFrom = [&](const Vec3& from, double radius) {
            return 100 * sweepTriangle(triangle, from, from * Vec3(1, 1, -1), radius).value_or(Hit{9}).fraction;
        };
        VERIFY_NEAR(fallenFrom({20, 20, 50}, 10), 40, 1e-9);
        VERIFY_NEAR(fallenFrom({20, 20, -50}, 0), 50, 1e-9);
        VERIFY_NEAR(fallenFrom({20, -6, 50}, 10), 42, 1e-9);
        VERIFY_NEAR(fallenFrom({-3, -4, 50}, 13), 38, 1e-9);
        VERIFY_NEAR(fallenFrom({20, -11, 50}, 10), 900, 1e-9);
        const Hit inside = sweepTriangle(triangle, {20, 20, -5}, {20, 20, -500}, 10).value_or(Hit{9});
        QVERIFY(inside.fraction == 0 && inside.normal == Vec3(0, 0, -1));
    }

    static void aLevelIsSweptWhereItIsPlaced() {
        const Fight fight{.level = {"room", 2, UpAxis::AsInFile, {0, 100, 0}, 90}, .ground = false};
        const StageLevel level(fight, {{"room", readBytes(roomWithAWall(3), "room.obj").model}});
        const Hit hit = level.sweep({0, 0, 100}, {0, -1000, 100}, 20).value_or(Hit{});
        VERIFY_NEAR(hit.fraction * 1000, 480, 1e-3);
        VERIFY_AT(hit.normal, 0, 1, 0, 1e-9);
        VERIFY_NEAR(level.floorUnder({1900, 0, 50}).value_or(9), 0, 1e-6);
        QVERIFY(!level.floorUnder({2100, 0, 50}));
    }

    static void theTreeFindsWhatTryingEveryTriangleFinds() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        const ReadModel read = readModel(TWOSHOT_SAMPLES "living_room.glb");
        const std::vector<Triangle> triangles = trianglesOf(*read.model);
        const StageLevel level({.level = {"room"}, .ground = false}, {{"room", read.model}});
        Dice dice(1);
        for (int round = 0; round < 300; ++round) {
            const Vec3 from = dice.point(500) + Vec3(0, 400, 100);
            const Vec3 to = from + dice.point(round % 3 * 300);
            const double radius = dice.between(0, 60);
            double first = 9;
            for (const Triangle& triangle : triangles) {
                first = std::min(first, sweepTriangle(triangle, from, to, radius).value_or(Hit{9}).fraction);
            }
            VERIFY_NEAR(level.sweep(from, to, radius).value_or(Hit{9}).fraction, first, 1e-6);
            QVERIFY(first == 9 || first == 0 ||
                    std::abs(clearanceOf(lerp(from, to, first), triangles) - radius) < 1e-6);
        }
    }

    static void aLockPlayedThroughALivingRoomNeverEndsAFrameInsideIt() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        const ReadModel read = readModel(TWOSHOT_SAMPLES "living_room.glb");
        const std::vector<Triangle> triangles = trianglesOf(*read.model);
        Fight fight{.actors = {standingActor("player", {{-250, 0, 0}, 0}), standingActor("enemy", {{100, 0, 0}, 180})}};
        setLevel(fight, read.model, {"room"});
        QVERIFY(!fight.ground);
        VERIFY_NEAR(fight.actors[1].path.front().position.z, 100, 5);
        Sparring sparring(stagingWith(fight, read), "", wideAspect);
        Dice dice(2);
        Controls controls{.pressed = {Button::Lock}};
        int pressed = 0;
        int locked = 0;
        for (int step = 0; step < 3600; ++step) {
            sparring.step(controls);
            controls.move = step % 90 == 0 ? normalize(Vec2(dice.point(1))) : controls.move;
            const Frame frame = sparring.take().frameAt(sparring.time());
            controls.pressed.assign(!frame.target && step % 30 == 0 ? 1 : 0, Button::Lock);
            pressed += frame.deviations.amount(Cause::Wall) > 0 ? 1 : 0;
            locked += frame.target ? 1 : 0;
            // The corners of the near plane are 15.2 cm out.
            QVERIFY2(clearanceOf(frame.camera.pose.position, triangles) > 15.2, qPrintable(QString::number(step)));
        }
        QVERIFY2(pressed > 500 && locked > 2000, qPrintable(QString("%1, %2").arg(pressed).arg(locked)));
    }

    static void rootMotionMovesTheActorAndLoops() {
        const ReadModel read = readBytes(walker(), "a.bvh");
        const Staging staging = stagingWith(walking({.time = 1, .trim = 0.2, .duration = 2, .rootMotion = true}), read);
        // The actor faces back along X.
        for (const auto& [time, x] : {std::pair(0.5, 300), {1.4, 260}, {2.2, 180}, {6, 100}}) {
            VERIFY_AT(actorAt(staging, 1, time).framePoint(), x, 0, 130, 1e-3);
        }
        VERIFY_AT(PosedActor(staging.fight->actors[1], staging, 1.4).offsetOf("Hips").value_or(Vec3(9)), 0, 0, 100,
                  1e-3);
        const Staging onTheSpot = stagingWith(walking({}), read);
        VERIFY_AT(actorAt(onTheSpot, 1, 0.5).position, 300, 0, 0, 1e-9);
        VERIFY_AT(PosedActor(onTheSpot.fight->actors[1], onTheSpot, 0.5).offsetOf("head").value_or(Vec3(9)), 70, 0, 100,
                  1e-3);
    }

    static void aBoneIsALockPointAFramePointOrAnAnchor() {
        const ReadModel read = readBytes(walker(), "a.bvh");
        Fight fight = walking({.duration = 0.5});
        fight.actors[1].path[0].position.x = 900;
        fight.actors[1].lockPoints = {{.bone = "Head"}};
        fight.events = {{.time = 1, .kind = EventKind::LockOn, .target = "target"},
                        {.time = 2, .kind = EventKind::CycleTarget, .direction = Direction::Down}};
        const Vec3 head(830, 0, 100);
        VERIFY_NEAR(distance(seenAt(Take(stagingWith(fight, read), 60, wideAspect).frameAt(8).camera.pose, head),
                             Spot(0.1, 0.04)),
                    0, 1e-4);
        fight.actors[1].frameBone = "Head";
        VERIFY_NEAR(distance(actorAt(stagingWith(fight, read), 1, 3).framePoint(), head), 0, 1e-3);

        for (const bool isMirrored : {false, true}) {
            Shot shot{.keys = {composedKey(0), composedKey(1)}};
            shot.keys.edit(0).composed.aim.anchor.bone = "Head";
            shot.keys.edit(1).composed.aim.anchor.bone = "Tail";
            Staging staging = stagingWith(fight, read);
            makeSolo(staging, std::make_shared<Shot>(shot));
            staging.cue.mirrored = isMirrored;
            Take take(staging, 30, wideAspect);
            VERIFY_NEAR(length(seenAt(take.frameAt(0).camera.pose, head)), 0, 1e-5);
            QCOMPARE(take.frameAt(1).shot.fault, ShotFault::MissingBone);
        }
    }

    static void theFramePointRidesTheRootUnlessABoneIsAskedFor() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        const ReadModel read = readModel(TWOSHOT_SAMPLES "cmu_02_07_swordplay.bvh");
        Fight fight = defaultStage();
        fight.duration = 15;
        fight.actors[1].model = {.path = "a", .scale = 5.6};
        fight.actors[1].clips = {{.trim = suggestedTrim(read.model->model), .rootMotion = true}};
        const double onTheRoot = turningOfTheLine(stagingWith(fight, read), 15);
        fight.actors[1].frameBone = "Hips";
        VERIFY_NEAR(turningOfTheLine(stagingWith(fight, read), 15), onTheRoot, 0.05);
        fight.actors[1].frameBone = "Head";
        QVERIFY(turningOfTheLine(stagingWith(fight, read), 15) > 1.5 * onTheRoot);
    }

    static void aMotionCaptureIsOfferedAScaleAndATrim() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        const ReadModel read = readModel(TWOSHOT_SAMPLES "cmu_02_03_run.bvh");
        VERIFY_NEAR(sizeOf(*read.model, {.scale = suggestedScale(*read.model)}).z, 180, 0.1);
        VERIFY_NEAR(suggestedTrim(read.model->model), 1.0 / 120, 0.001);
        QCOMPARE(suggestedTrim(readBytes(walker(), "a.bvh").model->model), 0);
    }
};

ADD_TO_SUITE(ModelTest);

} // namespace twoshot::test

#include "model_test.moc"
