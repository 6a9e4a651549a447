#include "core/base/angles.h"
#include "core/fight/preview/shot_take.h"
#include "core/fight/replay/paths.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

/// Looks at the player for 2 s from a place on the ground plan, a little over their chest.
Shot seenFrom(const Vec2& place) {
    const Vec3 position(place, 150);
    ShotKey key{.position = position, .rotation = rotationAlong(Vec3(0, 0, 130) - position)};
    Shot shot{.keys = {key}};
    key.time = 2;
    shot.keys = {shot.keys.front(), key};
    return shot;
}

/// Its face is 100 cm to one side of the line between the fighters.
Wall wallAlongside(double side) {
    return {{0, 120 * side, 300}, {4000, 40, 600}};
}

/// Half a second into the shot.
Frame playedAmong(const std::vector<Wall>& walls, const Shot& shot, const std::optional<Shot>& fallback = {}) {
    Game game;
    game.build(walls);
    game.settleOn({200, 0, 0});
    game.ask({PlayShot{.shot = std::make_shared<Shot>(shot),
                       .takeover = {.avoidsWalls = true},
                       .fallback = fallback ? std::make_shared<Shot>(*fallback) : nullptr}});
    return game.tick(0.5);
}

} // namespace

class ShotWallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void withRoomItPlaysAsKeyed() {
        const Frame frame = playedAmong({wallAlongside(-1)}, seenFrom({0, 400}));
        QCOMPARE(frame.shot.variant, ShotVariant::Authored);
        QCOMPARE(frame.camera.pose.position, Vec3(0, 400, 150));
        QVERIFY(!frame.deviations.any());
    }

    static void besideAWallItIsMirrored() {
        const Frame frame = playedAmong({wallAlongside(1)}, seenFrom({0, 400}));
        QCOMPARE(frame.shot.variant, ShotVariant::Mirrored);
        VERIFY_AT(frame.camera.pose.position, 0, -400, 150, 1e-6);
        QCOMPARE(frame.deviations.keys(), "shotMoved");
    }

    static void ifItMayNotMirrorItTurnsAsLittleAsWillDo() {
        Shot shot = seenFrom({-200, 200});
        shot.walls.mayMirror = false;
        const Frame frame = playedAmong({wallAlongside(1)}, shot);
        QCOMPARE(frame.shot.variant, ShotVariant::Turned);
        QCOMPARE(std::abs(frame.shot.turn), 30);
        QVERIFY(frame.camera.pose.position.y <= 80);
    }

    static void inAPassageItTakesItsFallbackOrTheGameplayCamera() {
        const std::vector passage{wallAlongside(1), wallAlongside(-1)};
        Shot shot = seenFrom({0, 400});
        shot.walls.mayTurn = false;
        const Frame kept = playedAmong(passage, shot);
        QCOMPARE(kept.shot.variant, ShotVariant::Gameplay);
        QVERIFY(kept.deviations.amount(Cause::ShotReplaced) > 0 && kept.camera.pose.position.x < -100);

        shot.walls.fallback = "tight";
        const Frame tight = playedAmong(passage, shot, seenFrom({-250, 30}));
        QCOMPARE(tight.shot.variant, ShotVariant::Fallback);
        VERIFY_AT(tight.camera.pose.position, -250, 30, 150, 1e-6);
    }

    static void eachLaterBlockIsTurnedOnlyIfItMustBe() {
        // The middle block is in the wall, and too short to be seen as the shot starts.
        Shot shot{.blocks = {{"a"}, {"b", 2.5}, {"c", 3.5}}};
        for (const auto& [place, end] : {std::pair(Vec2(-300, 50), 2.5), {{-200, 200}, 3.5}, {{-250, 60}, 6}}) {
            ShotKey key = seenFrom(place).keys.front();
            for (const double time : {durationOf(shot), end}) {
                key.time = time;
                shot.keys.push_back(key);
            }
        }
        Game game;
        game.build({wallAlongside(1)});
        game.settleOn({200, 0, 0});
        game.ask({PlayShot{.shot = std::make_shared<Shot>(shot), .takeover = {.avoidsWalls = true}}});
        const Frame second = game.tick(3);
        QCOMPARE(second.shot.variant, ShotVariant::Turned);
        QVERIFY(second.camera.pose.position.y <= 80);
        const Frame third = game.tick(2);
        QCOMPARE(third.shot.variant, ShotVariant::Authored);
        VERIFY_AT(third.camera.pose.position, -250, 60, 150, 1e-6);
    }

    static void withNoOtherWayItComesIn() {
        Shot shot = seenFrom({0, 400});
        shot.walls = {.mayMirror = false, .mayTurn = false, .mayKeepGameplay = false};
        const Frame frame = playedAmong({wallAlongside(1)}, shot);
        VERIFY_NEAR(frame.camera.pose.position.y, 80, 0.1);
        QVERIFY(frame.deviations.amount(Cause::Wall) > 300 && frame.playerFade > 0.5);

        shot.walls.enabled = false;
        QCOMPARE(playedAmong({wallAlongside(1)}, shot).camera.pose.position, Vec3(0, 400, 150));
    }

    static void aPillarThatGoesByDoesNotBringAShotIn() {
        // A dolly of 1,200 cm in 2 s, 800 cm off. A pillar of 60 cm at 250 cm hides the player for a third of a second.
        Shot shot = seenFrom({-600, 800});
        shot.keys = {shot.keys.front(), seenFrom({600, 800}).keys.back()};
        shot.walls = {.mayMirror = false, .mayTurn = false, .mayKeepGameplay = false};
        Game game;
        game.build({{{0, 250, 300}, {60, 60, 600}}});
        game.settleOn({200, 0, 0});
        game.ask({PlayShot{.shot = std::make_shared<Shot>(shot), .takeover = {.avoidsWalls = true}}});
        for (int frame = 0; frame < 110; ++frame) {
            QVERIFY(groundLength(game.tick(1.0 / 60).camera.pose.position) > 470);
        }
    }

    static void withNoWallAShotStaysAsKeyedAndFadesOnlyAPlayerThatItIsIn() {
        QCOMPARE(playedAmong({}, seenFrom({205, 5})).camera.pose.position, Vec3(205, 5, 150));
        QCOMPARE(playedAmong({}, seenFrom({60, 0})).playerFade, 0);
        const Frame inside = playedAmong({}, seenFrom({10, 0}));
        QCOMPARE(inside.camera.pose.position, Vec3(10, 0, 150));
        QVERIFY(inside.playerFade > 0.5);
    }

    static void thePlayerHasFadedByTheTimeAShotFliesIntoThem() {
        Shot shot = seenFrom({-500, 5});
        shot.keys = {shot.keys.front(), seenFrom({500, 5}).keys.back()};
        Game game;
        game.build({});
        game.ask({PlayShot{.shot = std::make_shared<Shot>(shot), .takeover = {.avoidsWalls = true}}});
        while (game.tick(1.0 / 60).camera.pose.position.x < -35) {
            QVERIFY(game.frame.camera.pose.position.x > -150 || game.frame.playerFade == 0);
        }
        QVERIFY(game.frame.shot.variant == ShotVariant::Authored && game.frame.playerFade > 0.5);
    }

    static void aShotOnItsOwnIsItsKeysAndSaysWhatAGameWouldDo() {
        const auto soloAmong = [](const Wall& wall, const Shot& shot) {
            Fight fight = defaultStage();
            fight.walls = {wall};
            return Take({.fight = std::make_shared<Fight>(fight), .solo = std::make_shared<Shot>(shot)}, 60,
                        wideAspect);
        };
        Shot shot = seenFrom({0, 400});
        QVERIFY(!wallAvoidanceAt(soloAmong(wallAlongside(-1), shot), 1));

        Take blocked = soloAmong(wallAlongside(1), shot);
        QCOMPARE(blocked.frameAt(1).camera.pose.position, Vec3(0, 400, 150));
        QCOMPARE(inEnglish(wallAvoidanceAt(blocked, 1).value()), "It plays mirrored");
        shot.walls = {.mayMirror = false, .mayTurn = false, .mayKeepGameplay = false};
        QCOMPARE(inEnglish(wallAvoidanceAt(soloAmong(wallAlongside(1), shot), 1).value()),
                 "It comes in towards its subject");
        shot.walls.enabled = false;
        QVERIFY(!wallAvoidanceAt(soloAmong(wallAlongside(1), shot), 1));
    }

    static void aHiddenShotDoesNotSlowTheWorld() {
        Shot slow = seenFrom({0, 400});
        slow.timeScales = {{.time = 0, .duration = 2, .scale = 0.25}};
        Game game;
        game.ask({PlayShot{std::make_shared<Shot>(slow)}});
        QCOMPARE(game.tick(0.1).timeScale, 0.25);
        game.ask({PlayShot{std::make_shared<Shot>(keyedOn({0, 15}))}});
        QCOMPARE(game.tick(0.1).timeScale, 1);
        QCOMPARE(game.tick(0.6).timeScale, 0.25);
    }

    static void aNarrowScreenCropsNothingFromItsSides() {
        for (const bool keepsItsWidth : {true, false}) {
            Shot shot = seenFrom({0, 400});
            shot.keepsItsWidth = keepsItsWidth;
            const double keyed = shot.keys.front().fieldOfView;
            Game game({.aspectPolicy = AspectPolicy::KeepVertical});
            game.aspect = 4.0 / 3;
            game.ask({PlayShot{std::make_shared<Shot>(shot)}});
            VERIFY_NEAR(game.pose().fieldOfView,
                        keepsItsWidth ? keyed : 2 * degreesOf(0.75 * sineOf(keyed / 2), cosineOf(keyed / 2)), 1e-9);
        }
    }

    static void itGoesRoundNoFasterThanItsTopTurnRate() {
        Shot shot{.keys = {twoShotKey(0), twoShotKey(5)}, .topTurnRate = 90};
        Game game;
        game.settleOn({400, 0, 0});
        game.ask({PlayShot{std::make_shared<Shot>(shot)}});
        const double first = game.pose().rotation.yaw;
        double last = first;
        game.play(
            4,
            [&](double time) {
                game.enemy().position = axesOf({.yaw = 120 * std::min(time / 0.3, 1.0)}).forward * 400.0;
            },
            [&](double) {
                const double yaw = game.pose().rotation.yaw;
                QVERIFY(std::abs(wrapDegrees(yaw - std::exchange(last, yaw))) * 120 <= 90.01);
            });
        VERIFY_NEAR(wrapDegrees(last - first), 120, 0.1);
    }
};

ADD_TO_SUITE(ShotWallsTest);

} // namespace twoshot::test

#include "shot_walls_test.moc"
