#include "core/evaluator/debug/readout.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

std::string framedBy(const Frame& frame) {
    return frame.preset.settings().name;
}

/// Left, middle and right, 900 cm ahead.
Game threeAbreast() {
    Game game;
    game.others = {fighter(1, {900, -500, 0}), fighter(2, {900, 40, 0}), fighter(3, {900, 500, 0})};
    return game;
}

bool picks(const Game& game, ActorId wanted) {
    Game trial = game;
    return trial.ask({ToggleLock{}}).target.value_or(0) == wanted;
}

} // namespace

class LockRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aCandidateIsWithinReachAndView() {
        Game game;
        for (const auto& [feet, wanted] : {std::pair(Vec3(2499, 0, 0), enemyId),
                                           {{2501, 0, 0}, 0},
                                           {{-1200, 0, 0}, 0},
                                           // The camera is at -350, 40: these are 59° and 61° from its centre.
                                           {{250, 1037, 60}, enemyId},
                                           {{250, 1124, 60}, 0}}) {
            game.enemy().position = feet;
            QVERIFY(picks(game, wanted));
        }
        game.enemy() = fighter(enemyId, {4000, 0, 0});
        QVERIFY(game.ask({LockOn{enemyId}}).events.empty());
        game.enemy().reach = 4001;
        QVERIFY(picks(game, enemyId));
        game.enemy().lockable = false;
        QVERIFY(picks(game, 0));
        QVERIFY(!game.ask({LockOn{enemyId}}).target);
    }

    static void aimBiasWeightAndPreferenceDecideThePick() {
        Game game;
        game.others = {fighter(1, {2000, 40, 60}), fighter(2, {300, 300, 60})};
        QVERIFY(picks(game, 1));
        game.preset.choice.aimBias = 0;
        QVERIFY(picks(game, 2));
        game.others[0].acquireWeight = 5;
        QVERIFY(picks(game, 1));
        game.ask({PreferTarget{2}});
        QVERIFY(picks(game, 2));
        game.others[1].position.x = -900;
        QVERIFY(picks(game, 1));
    }

    static void wallsHideButLowCoverDoesNot() {
        Game game;
        game.enemy().position = {900, 0, 0};
        game.build({{{800, 0, 80}, {40, 600, 160}}});
        QVERIFY(picks(game, enemyId));
        game.preset.choice.seesOverLowCover = false;
        QVERIFY(picks(game, 0));
        game.preset.choice.needsSight = false;
        QVERIFY(picks(game, enemyId));
    }

    static void cyclingGoesAcrossTheScreenAndIgnoresThePreference() {
        Game game = threeAbreast();
        QVERIFY(!game.ask({CycleTarget{Direction::Right}}).target);
        game.ask({ToggleLock{}});
        game.ask({PreferTarget{1}});
        game.tick(1);
        std::vector<ActorId> taken;
        for (const Direction direction :
             {Direction::Right, Direction::Right, Direction::Left, Direction::Left, Direction::Up}) {
            taken.push_back(game.tick(0.1, {{CycleTarget{direction}}}).target.value_or(0));
        }
        QCOMPARE(taken, (std::vector<ActorId>{3, 3, 2, 1, 1}));
    }

    static void cyclingVisitsLockPoints() {
        Game game;
        const std::vector<ActorPoint> points{{"head", {0, 0, 400}}, {"foot", {0, 0, 20}}};
        game.enemy().lockPoints = points;
        game.settleOn({1200, 0, 0});
        QCOMPARE(game.ask({CycleTarget{Direction::Up}}).pointName, "head");
        game.tick(5);
        VERIFY_NEAR(distance(seenAt(game.pose(), {1200, 0, 400}), Spot(0.1, 0.04)), 0, 1e-6);
        QCOMPARE(game.ask({CycleTarget{Direction::Down}}).targetPoint, 0U);
        QCOMPARE(game.ask({CycleTarget{Direction::Right}}).targetPoint, 1U);
        QCOMPARE(game.ask({CycleTarget{Direction::Right}}).targetPoint, 2U);
    }

    static void aLockEndsAsLetGoBrokenOrLost() {
        const auto ending = [](const std::function<void(Game&)>& happen) {
            Game game;
            game.settleOn({900, 0, 0});
            happen(game);
            return game.frame.target ? LockMoment::Locked : game.frame.events.back().moment;
        };
        const auto fleeTo = [](double x) {
            return [x](Game& game) {
                game.enemy().position.x = x;
                game.tick(0);
            };
        };
        const auto hideFor = [](double seconds) {
            return [seconds](Game& game) {
                game.build({{{600, 0, 500}, {40, 4000, 1000}}});
                game.tick(seconds);
            };
        };
        QCOMPARE(ending([](Game& game) { game.ask({ToggleLock{}}); }), LockMoment::LetGo);
        QCOMPARE(ending(fleeTo(3099)), LockMoment::Locked);
        QCOMPARE(ending(fleeTo(3101)), LockMoment::Broken);
        QCOMPARE(ending(hideFor(1.49)), LockMoment::Locked);
        QCOMPARE(ending(hideFor(1.51)), LockMoment::Lost);
        QCOMPARE(ending([&](Game& game) {
                     hideFor(1.4)(game);
                     game.build({});
                     game.tick(0.1);
                     hideFor(1.4)(game);
                 }),
                 LockMoment::Locked);
    }

    static void whenOneFallsTheLockMovesOnIfAsked() {
        for (const bool movesOn : {true, false}) {
            Game game = threeAbreast();
            game.preset.transitions.movesOn = movesOn;
            game.ask({LockOn{2}});
            game.tick(2);
            game.others[1].lockable = false;
            QCOMPARE(game.tick(0.01).target.has_value(), movesOn);
            QCOMPARE(game.frame.events.at(0).moment, movesOn ? LockMoment::Switched : LockMoment::Broken);
        }
    }

    static void theLadderGoesByNumberAndThenByAge() {
        Game game;
        game.settleOn({900, 0, 0});
        game.volumes = {{1, {.name = "hall", .center = {500, 0, 150}}, presetCalled("Hall")}};
        QCOMPARE(framedBy(game.tick(0.1)), "Base");
        game.player.position.x = 300;
        QCOMPARE(framedBy(game.tick(0.1)), "Hall");
        game.enemy().preset = presetCalled("Own");
        QCOMPARE(framedBy(game.tick(0.1)), "Own");
        QCOMPARE(framedBy(game.ask({PushPreset{"a", presetCalled("A")}})), "A");
        QCOMPARE(framedBy(game.ask({PushPreset{"b", presetCalled("B")}})), "B");
        QCOMPARE(framedBy(game.ask({PushPreset{"c", presetCalled("C"), 10}})), "B");
        QCOMPARE(framedBy(game.ask({PushPreset{"a", presetCalled("A again")}})), "A again");
        QCOMPARE(framedBy(game.ask({PopPreset{"b"}})), "A again");
        QCOMPARE(framedBy(game.ask({PopPreset{"a"}})), "Own");
        game.enemy().presetPriority = 15;
        QCOMPARE(framedBy(game.tick(0.1)), "Hall");
        game.volumes.clear();
        game.enemy().preset = {};
        QCOMPARE(framedBy(game.tick(0.1)), "C");
    }

    static void eventsCarryThePresetsNames() {
        Game game = threeAbreast();
        game.preset.hooks = {"in", "over", "out", "snap"};
        game.preset.effects = {.enabled = true, .scale = 0.5, .onSwitch = {.cue = "tick"}};
        const Frame& frame = game.tick(0.1, {{LockOn{1}, 0.09}, {LockOn{3}, 0.05}, {LetGo{}}});
        QCOMPARE(frame.events, (std::vector<LockEvent>{{LockMoment::Locked, {1}, "in", "", 0.5},
                                                       {LockMoment::Switched, {3}, "over", "tick", 0.5},
                                                       {LockMoment::LetGo, {3}, "out", "", 0.5}}));
        QVERIFY(game.tick(0.1).events.empty());
    }

    static void markersFadeAndSitOnTheirPoints() {
        Game game = threeAbreast();
        game.preset.markers = {.fadeTime = 0.2, .showsCandidates = true};
        QCOMPARE(game.tick(0.05).markers.size(), 3U);
        VERIFY_NEAR(game.frame.markers[0].opacity, 0.25, 1e-9);
        game.ask({LockOn{2}});
        game.tick(1);
        QCOMPARE(std::ranges::count(game.frame.markers, true, &Marker::isTarget), 1);
        QCOMPARE(game.frame.markers.size(), 3U);
        for (const Marker& marker : game.frame.markers) {
            VERIFY_NEAR(distance(marker.spot.value_or(Spot(9)), game.spotOf(game.others[marker.target.actor - 1])), 0,
                        1e-9);
            VERIFY_NEAR(marker.size, marker.isTarget ? 0.03 : 0.018, 1e-9);
        }
    }

    static void theReadoutSaysWhoAskedAndWhatGave() {
        Game game;
        game.enemy().name = "ogre";
        game.ask({PushPreset{"rage", presetCalled("Wide %1")}});
        game.settleOn({900, 0, 0});
        std::string text;
        for (const ReadoutLine& line : readoutOf(game.frame)) {
            text += inEnglish(line) + '\n';
        }
        QCOMPARE(text, "Locked on ogre · lens 90° · arm 350 cm\n"
                       "Wide %1, pushed as rage (40)\n"
                       "Beneath · Base, the base preset (10)\n"
                       "You at -0.15, -0.12 · target at 0.10, 0.04\n");
    }
};

ADD_TO_SUITE(LockRulesTest);

} // namespace twoshot::test

#include "lock_rules_test.moc"
