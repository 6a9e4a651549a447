#include "core/base/angles.h"
#include "core/editing/preset/posed_pair.h"
#include "core/evaluator/resting_frame.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

const Vec3 player(0, 0, 130);

LockOnPreset duel() {
    LockOnPreset preset;
    preset.camera = {380, 75};
    return preset;
}

Preset shared(const LockOnPreset& preset) {
    return {std::make_shared<LockOnPreset>(preset)};
}

Frame solved(const LockOnPreset& preset, const Vec3& offset) {
    return restingFrame(shared(preset), {}, player, player + offset, wideAspect);
}

LockOnPreset anyFraming(Dice& dice) {
    LockOnPreset preset;
    preset.twoShot.playerSpot = Spot(dice.point(0.5));
    preset.twoShot.targetSpot = Spot(dice.point(0.5));
    preset.limits = {dice.between(0, 85), dice.between(-89, 0), dice.between(0, 89),
                     dice.between(0, 30), dice.between(0, 400), dice.between(20, 3000)};
    preset.camera = {dice.between(20, 1500), dice.between(5, 170)};
    return preset;
}

} // namespace

class TwoShotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The camera is placed first and the pair after it, so the answer is known.
    static void findsTheCameraThatExists() {
        Dice dice(2);
        int cases = 0;
        while (cases < 3000) {
            const double aspect = dice.between(0.5, 3.6);
            const Pose camera{
                dice.point(5000), {dice.between(-28, 18), dice.between(-180, 180), 0}, dice.between(45, 95)};
            LockOnPreset preset;
            preset.twoShot = {true, Spot(dice.point(0.25)), Spot(dice.point(0.25))};
            preset.camera = {dice.between(250, 600), camera.fieldOfView};
            const double arm = *preset.camera.armLength;
            const Vec3 near = pointSeenAt(camera, preset.twoShot.playerSpot, arm, aspect);
            const Vec3 far = pointSeenAt(camera, preset.twoShot.targetSpot, arm + dice.between(150, 2000), aspect);
            const Vec3 line = far - near;
            if (groundLength(line) < std::max(200.0, 1.5 * std::abs(line.z)) ||
                dot(normalize(line), normalize(far - camera.position)) < 0.6 ||
                std::abs(wrapDegrees(rotationAlong(line).yaw - camera.rotation.yaw)) > 50) {
                continue;
            }
            ++cases;
            const Frame frame = restingFrame(shared(preset), {}, near, far, aspect);
            QCOMPARE(frame.deviations.keys(), "");
            VERIFY_NEAR(distance(frame.camera.pose.position, camera.position), 0, 1e-6);
            VERIFY_NEAR(distance(seenAt(frame.camera.pose, far, aspect), preset.twoShot.targetSpot), 0, 1e-9);
        }
    }

    static void givesContinuouslyDownToNoGap() {
        for (const double rise : {0.0, 120.0, -90.0, 380.0}) {
            Pose last = solved(duel(), {2501, 0, rise}).camera.pose;
            for (int gap = 2500; gap >= 0; --gap) {
                const Vec3 offset(gap, 0, rise);
                const Pose pose = solved(duel(), offset).camera.pose;
                QVERIFY(edgeDistance(seenAt(pose, player + offset)) < 0.5);
                VERIFY_NEAR(pose.rotation.yaw, last.rotation.yaw, 0.6);
                VERIFY_NEAR(pose.rotation.pitch, last.rotation.pitch, 0.6);
                QVERIFY(distance(pose.position, last.position) < 10);
                last = pose;
            }
        }
    }

    static void anyPresetKeepsItsPromises() {
        Dice dice(3);
        for (int round = 0; round < 30000; ++round) {
            const LockOnPreset preset = anyFraming(dice);
            const Vec3 offset = round % 50 == 0 ? Vec3(0) : dice.point(std::pow(10.0, dice.between(0, 4)));
            const Frame frame = solved(preset, offset);
            const Pose& pose = frame.camera.pose;
            const Limits& limits = preset.limits;

            VERIFY_NEAR(distance(seenAt(pose, player), preset.twoShot.playerSpot), 0, 1e-8);
            VERIFY_NEAR(distance(pose.position, player), frame.camera.arm, 1e-8);
            QVERIFY(frame.camera.arm >= *preset.camera.armLength);
            QVERIFY(frame.camera.arm <= std::max(limits.maxArmLength, *preset.camera.armLength) + 1e-9);
            QVERIFY(pose.rotation.pitch >= limits.minPitch && pose.rotation.pitch <= limits.maxPitch);
            QVERIFY(groundLength(offset) < 1 ||
                    std::abs(wrapDegrees(pose.rotation.yaw - rotationAlong(offset).yaw)) <= limits.comeRound + 1e-9);

            const Spot target = seenAt(pose, player + offset);
            QVERIFY(frame.deviations.any() || distance(target, preset.twoShot.targetSpot) < 1e-4);
            QVERIFY(frame.deviations.amount(Cause::MaxArmLength) > 0 || edgeDistance(target) <= 0.52 + 1e-9);
        }
    }

    static void namesWhatGave() {
        LockOnPreset preset = duel();
        QCOMPARE(solved(preset, {600, 0, 0}).deviations.keys(), "");
        // 150 cm less the gap, once past the soft part of Close Range.
        VERIFY_NEAR(solved(preset, {100, 0, 0}).deviations.amount(Cause::CloseRange), 50, 1e-9);
        QCOMPARE(solved(preset, {2000, 0, 1200}).deviations.keys(), "maxPitch");
        QCOMPARE(solved(preset, {2000, 0, -1400}).deviations.keys(), "minPitch");
        preset.limits.comeRound = 5;
        QCOMPARE(solved(preset, {600, 0, 0}).deviations.keys(), "comeRound");
    }

    static void pullsBackJustFarEnough() {
        LockOnPreset preset = duel();
        const Vec3 overhead(0, 0, 380);
        const Frame frame = solved(preset, overhead);
        QVERIFY(frame.deviations.amount(Cause::PullBack) > 0);
        VERIFY_NEAR(seenAt(frame.camera.pose, player + overhead).y, 0.45, 1e-9);

        preset.limits.maxArmLength = 400;
        QCOMPARE(solved(preset, overhead).camera.arm, 400);
        QCOMPARE(solved(preset, overhead).deviations.mainCause(), Cause::MaxArmLength);
        QCOMPARE(framingQualityOf(solved(preset, overhead)), FramingQuality::OutOfFrame);
    }

    static void remediesAreUsedInTheirOrderUpToTheirCaps() {
        LockOnPreset preset = duel();
        preset.framing = {.remedies = RemedyOrder::TiltWidenPull, .widenUpTo = 5, .tiltUpTo = 3};
        const Vec3 overhead(0, 0, 600);
        Frame frame = solved(preset, overhead);
        VERIFY_NEAR(frame.camera.pose.rotation.pitch, 28, 1e-5);
        VERIFY_NEAR(frame.camera.pose.fieldOfView, 80, 1e-5);
        VERIFY_NEAR(seenAt(frame.camera.pose, player + overhead).y, 0.45, 1e-9);

        preset.framing = {.remedies = RemedyOrder::WidenPullTilt, .widenUpTo = 60, .tiltUpTo = 3};
        frame = solved(preset, overhead / 2.0);
        QCOMPARE(frame.camera.arm, 380);
        QCOMPARE(frame.camera.pose.rotation.pitch, 25);
        VERIFY_NEAR(seenAt(frame.camera.pose, player + overhead / 2.0).y, 0.45, 1e-5);
    }

    static void theTargetCanKeepTheirSpotInstead() {
        LockOnPreset preset = duel();
        preset.framing.keepsSpot = Subject::Target;
        const Pose pose = solved(preset, {60, 0, 0}).camera.pose;
        VERIFY_NEAR(distance(seenAt(pose, player + Vec3(60, 0, 0)), preset.twoShot.targetSpot), 0, 1e-9);
        VERIFY_NEAR(distance(pose.position, player), 380, 1e-9);
    }

    static void closeUpMixesItsSpotsInByTheGap() {
        LockOnPreset preset = duel();
        preset.closeUp.enabled = true;
        for (const auto& [gap, across] : {std::pair(150.0, -0.1), {300, -0.125}, {450, -0.15}}) {
            VERIFY_NEAR(seenAt(solved(preset, {gap, 0, 0}).camera.pose, player).x, across, 1e-9);
        }
    }

    static void aWorldYawRangeMayCrossTheBack() {
        LockOnPreset preset = duel();
        preset.limits = {.softness = 0, .limitsWorldYaw = true, .minYaw = 150, .maxYaw = 220};
        QCOMPARE(solved(preset, {-900, 0, 0}).deviations.keys(), "");
        VERIFY_NEAR(solved(preset, {0, 900, 0}).camera.pose.rotation.yaw, 150, 1e-9);
        VERIFY_NEAR(solved(preset, {0, -900, 0}).camera.pose.rotation.yaw, -140, 1e-9);
    }

    static void inheritsFromTheRig() {
        Rig rig;
        rig.aspectPolicy = AspectPolicy::KeepVertical;
        const Frame frame = restingFrame(shared({}), rig, player, {900, 0, 130}, 32.0 / 9);
        QCOMPARE(frame.camera.arm, 350);
        // Twice as wide as 90° is 2 atan(2).
        VERIFY_NEAR(frame.camera.pose.fieldOfView, 126.869897646, 1e-6);
    }

    static void withTheTwoShotOffItLooksAtTheTarget() {
        LockOnPreset preset;
        preset.twoShot.enabled = false;
        const Vec3 offset(-300, 500, 80);
        VERIFY_NEAR(length(seenAt(solved(preset, offset).camera.pose, player + offset)), 0, 1e-9);
    }

    static void theGapStripAgreesWithTheDesignsFigure() {
        // Spots on the thirds, a 350 cm arm and a 90° lens have no exact camera under a gap of 210 cm.
        LockOnPreset preset;
        preset.twoShot = {true, {-1.0 / 6, -1.0 / 6}, {1.0 / 6, 1.0 / 6}};
        const std::vector<FramingQuality> strip = gapStrip(posePair({}, {}, {}, {shared(preset)}), 100);
        const auto firstExact = std::ranges::find(strip, FramingQuality::Exact) - strip.begin();
        QVERIFY(gapAlongStrip(static_cast<double>(firstExact) / 100) > 210);
        QVERIFY(std::all_of(strip.begin() + firstExact, strip.end(),
                            [](FramingQuality hold) { return hold == FramingQuality::Exact; }));
        QCOMPARE(strip.back(), FramingQuality::Exact);
    }
};

ADD_TO_SUITE(TwoShotTest);

} // namespace twoshot::test

#include "two_shot_test.moc"
