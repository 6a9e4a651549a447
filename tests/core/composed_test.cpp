#include "core/assets/asset_text.h"
#include "core/evaluator/shot/solving.h"
#include "tests/support/geometry.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

const Vec3 playerPoint(0, 0, 130);
const Vec3 targetPoint(400, 0, 130);

ShotScene duelScene() {
    return sceneOf(human({0, 0, 0}), human({400, 0, 0}, 180));
}

Pose solvedPose(const ShotKey& key, const ShotScene& scene = duelScene()) {
    return solveKey(key, scene).camera.pose;
}

double depthOf(const Pose& camera, const Vec3& point) {
    return dot(point - camera.position, pointSeenAt(camera, {0, 0}, 1) - camera.position);
}

Shot holding(const ShotKey& key) {
    Shot shot{.keys = {key, key}};
    shot.keys.edit(1).time = 100;
    return shot;
}

} // namespace

class ComposedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aBareComposedKeyHasTheDesignsDefaults() {
        const ParsedAsset parsed = parseAsset(
            json("{'format': 'twoshot.shot', 'version': 1, 'keys': [{'composed': {}}, {'time': 1}]}").toStdString());
        const Shot& shot = std::get<Shot>(*parsed.asset);
        const CameraPose camera = solveKey(shot.keys[0], duelScene()).camera;
        VERIFY_NEAR(distance(camera.pose.position, Vec3(-200, 0, 130)), 0, 1e-9);
        VERIFY_NEAR(length(seenAt(camera.pose, targetPoint)), 0, 1e-9);
        VERIFY_NEAR(camera.focus, 600, 1e-9);
        QCOMPARE(1 / camera.inverseFStop, 2.8);
        QVERIFY(isPlaced(shot.keys[1]) &&
                assetText(shot).find("composed", assetText(shot).find("\"time\": 1")) == std::string::npos);
    }

    static void anOrbitTurnsWithItsRole() {
        ShotKey key = composedKey(0);
        key.composed.placement = {.distance = 400, .yaw = 90, .pitch = 30, .frame = "player"};
        const ShotScene turned = sceneOf(human({0, 0, 0}, 90), human({400, 0, 0}));
        const double level = 200 * std::sqrt(3.0);
        VERIFY_NEAR(distance(solvedPose(key, turned).position, Vec3(-level, 0, 330)), 0, 1e-9);
        key.composed.placement.frame = "nobody";
        VERIFY_NEAR(distance(solvedPose(key, turned).position, Vec3(0, level, 330)), 0, 1e-9);
    }

    static void anchorsAreRolesCentresBodiesAndPoints() {
        const ShotScene scene = sceneOf(human({0, 0, 0}), {{400, 0, 0}, 90, 330, 540, 100});
        const std::vector<std::pair<Anchor, Vec3>> cases{
            {{.role = "target", .offset = {10, 0, 20}}, {400, 10, 350}},
            {{.role = "target", .offset = {10, 0, 20}, .offsetGrows = true}, {400, 30, 390}},
            {{.kind = AnchorKind::Centre, .roles = {{"player", 3}, {"target", 1}}}, {100, 0, 180}},
            {{.kind = AnchorKind::Bodies, .bodies = {{"player"}, {"target"}}}, {200, 0, 270}},
            {{.kind = AnchorKind::Point, .point = {7, 8, 9}}, {7, 8, 9}}};
        for (const auto& [anchor, point] : cases) {
            ShotKey key = composedKey(0);
            key.composed.placement.anchor = anchor;
            VERIFY_NEAR(distance(solvedPose(key, scene).position, point - Vec3(200, 0, 0)), 0, 1e-9);
        }
        ShotKey grown = composedKey(0);
        grown.composed.placement.growth = 0.5;
        VERIFY_NEAR(solvedPose(grown, scene).position.x, -200 * (1 + 3) / 2.0, 1e-9);
    }

    // Each case is built from a camera that is known to exist.
    static void anchorAtScreenFindsEveryPossibleCamera() {
        Dice dice(11);
        for (int round = 0; round < 3000; ++round) {
            const Pose known{dice.point(2000),
                             {dice.between(-88, 88), dice.between(-180, 180), dice.between(-180, 180)},
                             dice.between(10, 140)};
            const double aspect = dice.between(0.5, 3.5);
            ShotKey key = twoShotKey(0);
            KeyPlacement& placement = key.composed.placement;
            placement.spot = Spot(dice.point(0.5));
            key.composed.aim.spot = Spot(dice.point(0.5));
            key.composed.roll = known.rotation.roll;
            key.fieldOfView = known.fieldOfView;
            const Vec3 first = pointSeenAt(known, placement.spot, dice.between(50, 900), aspect);
            const Vec3 second = pointSeenAt(known, key.composed.aim.spot, dice.between(50, 3000), aspect);
            placement.distance = depthOf(known, first);

            ShotScene scene = sceneOf({first}, {second});
            scene.aspect = aspect;
            const ShotSolution solved = solveKey(key, scene);
            const Pose& pose = solved.camera.pose;
            QCOMPARE(solved.fault, ShotFault::None);
            VERIFY_NEAR(distance(seenAt(pose, first, aspect), placement.spot) +
                            distance(seenAt(pose, second, aspect), key.composed.aim.spot),
                        0, 1e-6);
            VERIFY_NEAR(depthOf(pose, first), placement.distance, 1e-6);
            QCOMPARE(pose.rotation.roll, known.rotation.roll);
        }
    }

    static void aFixedCameraLooksOrKeepsItsRotation() {
        ShotKey key = composedKey(0);
        key.composed.placement = {.mode = PlacementMode::Fixed, .position = {100, 500, 300}};
        key.composed.aim.spot = {0.3, -0.2};
        key.composed.roll = 25;
        QCOMPARE(solvedPose(key).position, Vec3(100, 500, 300));
        VERIFY_NEAR(distance(seenAt(solvedPose(key), targetPoint), Spot(0.3, -0.2)), 0, 1e-9);
        key.composed.aim = {.mode = AimMode::Keyed, .pitch = -10, .yaw = 400};
        QCOMPARE(solvedPose(key).rotation, (Rotation{-10, 400, 25}));
    }

    static void faultsAreNamed() {
        const auto faultOf = [](const std::function<void(Composed&)>& change) {
            ShotKey key = twoShotKey(0);
            change(key.composed);
            return solveKey(key, duelScene()).fault;
        };
        QCOMPARE(faultOf([](Composed& key) { key.aim.anchor.role = "ghost"; }), ShotFault::MissingRole);
        QCOMPARE(faultOf([](Composed& key) { key.aim.anchor.role = "player"; }), ShotFault::NeedsAnotherAnchor);
        QCOMPARE(faultOf([](Composed& key) { key.aim.mode = AimMode::Keyed; }), ShotFault::NeedsAnotherAnchor);
        QCOMPARE(faultOf([](Composed& key) { key.placement.distance = 5000; }), ShotFault::AnchorsTooClose);
        QCOMPARE(faultOf([](Composed& key) { key.aim.anchor.offset = {400, 0, 300}; }), ShotFault::TooSteep);
        QCOMPARE(
            faultOf([](Composed& key) { key.placement = {.mode = PlacementMode::Fixed, .position = targetPoint}; }),
            ShotFault::OnAnchor);
    }

    static void aFitSpansItsShareWithinItsLenses() {
        ShotKey key = composedKey(0);
        key.composed.placement.anchor = key.composed.aim.anchor = {.kind = AnchorKind::Bodies, .bodies = {{"target"}}};
        key.composed.lens.mode = LensMode::Fit;
        // 180 cm is half the height of a picture 640 cm wide.
        for (const auto& [away, lens] :
             {std::pair(320.0, 90.0), {320 * std::sqrt(3.0), 60.0}, {100.0, 100.0}, {9000.0, 12.0}}) {
            key.composed.placement.distance = away;
            VERIFY_NEAR(solvedPose(key).fieldOfView, lens, 1e-6);
        }
        ShotKey two = twoShotKey(0);
        two.composed.lens = {LensMode::Fit, 0.6, {{"target"}}};
        const Pose pose = solvedPose(two);
        VERIFY_NEAR(distance(seenAt(pose, playerPoint), Spot(-0.2, -0.1)) +
                        distance(seenAt(pose, targetPoint), Spot(0.15, 0.1)),
                    0, 1e-9);
        VERIFY_NEAR(seenAt(pose, {400, 0, 180}).y - seenAt(pose, {400, 0, 0}).y, 0.6, 0.005);
    }

    static void focusIsTheDepthOfItsAnchor() {
        ShotKey key = composedKey(0);
        key.focusDistance = 77;
        key.composed.focus.anchor = {.kind = AnchorKind::Point, .point = {50, 300, 0}};
        for (const auto& [mode, depth] :
             {std::pair(FocusMode::Placement, 200.0), {FocusMode::Anchor, 250.0}, {FocusMode::Distance, 77.0}}) {
            key.composed.focus.mode = mode;
            VERIFY_NEAR(solveKey(key, duelScene()).camera.focus, depth, 1e-9);
        }
    }

    static void alikeKeysCarryTheirSubjectsAcrossThePicture() {
        Shot shot{.keys = {twoShotKey(0), twoShotKey(2)}};
        shot.keys.edit(1).composed.placement.spot = {0.2, 0.1};
        shot.keys.edit(1).composed.placement.distance = 300;
        const Pose pose = solveShot(shot, 0.5, duelScene()).camera.pose;
        constexpr double eased = 0.15625;
        VERIFY_NEAR(distance(seenAt(pose, playerPoint), Spot(-0.2 + 0.4 * eased, -0.1 + 0.2 * eased)), 0, 1e-9);
        VERIFY_NEAR(distance(seenAt(pose, targetPoint), Spot(0.15, 0.1)), 0, 1e-9);
        VERIFY_NEAR(depthOf(pose, playerPoint), 200 + 100 * eased, 1e-9);
    }

    static void mixedKeysBlendRoundTheSubject() {
        for (const double yaw : {180.0, 0.0}) {
            const Shot shot{.keys = {composedKey(0), {.time = 1, .position = {250, 0, 130}, .rotation = {0, yaw, 0}}}};
            ShotMemory memory;
            Vec3 last(-200, 0, 130);
            for (int step = 0; step <= 200; ++step) {
                const Vec3 position = solveShot(shot, step / 200.0, duelScene(), memory, 0.005).camera.pose.position;
                QVERIFY(distance(position, playerPoint) > 120 && distance(position, std::exchange(last, position)) < 8);
            }
            VERIFY_NEAR(distance(last, Vec3(250, 0, 130)), 0, 1e-9);
        }
    }

    static void distanceSpeedDampsAChangeButNotTheFirstFrame() {
        ShotKey key = composedKey(0);
        key.composed.placement.distanceSpeed = 10;
        ShotMemory memory;
        VERIFY_NEAR(solveShot(holding(key), 0, duelScene(), memory, 0.01).camera.pose.position.x, -200, 1e-9);
        key.composed.placement.distance = 300;
        solveShot(holding(key), 0, duelScene(), memory, 0);
        VERIFY_NEAR(solveShot(holding(key), 0.2, duelScene(), memory, 0.2).camera.pose.position.x,
                    -300 + 100 * std::exp(-2.0), 1e-9);
    }

    static void zonesHoldThenDecayThenStop() {
        ShotKey key = composedKey(0);
        key.composed.placement = {.mode = PlacementMode::Fixed, .position = playerPoint};
        key.composed.aim.zones.enabled = true;
        const Shot shot = holding(key);
        // The picture is 800 cm wide where the target stands.
        const auto seenAfter = [&](double sidestep, double seconds) {
            ShotMemory memory;
            solveShot(shot, 0, duelScene(), memory, 0);
            const ShotScene moved = sceneOf(human({0, 0, 0}), human({400, sidestep, 0}));
            solveShot(shot, 0, moved, memory, 0);
            return seenAt(solveShot(shot, seconds, moved, memory, seconds).camera.pose, {400, sidestep, 130}).x;
        };
        VERIFY_NEAR(seenAfter(72, 5), 0.09, 1e-9);
        VERIFY_NEAR(seenAfter(200, 0.2), 0.1 + 0.15 * std::exp(-1.0), 1e-9);
        VERIFY_NEAR(seenAfter(-380, 0), -0.3, 1e-9);
    }

    static void inItsDeadZonesATwoShotHolds() {
        ShotKey key = twoShotKey(0);
        key.composed.placement.zones.enabled = key.composed.aim.zones.enabled = true;
        ShotMemory memory;
        const Pose first = solveShot(holding(key), 0, duelScene(), memory, 0).camera.pose;
        const Vec3 aside = pointSeenAt(first, {0.1, 0}, 10) - pointSeenAt(first, {-0.1, 0}, 10);
        const Pose later =
            solveShot(holding(key), 1, sceneOf(human(aside * 4.0), human({420, 25, 0})), memory, 1).camera.pose;
        VERIFY_NEAR(distance(later.position, first.position) + std::abs(later.rotation.yaw - first.rotation.yaw), 0,
                    1e-6);
    }

    static void aMirroredShotSwapsItsSpots() {
        ShotKey key = twoShotKey(0);
        key.composed.roll = 10;
        ShotScene scene = sceneOf(human({0, 0, 0}), human({300, 250, 40}));
        scene.space = {{50, 60, 0}, {20, 70, 5}, true};
        const Pose pose = solvedPose(key, scene);
        VERIFY_NEAR(distance(seenAt(pose, playerPoint), Spot(0.2, -0.1)) +
                        distance(seenAt(pose, {300, 250, 170}), Spot(-0.15, 0.1)),
                    0, 1e-9);
        QCOMPARE(pose.rotation.roll, -10);
    }

    static void ownTangentsShapeTheCubic() {
        Shot shot = keyedOn({0, 60, 120});
        shot.keys.edit(1) = {
            .time = 2, .position = {60, 0, 0}, .useTangents = true, .tangents = {{Channel::X, 100, -40}}};
        // Half way, a cubic lies an eighth of its span times the difference of its slopes above the chord.
        VERIFY_NEAR(*channelAt(shot, Channel::X, 1), 30 - 2 * 100 / 8.0, 1e-9);
        VERIFY_NEAR(*channelAt(shot, Channel::X, 3), 90 + 2 * 100 / 8.0, 1e-9);
        shot.keys.edit(1).brokenTangents = true;
        VERIFY_NEAR(*channelAt(shot, Channel::X, 3), 90 - 2 * 40 / 8.0, 1e-9);
        shot.keys.edit(1).tangents = {{Channel::FieldOfView, 9000, 9000}};
        QCOMPARE(*channelAt(shot, Channel::FieldOfView, 3), 170);
    }
};

ADD_TO_SUITE(ComposedTest);

} // namespace twoshot::test

#include "composed_test.moc"
