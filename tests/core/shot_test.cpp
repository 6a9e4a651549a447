#include "core/evaluator/shot/solving.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

using enum Interpolation;

ShotKey key(double time, double x, Interpolation interpolation = Smooth) {
    return {.time = time, .position = {x, 0, 0}, .interpolation = interpolation};
}

double xAt(const Shot& shot, double time) {
    return solveShot(shot, time).camera.pose.position.x;
}

double speedAt(const Shot& shot, double time) {
    return (xAt(shot, time + 1e-6) - xAt(shot, time)) / 1e-6;
}

} // namespace

class ShotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void eachInterpolationAQuarterThrough() {
        for (const auto& [interpolation, expected] : {std::pair(Linear, 250.0), {Smooth, 156.25}, {Hold, 0.0}}) {
            const Shot shot{.keys = {key(0, 0, interpolation), key(2, 1000)}};
            VERIFY_NEAR(xAt(shot, 0.5), expected, 1e-9);
            QCOMPARE(xAt(shot, 2), 1000);
            QCOMPARE(xAt(shot, 99), 1000);
        }
    }

    static void smoothCarriesSpeedThroughUnevenKeys() {
        // The three lie on x = 100 t + 50 t², whose slope at 1 is 200.
        const Shot shot{.keys = {key(0, 0), key(1, 150), key(4, 1200)}};
        VERIFY_NEAR(speedAt(shot, 1 - 2e-6), 200, 0.01);
        VERIFY_NEAR(speedAt(shot, 1 + 1e-6), 200, 0.01);
        VERIFY_NEAR(speedAt(shot, 0), 0, 0.01);
        VERIFY_NEAR(speedAt(shot, 4 - 2e-6), 0, 0.01);
    }

    static void smoothMeetsLinearAtItsSpeedAndRestsAtACut() {
        const Shot shot{.keys = {key(0, 0, Linear), key(1, 100), key(2, 300, Hold), key(3, 900), key(4, 1000)}};
        VERIFY_NEAR(speedAt(shot, 1 + 1e-6), 100, 0.01);
        VERIFY_NEAR(speedAt(shot, 2 - 2e-6), 0, 0.01);
        VERIFY_NEAR(speedAt(shot, 3), 0, 0.01);
        QCOMPARE(cutsBetween(shot, 0, 2.999), 0U);
        QCOMPARE(cutsBetween(shot, 2.999, 3), 1U);
    }

    static void smoothNeverOvershoots() {
        Dice dice(5);
        Shot shot{.keys = {key(0, 0)}};
        while (shot.keys.size() < 500) {
            const ShotKey& last = shot.keys.back();
            shot.keys.push_back(key(last.time + std::pow(10.0, dice.between(-2, 1)),
                                    last.position.x + std::round(dice.between(-2, 6)) * 50,
                                    dice.between(0, 1) < 0.8 ? Smooth : Linear));
        }
        for (std::size_t i = 1; i < shot.keys.size(); ++i) {
            const auto [low, high] = std::minmax(shot.keys[i - 1].position.x, shot.keys[i].position.x);
            for (int part = 0; part < 20; ++part) {
                const double x = xAt(shot, std::lerp(shot.keys[i - 1].time, shot.keys[i].time, part / 20.0));
                QVERIFY(x >= low - 1e-9 && x <= high + 1e-9);
            }
        }
    }

    static void anglesPlayAsKeyed() {
        const Shot shot{
            .keys = {key(0, 0, Linear), {.time = 4, .rotation = {0, 720, 0}, .fieldOfView = 50, .focusDistance = 700}}};
        const CameraPose camera = solveShot(shot, 3).camera;
        QCOMPARE(camera.pose.rotation.yaw, 540);
        QCOMPARE(camera.pose.fieldOfView, 60);
        QCOMPARE(camera.focus, 600);
    }
};

ADD_TO_SUITE(ShotTest);

} // namespace twoshot::test

#include "shot_test.moc"
