#include "core/assets/asset_text.h"
#include "core/fight/preview/shot_take.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/replay/paths.h"
#include "core/settings/access.h"
#include "core/settings/outline.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

#include <set>

namespace twoshot::test {
namespace {

std::shared_ptr<Shot> sharedShot(Shot shot) {
    return std::make_shared<Shot>(std::move(shot));
}

std::shared_ptr<Shot> standingAt(const Vec3& position, double yaw = 0, double seconds = 10) {
    return sharedShot({.keys = {{.position = position, .rotation = {0, yaw, 0}},
                                {.time = seconds, .position = position, .rotation = {0, yaw, 0}}}});
}

/// A fight in which both move and the target is a giant, with a shot from its first second.
Staging stagedWith(const Shot& shot, FightEvent cue = {}) {
    Fight fight = defaultStage();
    fight.actors[0].path.push_back({.time = 4, .position = {-300, 500, 0}, .yaw = 40});
    fight.actors[1].path.push_back({.time = 4, .position = {700, -600, 0}, .yaw = 100});
    fight.actors[1].height = 300;
    cue.time = 1;
    cue.kind = EventKind::PlayShot;
    cue.shot = "shot";
    fight.events = {cue};
    return {.fight = std::make_shared<Fight>(fight), .shots = {{"shot", sharedShot(shot)}}};
}

std::vector<CameraPose> camerasOf(const Staging& staging) {
    Take take(staging, 20, wideAspect);
    std::vector<CameraPose> cameras;
    for (std::size_t step = 20; step < 70; ++step) {
        cameras.push_back(take.frameAt(take.timeOf(step)).camera);
    }
    return cameras;
}

/// Values that differ from `value`, of which one should show.
std::vector<Json> othersFor(const OutlineEntry& entry, const Json& value) {
    std::vector<Json> others;
    if (value.flag()) {
        others = {!*value.flag()};
    } else if (value.number()) {
        others = {*value.number() * 0.8 + 0.15, *value.number() + 0.5};
    } else if (value.array()) {
        others = {Json::Array(value.array()->size(), 0.02), Json::Array(value.array()->size(), 0.1)};
    } else if (entry.kind == FieldKind::Words) {
        others = {"player", "target"};
    }
    for (const Option& option : entry.setting->options) {
        others.emplace_back(std::string(option.key));
    }
    return others;
}

} // namespace

class ShotPlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theHighestShowsAndTheNewestOnATie() {
        Game game;
        const auto shownAfter = [&](const Request& request) { return game.ask(request).camera.pose.position.x; };
        QCOMPARE(shownAfter({BeginOverride{{{{1, 0, 0}}}, {.handle = 1, .priority = 0}}}), 1);
        QCOMPARE(shownAfter({PlayShot{standingAt({2, 0, 0}), {.handle = 2}}}), 2);
        QCOMPARE(shownAfter({PlayShot{standingAt({3, 0, 0}), {.handle = 3, .priority = 99}}}), 2);
        QCOMPARE(shownAfter({PlayShot{standingAt({4, 0, 0}), {.handle = 4}}}), 4);
        QCOMPARE(shownAfter({EndShot{2}}), 4);
        QCOMPARE(shownAfter({EndShot{4}}), 3);
        QCOMPARE(shownAfter({EndShot{}}), 1);
        QVERIFY(game.frame.shot.isOverride);
        QCOMPARE(shownAfter({EndShot{1}}), -350);
    }

    static void aHiddenShotKeepsTime() {
        Game game;
        Shot dolly = keyedOn({0, 120});
        dolly.keys.edit(0).interpolation = Interpolation::Linear;
        game.tick(0, {{PlayShot{sharedShot(dolly)}}, {PlayShot{standingAt({0, 900, 0}, 0, 1), {.blendOut = 0.5}}}});
        VERIFY_NEAR(game.tick(2).camera.pose.position.x, 60, 1e-9);
        QCOMPARE(game.frame.cuts, 2U);
    }

    static void anOverrideMovesWithoutRestartingItsBlend() {
        Game game;
        game.ask({BeginOverride{{{{-500, 0, 200}}}}});
        game.tick(0.2);
        game.ask({MoveOverride{0, {{{-520, 30, 200}}}}});
        QVERIFY(game.tick(0.04).camera.pose.position != Vec3(-520, 30, 200));
        QCOMPARE(game.tick(0.01).camera.pose.position, Vec3(-520, 30, 200));
        QVERIFY(game.tick(1000).showsShot);
    }

    static void aRequestEndsWithItsSource() {
        Game game;
        QVERIFY(game.ask({PlayShot{standingAt({0, 900, 0}), {.source = enemyId}}}).showsShot);
        game.others.clear();
        QVERIFY(!game.tick(0.01).showsShot);
        QVERIFY(!game.ask({BeginOverride{{}, {.source = enemyId}}}).showsShot);
    }

    static void nothingTurnsThePlayersAimUnderAShot() {
        Game game;
        game.ask({PlayShot{standingAt({0, 900, 0}, 0, 1)}});
        game.look = {90, 20};
        game.tick(1);
        game.look = Vec2(0);
        QCOMPARE(game.tick(1).camera.pose.rotation, Rotation{});
    }

    static void aReferencePlacesTheKeys() {
        const auto played = [](const ShotReference& reference, bool isMirrored = false) {
            Game game;
            game.enemy().yaw = 90;
            game.ask(
                {PlayShot{.shot = standingAt({100, 20, 5}, 30), .isMirrored = isMirrored, .reference = reference}});
            game.enemy().position.y = 1000;
            return game.tick(1).camera.pose;
        };
        VERIFY_NEAR(distance(played({enemyId}).position, Vec3(1980, 1100, 5)), 0, 1e-9);
        VERIFY_NEAR(distance(played({enemyId, false, {10, 0, 0}}).position, Vec3(1980, 110, 5)), 0, 1e-9);
        QCOMPARE(played({enemyId}).rotation.yaw, 120);
        VERIFY_NEAR(distance(played({enemyId}, true).position, Vec3(2020, 1100, 5)), 0, 1e-9);
        QCOMPARE(played({enemyId}, true).rotation.yaw, 60);

        // Pitched straight up, the reference's X is the world's Z, and its Z points backwards.
        const Pose tilted = played({.rotation = {90, 0, 0}});
        VERIFY_NEAR(distance(tilted.position, Vec3(-5, 20, 100)), 0, 1e-9);
        VERIFY_NEAR(length(seenAt(tilted, tilted.position + Vec3(0, 1, std::sqrt(3.0)))), 0, 1e-9);
    }

    static void aRoleIsBoundNamedOrLocked() {
        Game game;
        game.others.push_back(fighter(8, {500, 500, 0}));
        game.others.push_back(fighter(9, {500, -500, 0}));
        game.settleOn({600, 0, 0});
        PlayShot request{sharedShot({.keys = {twoShotKey(0), twoShotKey(9)}})};
        const auto aimsAt = [&](const Actor& actor) {
            game.ask({request});
            return distance(game.spotOf(actor), Spot(0.15, 0.1)) < 1e-9;
        };
        QVERIFY(aimsAt(game.others[0]));
        game.others[1].name = "target";
        QVERIFY(aimsAt(game.others[1]));
        request.roles = std::make_shared<std::vector<RoleBinding>>(1, RoleBinding{"target", 9});
        QVERIFY(aimsAt(game.others[2]));
    }

    static void aLostAnchorHoldsThePoseAndIsReported() {
        Game game;
        game.enemy().name = "target";
        const Pose held = game.ask({PlayShot{sharedShot({.keys = {twoShotKey(0), twoShotKey(9)}})}}).camera.pose;
        Actor enemy = game.enemy();
        game.others.clear();
        game.player.position.y = 100;
        QCOMPARE(game.tick(1).camera.pose, held);
        QCOMPARE(game.frame.shot.missingRole, "target");
        QCOMPARE(game.frame.deviations.keys(), "unsolved");

        game.others = {enemy};
        QVERIFY(distance(game.tick(0.02).camera.pose.position, held.position) < 2);
        game.tick(0.3);
        VERIFY_NEAR(distance(game.spotOf(game.player), Spot(-0.2, -0.1)), 0, 1e-9);
    }

    static void aBlendNeverPassesThroughAFighter() {
        struct Case {
            Vec3 from;
            Vec3 to;
            double yaw;
        };
        for (const auto& [from, to, yaw] :
             {Case{{-350, 0, 130}, {300, 0, 130}, 180}, Case{{-350, 0, 130}, {300, 0, 130}, 0},
              Case{{1700, 0, 130}, {2300, 0, 130}, 180}, Case{{1700, 0, 130}, {2300, 0, 130}, 0}}) {
            Game game;
            game.ask({PlayShot{standingAt(from)}});
            game.ask({PlayShot{standingAt(to, yaw), {.blendIn = 1}}});
            game.play(1, {}, [&](double) {
                QVERIFY(distance(game.pose().position, game.player.framePoint()) > 100);
                QVERIFY(distance(game.pose().position, game.enemy().framePoint()) > 100);
            });
            VERIFY_NEAR(distance(game.pose().position, to), 0, 1e-6);
        }
    }

    static void aBlendBetweenTwoFightersMissesBoth() {
        Dice dice(4);
        for (int trial = 0; trial < 60; ++trial) {
            Game game;
            game.enemy().position = {300, 0, 0};
            const auto clearance = [&](const Vec3& place) {
                return std::max(std::min(groundLength(place), groundLength(place - game.enemy().position)) - 35,
                                place.z - 180);
            };
            const Vec3 from =
                trial == 0 ? Vec3(230, -190, 130) : Vec3(dice.between(-300, 600), dice.between(-400, -120), 130);
            const Vec3 to =
                trial == 0 ? Vec3(-20, 300, 130) : Vec3(dice.between(-300, 600), dice.between(120, 400), 130);
            game.ask({PlayShot{standingAt(from, dice.between(-180, 180))}});
            game.ask({PlayShot{standingAt(to, dice.between(-180, 180)), {.blendIn = 0.5}}});
            game.play(0.5, {}, [&](double) { QVERIFY(clearance(game.pose().position) > 45); });
        }
    }

    static void aBlendStaysBetweenItsTwoCameras() {
        const Vec3 rest(-350, 40, 190);
        for (const Interpolation interpolation : {Interpolation::Smooth, Interpolation::Hold}) {
            Game game;
            game.ask({PlayShot{
                sharedShot({.keys = {{.position = {-350, 40, 900}, .fieldOfView = 20, .interpolation = interpolation},
                                     {.time = 0.3, .position = rest, .fieldOfView = 90},
                                     {.time = 2, .position = rest, .fieldOfView = 90}}}),
                {.blendIn = 1}}});
            game.play(1, {}, [&](double time) {
                QVERIFY(game.pose().position.z > 190 - 1e-6 && game.pose().fieldOfView < 90 + 1e-6);
                QVERIFY(time < 0.3 || distance(game.pose().position, rest) < 1e-6);
            });
        }
    }

    static void aBlendBetweenCamerasThatStandTogetherOnlyTurns() {
        Game game;
        game.ask({PlayShot{standingAt({0, -300, 130}, 90)}});
        game.ask({PlayShot{standingAt({0, -300, 130}, -100), {.blendIn = 1}}});
        game.play(1, {}, [&](double) { VERIFY_NEAR(distance(game.pose().position, Vec3(0, -300, 130)), 0, 1e-6); });
    }

    static void endingOnGameplayLeavesTheLastKeyOut() {
        const auto halfWayWith = [](double lastHeight) {
            Game game;
            const std::shared_ptr<Shot> shot = standingAt({0, 600, 150}, -90, 2);
            shot->keys.edit(1).position.z = lastHeight;
            game.ask({PlayShot{.shot = shot, .endsOnGameplay = true}});
            return game.tick(1).camera.pose;
        };
        QCOMPARE(halfWayWith(2000), halfWayWith(150));
    }

    static void anOffsetCarriesItsSpeedThroughAKey() {
        Shot shot{.keys = {composedKey(0), composedKey(1), composedKey(2)}};
        shot.keys.edit(1).composed.placement.anchor.offset.z = 100;
        shot.keys.edit(2).composed.placement.anchor.offset.z = 200;
        Game game;
        game.enemy().name = "target";
        game.ask({PlayShot{sharedShot(shot)}});
        const double before = game.tick(0.999).camera.pose.position.z;
        VERIFY_NEAR((game.tick(0.002).camera.pose.position.z - before) / 0.002, 100, 0.5);
    }

    static void aShotCanEndOnTheGameplayCamera() {
        Game game;
        Game unshot = game;
        game.ask({PlayShot{.shot = standingAt({0, 600, 150}, -90, 2), .endsOnGameplay = true}});
        Vec3 velocity(0);
        game.worstJolt(1, {}, velocity);
        QVERIFY(game.worstJolt(1999, {}, velocity) < 25);
        Vec3 ignored(0);
        unshot.worstJolt(2000, {}, ignored);
        VERIFY_NEAR(distance(game.pose().position, unshot.pose().position), 0, 1e-6);
        QVERIFY(game.worstJolt(100, {}, velocity) < 25 && !game.frame.showsShot);
        QCOMPARE(game.frame.cuts, 1U);
    }

    static void onlyAvoidWallsKeepsAShotOutOfThem() {
        for (const bool avoids : {false, true}) {
            Game game;
            game.build({{{0, 420, 200}, {2000, 40, 400}}});
            game.rig.walls.enabled = false;
            Shot shot = *standingAt({0, 700, 130}, -90, 2);
            shot.walls = {.mayMirror = false, .mayTurn = false, .mayKeepGameplay = false};
            game.ask({PlayShot{sharedShot(shot), {.blendIn = 0.5, .blendOut = 0.5, .avoidsWalls = avoids}}});
            double farthest = 0;
            game.play(3, {}, [&](double time) {
                farthest = std::max(farthest, game.pose().position.y);
                QVERIFY(time < 1 || time > 2 || game.deviations(Cause::Wall) == avoids);
            });
            VERIFY_NEAR(farthest, avoids ? 380 : 700, avoids ? 0.1 : 20);
            VERIFY_NEAR(distance(game.pose().position, Vec3(-350, 40, 190)), 0, 1e-9);
        }
    }

    // A hit-stop of 0.1 s inside a blend of 0.35 s, whether it is the game's or the shot's own.
    static void aHitStopHoldsOnlyABlendOnGameTime() {
        for (const auto& [clock, ends] : {std::pair(Clock::Game, 0.45), std::pair(Clock::Real, 0.35)}) {
            for (const bool isTheShots : {false, true}) {
                Game game;
                const std::shared_ptr<Shot> shot = standingAt({0, 600, 150}, -90);
                shot->timeScales.resize(isTheShots ? 1 : 0, {0.1, 0.1, 0});
                game.ask({PlayShot{shot, {.blendIn = 0.35, .blendClock = clock}}});
                game.tick(0.1);
                game.timeScale = isTheShots ? 1 : 0;
                QCOMPARE(game.tick(0.05).timeScale, isTheShots ? 0 : 1);
                const Pose stopped = game.pose();
                QCOMPARE(game.tick(0).camera.pose, stopped);
                QCOMPARE(distance(game.tick(0.05).camera.pose.position, stopped.position) < 1e-6, clock == Clock::Game);
                game.timeScale = 1;
                QVERIFY(distance(game.tick(ends - 0.2 - 0.002).camera.pose.position, Vec3(0, 600, 150)) > 1e-3);
                QCOMPARE(game.tick(0.002).camera.pose.position, Vec3(0, 600, 150));
                VERIFY_NEAR(game.tick(5).shot.time, ends + 5 - (isTheShots ? 0 : 0.1), 1e-9);
                QCOMPARE(game.pose().position, Vec3(0, 600, 150));
            }
        }
    }

    static void aShakeFreezesInAHitStopOnlyOnGameTime() {
        for (const Clock clock : {Clock::Game, Clock::Real}) {
            Game game;
            const std::shared_ptr<Shot> shot = standingAt({0, 600, 150});
            shot->shakes = {{.time = 1, .duration = 0.5, .amount = 2, .clock = clock}};
            shot->timeScales = {{1.1, 0.2, 0}};
            game.ask({PlayShot{shot}});
            QCOMPARE(game.tick(1).camera.pose.rotation, Rotation{});
            const Rotation shaken = game.tick(0.15).camera.pose.rotation;
            QVERIFY(shaken != Rotation{} && std::abs(shaken.yaw) <= 2 && game.frame.shot.steady.rotation == Rotation{});
            QCOMPARE(turnBetween(game.tick(0.1).camera.pose.rotation, shaken) < 1e-9, clock == Clock::Game);
            QCOMPARE(game.tick(0.3).camera.pose.rotation == Rotation{}, clock == Clock::Real);
        }
    }

    static void timeScalesHoldTheFightBack() {
        Shot shot = keyedOn({0, 90});
        shot.timeScales = {{0.5, 0.2, 0}, {1, 1, 0.25}};
        Staging staging = stagedWith(shot, {.playRate = 2});
        Fight fight = *staging.fight;
        fight.events.push_back({.time = 3, .kind = EventKind::ScaleTime, .scale = 0.5, .duration = 1});
        fight.events.push_back({.time = 4, .kind = EventKind::LockOn, .target = "target"});
        staging.fight = std::make_shared<Fight>(fight);
        Take take(staging, 60, wideAspect);
        // The shot runs twice as fast, so it costs 0.1 s and then 0.375 s; the fight's own costs 0.5 s.
        for (const auto& [real, ofTheFight] :
             {std::pair(1.25, 1.25), {1.35, 1.25}, {1.5, 1.4}, {2.0, 1.525}, {3.475, 3.0}, {4.975, 4.0}}) {
            VERIFY_NEAR(take.fightTime(real), ofTheFight, 1e-9);
        }
        QVERIFY(!take.frameAt(4.97).target && take.frameAt(4.98).target);
    }

    static void everyKindOfShotAgreesAcrossFrameRatesAndWithAGlance() {
        for (const Shot& shot : shotsOfEveryKind()) {
            Staging staging = stagedWith(shot);
            Take slow(staging, 30, wideAspect);
            Take fast(staging, 240, wideAspect);
            makeSolo(staging, staging.shots["shot"]);
            Take solo(staging, 60, wideAspect);
            for (int frame = 0; frame < 120; frame += 3) {
                const double time = frame / 30.0;
                VERIFY_NEAR(distance(slow.frameAt(time).camera.pose.position, fast.frameAt(time).camera.pose.position),
                            0, 1);
                VERIFY_NEAR(
                    turnBetween(slow.frameAt(time).camera.pose.rotation, fast.frameAt(time).camera.pose.rotation), 0,
                    0.1);
                const Pose played = solo.frameAt(time / 2).camera.pose;
                const Pose glanced = quickFrameAt(solo, time / 2).camera.pose;
                VERIFY_NEAR(distance(played.position, glanced.position) +
                                turnBetween(played.rotation, glanced.rotation),
                            0, 1e-6);
            }
        }
    }

    static void everySettingOfAShotShowsInSomePicture() {
        const auto isForEditing = [](const std::string& pattern) {
            return pattern == "/frameRate" || pattern.ends_with("/name") || pattern.ends_with("/marker") ||
                   pattern.starts_with("/markers/");
        };
        // ShotWallsTest has those that show only among walls, on another screen or in a spin. SequenceTest has blocks,
        // blends, value keys and what covers the screen, and SoundTest has sounds.
        const auto needsItsOwnScene = [](const std::string& pattern) {
            return pattern.starts_with("/walls/") || pattern == "/keepsItsWidth" || pattern == "/topTurnRate" ||
                   pattern.starts_with("/blocks/") || pattern.starts_with("/playing/") ||
                   pattern.starts_with("/sounds/") || pattern.find("Keys/") != std::string::npos ||
                   pattern == "/letterboxAspect";
        };
        for (const OutlineEntry& entry : outlineOf(tableOf(AssetKind::Shot))) {
            bool shows =
                entry.kind == FieldKind::List || isForEditing(entry.pattern) || needsItsOwnScene(entry.pattern);
            std::string pointer = entry.pattern;
            if (pointer.starts_with("/keys/*")) {
                pointer[pointer.find('*')] = '1';
            }
            std::ranges::replace(pointer, '*', '0');
            for (Shot shot : shotsOfEveryKind()) {
                // Something for timing and damping to act on.
                shot.keys.edit(2).composed.placement.distance += 100;
                shot.keys.edit(2).composed.roll = shot.keys.edit(2).rotation.roll = 20;
                for (const Json& value :
                     appliesAt(shot, pointer) ? othersFor(entry, *valueAt(shot, pointer)) : std::vector<Json>{}) {
                    Asset changed = shot;
                    shows = shows || (!setValue(changed, pointer, value) &&
                                      camerasOf(stagedWith(std::get<Shot>(changed))) != camerasOf(stagedWith(shot)));
                }
            }
            QVERIFY2(shows, pointer.c_str());
        }
    }

    static void aFightEndsAShotByItsName() {
        Staging staging = stagedWith(keyedOn({0, 200}), {.name = "long"});
        Fight fight = *staging.fight;
        fight.events.push_back({.time = 2, .kind = EventKind::EndShot, .name = "another"});
        fight.events.push_back({.time = 3, .kind = EventKind::EndShot, .name = "long"});
        staging.fight = std::make_shared<Fight>(fight);
        Take take(staging, 60, wideAspect);
        QVERIFY(take.frameAt(2.9).showsShot && !take.frameAt(3).showsShot);
    }

    static void rolesAreAGroupInAFile() {
        const auto fightWith = [](const char* roles) {
            return parseAsset(
                (json("{'format': 'twoshot.fight', 'version': 1, 'actors': [{'id': 'player'}, {'id': 'ogre'}], "
                      "'events': [{'do': 'playShot', 'shot': 'a', 'roles': ") +
                 json(roles) + "}]}")
                    .toStdString());
        };
        const Asset fight = *fightWith("{'target': 'ogre'}").asset;
        QCOMPARE(priorityOf(std::get<Fight>(fight).events[0]), 100);
        QVERIFY(assetText(fight).find("\"target\": \"ogre\"") != std::string::npos &&
                parseAsset(assetText(fight)).asset == fight);
        for (const char* bad : {"{'target': 'troll'}", "{'target': 3}"}) {
            QCOMPARE(firstError(fightWith(bad).issues)->pointer, "/events/0/roles/target");
        }
    }
};

ADD_TO_SUITE(ShotPlayingTest);

} // namespace twoshot::test

#include "shot_playing_test.moc"
