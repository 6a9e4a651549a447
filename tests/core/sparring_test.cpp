#include "core/assets/asset_text.h"
#include "core/play/sparring.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

Staging arena(double seed = 0, double enemyAt = 900) {
    Shot shot{.keys = {composedKey(0), composedKey(1)}, .timeScales = {{0.2, 0.1, 0}, {0.3, 0.3, 0.3}}};
    Fight fight{.actors = {standingActor("player", {}), standingActor("a", {{enemyAt, 0, 0}, 180}),
                           standingActor("b", {{enemyAt, 500, 0}, 180})},
                .walls = {{{-520, 0, 150}, {40, 4000, 300}}, {{0, -700, 15}, {400, 800, 30}}},
                .seed = seed};
    return {.fight = std::make_shared<Fight>(fight),
            .preset = presetCalled("Base"),
            .shots = {{"shot", std::make_shared<Shot>(shot)}}};
}

Vec3 feetAfter(Sparring& sparring, const Controls& controls, int steps) {
    for (int step = 0; step < steps; ++step) {
        sparring.step(controls);
    }
    return sparring.recording().actors[0].path.back().position;
}

Fight leftAlone(double seed) {
    Sparring sparring(arena(seed), "", wideAspect);
    feetAfter(sparring, {}, 900);
    return sparring.recording();
}

} // namespace

class SparringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aSavedTakeReplaysToThePosesThatWereSeenLive() {
        Sparring sparring(arena(), "shot", wideAspect);
        Dice dice(3);
        Controls controls;
        std::vector<CameraPose> live;
        int inAShot = 0;
        for (int step = 0; step < 1800; ++step) {
            if (step % 25 == 0) {
                controls = {Vec2(dice.point(0.7)),
                            Vec2(dice.point(120)),
                            dice.between(0, 1) < 0.3,
                            {static_cast<Button>(dice.below(7))}};
            }
            sparring.step(controls);
            controls.pressed.clear();
            const Frame frame = sparring.take().frameAt(sparring.time());
            live.push_back(frame.camera);
            inAShot += frame.showsShot ? 1 : 0;
        }
        QVERIFY(inAShot > 60);
        const ParsedAsset saved = parseAsset(assetText(sparring.recording()));
        QVERIFY(saved.issues.empty());
        Staging staging = arena();
        staging.fight = std::make_shared<Fight>(std::get<Fight>(saved.asset.value_or(Fight{})));
        Take replay(staging, 60, wideAspect);
        for (std::size_t step = 0; step < live.size(); ++step) {
            QVERIFY2(replay.frameAt(replay.timeOf(step + 1)).camera == live[step], qPrintable(QString::number(step)));
        }
    }

    static void thePlayerMovesAsTheCameraFaces() {
        Sparring sparring(arena(0, 9000), "", wideAspect);
        feetAfter(sparring, {.look = {90, 0}}, 60);
        const Vec3 start = feetAfter(sparring, {}, 5);
        const Vec3 walked = feetAfter(sparring, {.move = {0, 1}}, 60);
        VERIFY_NEAR(walked.x, start.x, 0.1);
        VERIFY_NEAR(feetAfter(sparring, {.move = {0, 1}}, 60).y - walked.y, 330, 0.1);
        feetAfter(sparring, {.move = {0, 1}, .sprints = true}, 5);
        QVERIFY(std::ranges::equal(sparring.take().frameAt(sparring.time()).rig.tags, std::array{"State.Sprinting"}));
    }

    static void aWallStopsThePlayerAndAStepLiftsThem() {
        Sparring sparring(arena(0, 9000), "", wideAspect);
        VERIFY_NEAR(feetAfter(sparring, {.move = {-1, 0}}, 120).z, 30, 0.01);
        VERIFY_AT(feetAfter(sparring, {.move = {0, -1}}, 200) * Vec3(1, 0, 1), -470, 0, 0, 0.1);
    }

    static void enemiesCircleCloseAndLungeFromTheirSeed() {
        const Fight fight = leftAlone(1);
        QVERIFY(fight == leftAlone(1) && fight.actors != leftAlone(2).actors);
        const FightActor& enemy = fight.actors[1];
        QVERIFY(enemy.actions.size() >= 2);
        QVERIFY(length(groundPoseAt(enemy, enemy.actions[0].time).position) < 250);
        QVERIFY(std::abs(groundPoseAt(enemy, 1.5).position.y) > 100);
        QCOMPARE(fight.actors[0].path.size(), 2U);
    }

    static void aDeadZoneIsRoundAndLosesNoRange() {
        QCOMPARE(outsideDeadZone({0.14, 0.14}, 0.2), Vec2(0));
        VERIFY_NEAR(distance(outsideDeadZone({0.36, 0.48}, 0.2), Vec2(0.3, 0.4)), 0, 1e-12);
        VERIFY_NEAR(length(outsideDeadZone({1, 1}, 0.2)), 1, 1e-12);
    }
};

ADD_TO_SUITE(SparringTest);

} // namespace twoshot::test

#include "sparring_test.moc"
