#include "core/audit/audit.h"
#include "core/audit/changes.h"
#include "core/audit/everywhere.h"
#include "core/audit/variation.h"
#include "core/fight/replay/facing.h"
#include "core/fight/replay/paths.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

#include <set>

namespace twoshot::test {
namespace {

ShotKey keyAt(double time, const Vec3& position, double yaw = 0, Interpolation interpolation = Interpolation::Linear) {
    return {.time = time,
            .position = position,
            .rotation = {.yaw = yaw},
            .fieldOfView = 70,
            .interpolation = interpolation};
}

/// A cut to 5 m from between the two, looking along `yaw`.
ShotKey heldRound(double time, double yaw, double distance = 500) {
    return keyAt(time, Vec3(150, 0, 130) - axesOf({.yaw = yaw}).forward * distance, yaw, Interpolation::Hold);
}

Staging shotOf(std::initializer_list<ShotKey> keys, std::vector<Wall> walls = {}) {
    Fight fight = defaultStage();
    fight.duration = std::data(keys)[keys.size() - 1].time - 0.05;
    fight.walls = std::move(walls);
    fight.events = {{.kind = EventKind::PlayShot, .shot = "a", .blendIn = 0}};
    // So that a fault can be planted.
    fight.events.front().avoidsWalls = false;
    return {.fight = std::make_shared<Fight>(fight), .shots = {{"a", std::make_shared<Shot>(Shot{.keys = keys})}}};
}

Staging lockOf(std::vector<PathPoint> targetsPath, const std::function<void(LockOnPreset&)>& change = {},
               std::vector<Wall> walls = {}) {
    Fight fight = defaultStage();
    fight.duration = std::max(targetsPath.back().time, 6.0);
    fight.actors[1].path = std::move(targetsPath);
    fight.walls = std::move(walls);
    fight.events = {{0, EventKind::LockOn, "target"}};
    return {.fight = std::make_shared<Fight>(fight), .preset = presetCalled("a", change)};
}

Staging changed(Staging staging, const std::function<void(Fight&)>& change) {
    Fight fight = *staging.fight;
    change(fight);
    staging.fight = std::make_shared<Fight>(fight);
    return staging;
}

Findings findingsOf(Rule rule, const Staging& staging, const Thresholds& limits = {}) {
    Findings findings = audit(staging, wideAspect, limits).findings;
    std::erase_if(findings, [rule](const Finding& finding) { return finding.rule != rule; });
    return findings;
}

/// E for each error and w for each warning.
QString marksOf(Rule rule, const Staging& staging, const Thresholds& limits = {}) {
    QString marks;
    for (const Finding& finding : findingsOf(rule, staging, limits)) {
        marks += finding.severity == Severity::Error ? 'E' : 'w';
    }
    return marks;
}

} // namespace

/// Each rule has a planted fault that it finds, and a twin without the fault that it passes.
class AuditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void insideGeometry() {
        // The near plane of a 70° lens reaches 7 cm to either side.
        const auto past = [](double gap, double thickness = 60) {
            return shotOf({keyAt(0, {-1400, 0, 150}), keyAt(3, {-500, 0, 150})},
                          {{{-802, 300 + gap, 200}, {thickness, 600, 400}}});
        };
        const Findings through = findingsOf(Rule::InsideGeometry, past(-300));
        QCOMPARE(marksOf(Rule::InsideGeometry, past(-300)), "E");
        VERIFY_NEAR(through.front().from, (1400 - 832 - 10) / 300.0, 0.02);
        VERIFY_NEAR(through.front().to, (1400 - 772) / 300.0, 0.02);
        QCOMPARE(marksOf(Rule::InsideGeometry, past(6)), "E");
        QCOMPARE(marksOf(Rule::InsideGeometry, past(10)), "w");
        QCOMPARE(marksOf(Rule::InsideGeometry, past(14)), "");
        QCOMPARE(marksOf(Rule::InsideGeometry, shotOf({keyAt(0, {-9000, 0, 150}), keyAt(1, {-500, 0, 150})},
                                                      {{{-4000, 0, 200}, {1, 600, 400}}})),
                 "E");
        QCOMPARE(marksOf(Rule::InsideGeometry, shotOf({keyAt(0, {-200, 0, 150}), keyAt(2, {150, 0, 150})})), "E");
        QCOMPARE(marksOf(Rule::InsideGeometry, shotOf({keyAt(0, {-200, 60, 150}), keyAt(2, {150, 60, 150})})), "");
    }

    static void outOfFrame() {
        const std::vector<PathPoint> roundTheSide{{2, {600, 0, 0}}, {3, {400, 450, 0}}, {4, {-100, 600, 0}}};
        const Staging slow = lockOf(roundTheSide, [](LockOnPreset& preset) {
            preset.dynamics.maxTurnRate = 10;
            preset.limits.maxArmLength = 350;
        });
        QCOMPARE(marksOf(Rule::OutOfFrame, slow), "E");
        QCOMPARE(findingsOf(Rule::OutOfFrame, slow).front().remedy.pointer, "/dynamics/maxTurnRate");
        QCOMPARE(marksOf(Rule::OutOfFrame, slow, {.targetOutFor = 9}), "w");
        QCOMPARE(marksOf(Rule::OutOfFrame, lockOf(roundTheSide)), "");
    }

    static void hidden() {
        const auto behindAWall = [](double height, double until) {
            return lockOf({{2, {900, 0, 0}}, {2.3, {900, 700, 0}}, {until, {900, 700, 0}}, {until + 0.3, {900, 0, 0}}},
                          [](LockOnPreset& preset) { preset.choice.lostAfter = 9; },
                          {{{850, 800, height / 2}, {10, 700, height}}});
        };
        QCOMPARE(marksOf(Rule::Hidden, behindAWall(400, 4)), "E");
        QCOMPARE(marksOf(Rule::Hidden, behindAWall(145, 4)), "w");
        QCOMPARE(marksOf(Rule::Hidden, behindAWall(50, 4)), "");
        QCOMPARE(marksOf(Rule::Hidden, behindAWall(400, 2.31)), "");
    }

    static void playerHidesTarget() {
        const auto inLine = [](LockOnPreset& preset) {
            preset.twoShot.playerSpot = {0, -0.01};
            preset.twoShot.targetSpot = {0, 0};
        };
        QCOMPARE(marksOf(Rule::PlayerHidesTarget, lockOf({{0, {600, 0, 0}}}, inLine)), "w");
        QCOMPARE(marksOf(Rule::PlayerHidesTarget, lockOf({{0, {600, 0, 0}}})), "");
    }

    static void noChangeIsOfferedForAWholeList() {
        Staging staging = lockOf({{0, {600, 0, 0}}});
        Rig rig;
        rig.states.resize(2);
        staging.rig = loaded(rig);
        const Finding finding{Rule::Pop, Severity::Error, 1, 2, 1, {}, {AssetKind::Rig, "/states"}};
        const std::vector<Change> changes = changesFor(finding, staging);
        QVERIFY(!changes.empty() && std::ranges::count(changes, std::string_view("/states"), &Change::pointer) == 0);
    }

    static void enemyHidesPlayer() {
        const auto behindThePlayer = [](double y) {
            return changed(lockOf({{0, {600, 0, 0}}}), [y](Fight& fight) {
                fight.actors.push_back(resizedTo(standingActor("ogre", {{-120, y, 0}}), 400));
                fight.actors.back().lockable = false;
            });
        };
        QCOMPARE(marksOf(Rule::EnemyHidesPlayer, behindThePlayer(110)), "w");
        QCOMPARE(marksOf(Rule::EnemyHidesPlayer, behindThePlayer(-400)), "");
    }

    static void playerFillsPicture() {
        // A body 49 cm wide at 70 cm fills over half the width of a 60° lens, and at 400 cm a tenth.
        const auto from = [](double armLength) {
            Staging staging = changed(lockOf({{0, {600, 0, 0}}}), [](Fight& fight) { fight.events.clear(); });
            Rig rig{.fieldOfView = 60};
            rig.thirdPerson.armLength = armLength;
            rig.thirdPerson.socketOffset = Vec3(0);
            staging.rig = {std::make_shared<Rig>(rig)};
            return staging;
        };
        QCOMPARE(marksOf(Rule::PlayerFillsPicture, from(70)), "w");
        QCOMPARE(marksOf(Rule::PlayerFillsPicture, from(400)), "");
    }

    static void aCameraOverSomeoneWhoHasFallenIsNotInThem() {
        const Staging standing = shotOf({keyAt(0, {300, 0, 150}), keyAt(3, {300, 0, 150})});
        const Findings found = findingsOf(Rule::InsideGeometry, changed(standing, [](Fight& fight) {
                                              fight.actors[1].actions = {{0.5, ActionKind::Fall}};
                                          }));
        QVERIFY(found.size() == 1 && found[0].severity == Severity::Error && found[0].to < 1.5);
    }

    static void onlyAChangeThatHelpsIsAdvised() {
        const Staging slow =
            lockOf({{2, {600, 0, 0}}, {3, {400, 450, 0}}, {4, {-100, 600, 0}}}, [](LockOnPreset& preset) {
                preset.dynamics.maxTurnRate = 10;
                preset.limits.maxArmLength = 350;
            });
        const Findings before = audit(slow, wideAspect, {}).findings;
        const Finding lost = findingsOf(Rule::OutOfFrame, slow).front();
        std::set<std::string_view> helpful;
        for (const Change& change : changesFor(lost, slow)) {
            if (isHelped(lost, before, audit(withChange(slow, change), wideAspect, {}).findings)) {
                helpful.insert(change.pointer);
            }
        }
        QCOMPARE(helpful, std::set<std::string_view>{"/dynamics/maxTurnRate"});
    }

    static void fightersFaceEachOther() {
        const Staging circling = changed(lockOf({{0, {600, 0, 0}}, {4, {0, 600, 0}}}), [](Fight& fight) {
            fight.actors[0].facesOpponent = fight.actors[1].facesOpponent = true;
        });
        const std::shared_ptr<const Fight> fight = withFacings(circling.fight);
        VERIFY_NEAR(groundPoseAt(fight->actors[0], 2).yaw, 45, 1e-6);
        VERIFY_NEAR(groundPoseAt(fight->actors[1], 2).yaw, -135, 1e-6);
        VERIFY_NEAR(groundPoseAt(fight->actors[0], 6).yaw, 90, 1e-6);
        VERIFY_AT(groundPoseAt(fight->actors[1], 1.01).position, 448.5, 151.5, 0, 1e-6);
    }

    static void turnRate() {
        const auto panning = [](double rate) {
            return shotOf({keyAt(0, {-500, 0, 150}), keyAt(1, {-500, 0, 150}, rate)});
        };
        QCOMPARE(marksOf(Rule::TurnRate, panning(400)), "E");
        QCOMPARE(inEnglish(findingsOf(Rule::TurnRate, panning(250)).at(0).cause), "It turns by itself at 250°/s");
        QCOMPARE(marksOf(Rule::TurnRate, panning(250)), "w");
        QCOMPARE(marksOf(Rule::TurnRate, panning(200)), "");
        QCOMPARE(marksOf(Rule::TurnRate, shotOf({heldRound(0, 60), heldRound(1, 120), heldRound(2, 120)})), "");
    }

    static void neitherTheStickNorAShakeIsAFault() {
        const Staging steered = changed(lockOf({{0, {600, 0, 0}}}), [](Fight& fight) {
            fight.events = {{.time = 1, .kind = EventKind::Stick, .look = {600, 0}},
                            {.time = 2, .kind = EventKind::Stick}};
        });
        QVERIFY(audit(steered, wideAspect, {}).findings.empty());
        Staging shaken = shotOf({heldRound(0, 60), heldRound(2, 60)});
        Shot shot = *shaken.shots["a"];
        shot.shakes = {{.duration = 2, .amount = 10, .frequency = 20}};
        shaken.shots["a"] = std::make_shared<Shot>(shot);
        QVERIFY(audit(shaken, wideAspect, {}).findings.empty());
    }

    static void pop() {
        const auto jumping = [](const ShotKey& after, Interpolation way = Interpolation::Linear) {
            ShotKey last = after;
            last.time = 2;
            return shotOf({keyAt(0, {-500, 0, 150}), keyAt(1, {-500, 0, 150}, 0, way), after, last});
        };
        ShotKey zoomed = keyAt(1.01, {-500, 0, 150});
        zoomed.fieldOfView += 1.5;
        for (const ShotKey& after : {keyAt(1.01, {-500, 12, 150}), keyAt(1.01, {-500, 0, 150}, 2.5), zoomed}) {
            QCOMPARE(marksOf(Rule::Pop, jumping(after)), "E");
            QCOMPARE(marksOf(Rule::Pop, jumping(after, Interpolation::Hold)), "");
        }
        QCOMPARE(marksOf(Rule::Pop, jumping(keyAt(1.01, {-500, 8, 150}, 1.5))), "");
        QCOMPARE(marksOf(Rule::Pop, jumping(keyAt(1.5, {-500, 900, 150}, 90))), "");
    }

    static void crossesLine() {
        QCOMPARE(marksOf(Rule::CrossesLine, shotOf({heldRound(0, 60), heldRound(1, -60), heldRound(2, -60)})), "E");
        QCOMPARE(marksOf(Rule::CrossesLine, shotOf({heldRound(0, 60), heldRound(1, 120), heldRound(2, 120)})), "");
        const auto swaying = [](double period) {
            return shotOf(
                {keyAt(0, {-600, -150, 200}), keyAt(period / 2, {-600, 150, 200}), keyAt(period, {-600, -150, 200})});
        };
        QCOMPARE(marksOf(Rule::CrossesLine, swaying(3)), "w");
        QCOMPARE(marksOf(Rule::CrossesLine, swaying(5)), "");
    }

    static void offSpot() {
        const auto onTheThirds = [](LockOnPreset& preset) {
            preset.twoShot.playerSpot = {-1 / 6.0, -0.1};
            preset.twoShot.targetSpot = {1 / 6.0, 0};
        };
        QCOMPARE(marksOf(Rule::OffSpot, lockOf({{0, {80, 0, 0}}}, onTheThirds)), "w");
        QCOMPARE(marksOf(Rule::OffSpot, lockOf({{0, {800, 0, 0}}}, onTheThirds)), "");
    }

    static void restless() {
        const std::vector<PathPoint> aside{{1, {600, 0, 0}}, {1.5, {600, 300, 0}}, {8, {600, 300, 0}}};
        QCOMPARE(marksOf(Rule::Restless, lockOf(aside, [](LockOnPreset& preset) { preset.dynamics.maxTurnRate = 5; })),
                 "w");
        QCOMPARE(marksOf(Rule::Restless, lockOf(aside)), "");

        const auto swinging = [](double period, const Vec3& there, const Vec3& back) {
            std::vector<PathPoint> path;
            for (int half = 0; half < 9; ++half) {
                path.push_back({2 + half * period / 2, half % 2 == 0 ? there : back});
            }
            return path;
        };
        const std::vector<PathPoint> weaving = swinging(0.3, {600, -20, 0}, {600, 20, 0});
        QCOMPARE(marksOf(Rule::Restless,
                         lockOf(weaving,
                                [](LockOnPreset& preset) { preset.dynamics.enabled = preset.follow.enabled = false; })),
                 "w");
        QCOMPARE(marksOf(Rule::Restless, lockOf(weaving, [](LockOnPreset& preset) { preset.dynamics.yawTime = 0.4; })),
                 "");

        const auto giantsRush = [&](double holdTime) {
            return changed(lockOf(swinging(3, {1200, 0, 0}, {250, 0, 0}),
                                  [=](LockOnPreset& preset) { preset.dynamics.armHoldTime = holdTime; }),
                           [](Fight& fight) { fight.actors[1].height = 600; });
        };
        QCOMPARE(marksOf(Rule::Restless, giantsRush(0)), "w");
        QCOMPARE(marksOf(Rule::Restless, giantsRush(LockOnPreset{}.dynamics.armHoldTime)), "");
    }

    static void travel() {
        const auto flying = [](double speed) {
            return shotOf({keyAt(0, {-500, 0, 300}), keyAt(1, {-500, speed, 300})});
        };
        QCOMPARE(marksOf(Rule::Travel, flying(4100)), "E");
        QCOMPARE(marksOf(Rule::Travel, flying(2300)), "w");
        QCOMPARE(marksOf(Rule::Travel, flying(2100)), "");
        QCOMPARE(marksOf(Rule::Travel, changed(flying(4100),
                                               [](Fight& fight) {
                                                   fight.actors[0].path = {{0, {0, 0, 0}}, {1, {0, 4000, 0}}};
                                               })),
                 "");
    }

    static void weakCut() {
        QCOMPARE(marksOf(Rule::WeakCut, shotOf({heldRound(0, 80), heldRound(1, 100), heldRound(2, 100)})), "w");
        QCOMPARE(marksOf(Rule::WeakCut, shotOf({heldRound(0, 70), heldRound(1, 110), heldRound(2, 110)})), "");
        QCOMPARE(marksOf(Rule::WeakCut, shotOf({heldRound(0, 80), heldRound(1, 100, 900), heldRound(2, 100, 900)})),
                 "");
    }

    static void returnHeadingToView() {
        const auto endingAt = [](double yaw, double blendOut) {
            return changed(shotOf({heldRound(0, yaw), heldRound(1, yaw)}), [=](Fight& fight) {
                fight.duration = 5;
                fight.events[0].blendOut = blendOut;
            });
        };
        QCOMPARE(marksOf(Rule::HandBack, endingAt(90, 0.3)), "w");
        QCOMPARE(marksOf(Rule::HandBack, endingAt(90, 0)), "w");
        QCOMPARE(marksOf(Rule::HandBack, endingAt(30, 0.3)), "");
        QCOMPARE(marksOf(Rule::HandBack, endingAt(90, 3)), "");
    }

    static void aTrialSaysWhatWouldMendIt() {
        // The camera is 3 m to the player's right, and a long wall lies 2 m along Y.
        Staging staging = shotOf({keyAt(0, {150, 300, 150}, -90), keyAt(1, {150, 300, 150}, -90)},
                                 {{{0, 300, 200}, {4000, 200, 400}}});
        staging.solo = staging.shots["a"];
        staging.cue = {.kind = EventKind::PlayShot, .avoidsWalls = false, .reference = {"player", false}};
        staging = changed(staging, [](Fight& fight) { fight.events.clear(); });
        const auto outcomeAt = [&](const Vec3& feet, double heading) {
            return outcomeOf(staging, {feet, heading}, wideAspect, {});
        };
        const Outcome walled = outcomeAt({0, 0, 0}, 0);
        QVERIFY(walled.failure);
        QVERIFY(walled.mirroringFixes);
        QVERIFY(walled.avoidingFixes);
        QVERIFY(!outcomeAt({0, 0, 0}, 180).failure && !outcomeAt({0, -200, 0}, 0).failure);

        const TrialPlacements trialPlacements = trialPlacementsOf(staging, levelPlanOf(staging), 60);
        std::set<double> heights;
        for (const TrialPlacement& trialPlacement : trialPlacements.all) {
            QVERIFY(std::abs(trialPlacement.feet.y - 300) > 100 || std::abs(trialPlacement.feet.x) > 2000);
            heights.insert(trialPlacement.targetHeight);
        }
        QVERIFY(trialPlacements.all.size() > 500 && heights == (std::set<double>{100, 180, 400}));
    }

    static void aVariationIsFasterLargerAndTurned() {
        const Fight fight = *lockOf({{0, {600, 0, 0}}, {4, {600, 400, 0}}}, {}, {{{100, 0, 50}, {10, 20, 100}}}).fight;
        const Fight other = varied(fight, {.speed = 2, .size = 1.5, .heading = 90});
        QCOMPARE(other.duration, 3);
        VERIFY_AT(framePointAt(other.actors[1], 1), -200, 600, 195, 1e-9);
        VERIFY_AT(other.walls[0].center, 0, 100, 50, 1e-9);
        QVERIFY(other.walls[0].yaw == 90 && other.actors[0].height == 180 && varied(fight, variationOf(7, 0)) == fight);
        QVERIFY(variationOf(7, 1).heading == variationOf(7, 1).heading &&
                variationOf(7, 1).heading != variationOf(8, 1).heading);
    }
};

ADD_TO_SUITE(AuditTest);

} // namespace twoshot::test

#include "audit_test.moc"
