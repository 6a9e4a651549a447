#include "core/evaluator/rig/orbit.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

OrbitPose poseOf(const OrbitResult& result) {
    return result.pose.value_or(OrbitPose{});
}

} // namespace

class OrbitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aStepFollowsTheTable() {
        const OrbitResult result = stepOrbit(
            {.sensitivity = {2, 0.5}, .zoomSpeed = 100, .heightOffset = 90, .sideOffset = 30, .fieldOfView = 70},
            {70, -10, 400}, {{1, 2, 3}, {20, -80}, 2, 0.5});
        const auto [state, pivot, arm, camera] = poseOf(result);
        QCOMPARE(result.issues, 0U);
        QCOMPARE(state.yaw, 90);
        QCOMPARE(state.pitch, -30);
        QCOMPARE(state.distance, 300);
        QCOMPARE(pivot, Vec3(1, 2, 93));
        // Facing along Y, its right is -X.
        VERIFY_AT(arm, -30, -150 * std::sqrt(3.0), 150, 1e-9);
        VERIFY_NEAR(distance(camera.position, pivot + arm), 0, 1e-9);
        QVERIFY(camera.rotation == Rotation(-30, 90) && camera.fieldOfView == 70);
    }

    static void yawWrapsUnlessItIsHeld() {
        QCOMPARE(poseOf(stepOrbit({}, {170}, {.look = {30, 0}, .seconds = 1})).state.yaw, -160);
        const OrbitResult held = stepOrbit({.yaw = Range{150, 190}}, {-175}, {.look = {30, 0}, .seconds = 1});
        QCOMPARE(poseOf(held).state.yaw, -170);
        QVERIFY(held.has(OrbitIssue::YawAtBound));
    }

    static void aBoundStillGivesAPose() {
        const OrbitResult result = stepOrbit({}, {}, {.look = {0, 100}, .zoom = 1, .seconds = 1});
        QCOMPARE(poseOf(result).state.pitch, 70);
        QCOMPARE(poseOf(result).state.distance, 150);
        QVERIFY(result.has(OrbitIssue::PitchAtBound) && result.has(OrbitIssue::DistanceAtBound) &&
                !result.has(OrbitIssue::YawAtBound));
    }

    static void aBlockingIssueGivesNoneAndNamesItsCause() {
        const std::initializer_list<std::tuple<OrbitResult, OrbitIssue, const char*>> cases{
            {stepOrbit({.pitch = {10, 5}}, {}, {}), OrbitIssue::RangeReversed, "min_pitch"},
            {stepOrbit({.distance = {900, 800}}, {}, {}), OrbitIssue::RangeReversed, "min_distance"},
            {stepOrbit({.yaw = Range{1, 0}}, {}, {}), OrbitIssue::RangeReversed, "min_yaw"},
            {stepOrbit({}, {NAN}, {}), OrbitIssue::NotFinite, "yaw"},
            {stepOrbit({}, {}, {.target = {0, HUGE_VAL, 0}}), OrbitIssue::NotFinite, "target"},
            {stepOrbit({}, {}, {.seconds = -0.01}), OrbitIssue::TimeReversed, "seconds"}};
        for (const auto& [result, issue, culprit] : cases) {
            QVERIFY2(!result.pose && result.has(issue), culprit);
            QCOMPARE(result.culprit, culprit);
        }
    }

    static void theModeRecordComesBack() {
        QCOMPARE(stepOrbit({}, {}, {}).mode.id, "camera.third_person.orbit");
        const OrbitMode mode = stepOrbit({.mode = {"mine", 7, false, 0.2}}, {}, {}).mode;
        QVERIFY(mode.id == std::string_view("mine") && mode.priority == 7 && !mode.isActive && mode.blendTime == 0.2);
    }
};

ADD_TO_SUITE(OrbitTest);

} // namespace twoshot::test

#include "orbit_test.moc"
