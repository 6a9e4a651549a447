#include "core/base/angles.h"
#include "tests/support/blockouts.h"
#include "tests/support/game.h"
#include "tests/support/shots.h"
#include "tests/support/spectator.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

Staging duelIn(Blockout kind, unsigned seed, double duration) {
    Dice dice(seed);
    std::vector<Wall> walls = wallsOf(kind, dice);
    return duelStagingOf(wanderingDuel(std::move(walls), duration, dice));
}

} // namespace

class RoamingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void itShowsTheFightInEveryKindOfLevel() {
        for (const Blockout kind : blockouts) {
            Spectator seen;
            for (unsigned seed = 1; seed <= 10; ++seed) {
                seen.watch(duelIn(kind, seed, 22));
            }
            const QString figures = QString("%1: %2% shown, %3% blinded, %4% faded, %5 jumps")
                                        .arg(nameOf(kind))
                                        .arg(seen.percentOf(seen.shown))
                                        .arg(seen.percentOf(seen.blinded))
                                        .arg(seen.percentOf(seen.faded))
                                        .arg(seen.jumps);
            QVERIFY2(seen.percentOf(seen.shown) >= 92 && seen.percentOf(seen.blinded) <= 1 &&
                         seen.percentOf(seen.faded) <= 6 && seen.perMinute(seen.jumps) <= 0.6,
                     qPrintable(figures));
            QCOMPARE(seen.throughWalls, 0);
            QVERIFY(seen.sweeps <= 30L * seen.steps && seen.mostSweeps <= 64);
        }
    }

    static void inTheOpenItIsTheAuthoredCameraForFewSweeps() {
        Dice dice(3);
        Fight fight = wanderingDuel({}, 22, dice);
        const Staging walled = duelStagingOf(fight);
        Staging unwalled = walled;
        unwalled.rig = loaded({.walls = {.enabled = false}});
        Take with(walled, 60, wideAspect);
        Take without(unwalled, 60, wideAspect);
        for (std::size_t step = 0; with.timeOf(step) <= fight.duration; ++step) {
            const double time = with.timeOf(step);
            QVERIFY(with.frameAt(time).camera == without.frameAt(time).camera);
        }
        Spectator seen;
        seen.watch(walled);
        QVERIFY(seen.sweeps <= 6L * seen.steps);
    }

    static void amongWallsTheFrameRateLeavesNoTrace() {
        for (const Blockout kind : blockouts) {
            for (unsigned seed = 1; seed <= 3; ++seed) {
                const Staging staging = duelIn(kind, seed, 15);
                Take slow(staging, 30, wideAspect);
                Take fast(staging, 240, wideAspect);
                for (std::size_t step = 0; step <= 450; ++step) {
                    VERIFY_NEAR(distance(slow.frameAt(slow.timeOf(step)).camera.pose.position,
                                         fast.frameAt(fast.timeOf(8 * step)).camera.pose.position),
                                0, 1);
                }
            }
        }
    }

    static void evenRoundACornerItSwingsAndRisesNoMoreThanItMay() {
        for (const Vec2& limits : {Vec2(0, 0), Vec2(0, 75), Vec2(180, 0), Vec2(25, 10)}) {
            for (const Blockout kind : {Blockout::Rooms, Blockout::Corridors}) {
                Staging staging = duelIn(kind, 2, 22);
                staging.rig = loaded({.walls = {.swingUpTo = limits.x, .riseUpTo = limits.y}});
                Vec2 most(0);
                Take(staging, 60, wideAspect).playThrough(22, [&](double, const Input&, const Frame& frame) {
                    const Deviations& deviations = frame.deviations;
                    most =
                        glm::max(most, Vec2(deviations.amount(Cause::WallSwing),
                                            deviations.amount(Cause::WallRise) + deviations.amount(Cause::WallDuck)));
                });
                VERIFY_NEAR(std::max(most.x - limits.x, 0.0), 0, 0.01);
                VERIFY_NEAR(std::max(most.y - limits.y, 0.0), 0, 0.01);
            }
        }
    }

    static void aShotThatStartsAnywhereKeepsToTheBudgetOfSweeps() {
        Shot shot{.keys = {twoShotKey(0), twoShotKey(1.5)}};
        shot.keys.edit(1).composed.placement.spot.x *= -1;
        shot.walls.fallback = "shot";
        for (const Blockout kind : blockouts) {
            for (unsigned seed = 1; seed <= 6; ++seed) {
                Staging staging = duelIn(kind, seed, 22);
                Fight fight = *staging.fight;
                for (int second = 2; second < 20; second += 3) {
                    fight.events.push_back({.time = second + seed * 0.11, .kind = EventKind::PlayShot, .shot = "shot"});
                }
                staging.fight = std::make_shared<Fight>(fight);
                const auto played = staging.shots["shot"] = std::make_shared<Shot>(shot);
                staging.fallbacks[played] = played;
                Spectator seen;
                seen.watch(staging);
                QVERIFY2(seen.mostSweeps <= 64, qPrintable(QString::number(seen.mostSweeps)));
            }
        }
    }

    static void stillFightersInACornerGiveAStillCamera() {
        Dice dice(5);
        for (int round = 0; round < 40; ++round) {
            Game game;
            game.rig.walls.minDistance = round % 2 == 0 ? 150 : 25;
            game.build({{{-dice.between(60, 160), 0, 300}, {40, 4000, 600}},
                        {{0, -dice.between(60, 160), 300}, {4000, 40, 600}}});
            game.settleOn(axesOf({.yaw = dice.between(0, 90)}).forward * dice.between(150, 700));
            const Pose rest = game.tick(4).camera.pose;
            game.play(4, {}, [&](double) {
                VERIFY_NEAR(distance(game.pose().position, rest.position), 0, 0.5);
                VERIFY_NEAR(turnBetween(game.pose().rotation, rest.rotation), 0, 0.1);
            });
        }
    }
};

ADD_TO_SUITE(RoamingTest);

} // namespace twoshot::test

#include "roaming_test.moc"
