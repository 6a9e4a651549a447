#include "core/assets/asset_text.h"
#include "core/editing/settings/number_entry.h"
#include "core/editing/shot/block_edits.h"
#include "core/editing/shot/footage.h"
#include "core/editing/shot/key_edits.h"
#include "core/editing/shot/pacing.h"
#include "core/editing/shot/retiming.h"
#include "core/editing/shot/track_edits.h"
#include "core/evaluator/shot/solving.h"
#include "tests/support/geometry.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

Vec3 placeIn(const Shot& shot, double time) {
    return solveShot(shot, time, sceneOf(human(Vec3(0)), human({400, 0, 0}, 180))).camera.pose.position;
}

/// The furthest that one shot is from another that plays `lead` seconds ahead of it.
double gapBetween(const Shot& one, const Shot& other, const Interval& times, double lead = 0) {
    double worst = 0;
    for (int step = 0; times.from + step / 120.0 < times.to - 1e-4; ++step) {
        const double time = times.from + step / 120.0;
        worst = std::max(worst, distance(placeIn(one, time), placeIn(other, time + lead)));
    }
    return worst;
}

/// Along X at 100 cm/s for a second, then along Y at 200 cm/s, 5 m up, for two.
Shot twoDollies() {
    using enum Interpolation;
    return {.keys = {{.interpolation = Linear},
                     {.time = 1, .position = {100, 0, 0}},
                     {.time = 1, .position = {0, 0, 500}, .interpolation = Linear},
                     {.time = 3, .position = {0, 400, 500}}},
            .blocks = {{"low"}, {"high", 1}}};
}

Shot unevenCrane() {
    return {.keys = {{.position = {-300, 0, 100}},
                     {.time = 2, .position = {-200, 150, 150}},
                     {.time = 2.6, .position = {100, 400, 400}},
                     {.time = 4, .position = {400, 300, 500}}}};
}

Shot composedArc() {
    Shot shot{.keys = {composedKey(0), composedKey(1.2), composedKey(3)}};
    shot.keys.edit(1).composed.placement.yaw = 120;
    shot.keys.edit(1).composed.placement.anchor.offset = {0, 0, 80};
    shot.keys.edit(2).composed.placement = {.distance = 500, .yaw = 40, .growth = 1};
    return shot;
}

double speedIn(const Shot& shot, double time) {
    return distance(placeIn(shot, time - 0.005), placeIn(shot, time + 0.005)) * 100;
}

/// How far a point is from the path of a shot.
double distanceToPath(const Shot& shot, const Vec3& point) {
    double least = HUGE_VAL;
    for (int step = 0; step <= 4000; ++step) {
        least = std::min(least, distance(placeIn(shot, durationOf(shot) * step / 4000), point));
    }
    return least;
}

} // namespace

class BlockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void bothSidesMoveRightUpToACut() {
        const Shot shot = twoDollies();
        QVERIFY(checkAsset(shot).empty());
        VERIFY_NEAR(distance(placeIn(shot, 1 - 1.0 / 240), Vec3(100 - 100.0 / 240, 0, 0)), 0, 1e-9);
        VERIFY_NEAR(distance(placeIn(shot, 1 + 1.0 / 240), Vec3(0, 200.0 / 240, 500)), 0, 1e-9);
        QCOMPARE(placeIn(shot, 1).z, 500);
        QCOMPARE(cutsBetween(shot, 0, 3), 1U);

        Shot smooth = shot;
        smooth.keys.edit(0).interpolation = smooth.keys.edit(2).interpolation = Interpolation::Smooth;
        VERIFY_NEAR(speedIn(smooth, 0.994), 100, 2);
        VERIFY_NEAR(speedIn(smooth, 1.006), 200, 2);
    }

    static void onlyTheKeysAtACutShareATime() {
        Shot shot = twoDollies();
        shot.blocks[1].time = 2;
        QCOMPARE(firstError(checkAsset(shot))->pointer, "/keys/2/time");
        const Asset before = twoDollies();
        QVERIFY(firstError(checkAsset(shot, &before)));
        shot = twoDollies();
        shot.blocks.push_back({"late", 3});
        QCOMPARE(firstError(checkAsset(shot))->pointer, "/blocks/2/time");
    }

    static void aCutAndAKeyChangeNothing() {
        for (const Shot& shot :
             {placedShot(), unevenCrane(), composedArc(), paceKeys(unevenCrane(), 0, 3, Pacing::Eased).shot}) {
            for (const double time : {0.3, 1.2, 1.7, 2.3}) {
                for (const Shot& edited : {cutAtFrame(shot, time).shot, insertKey(shot, time).shot}) {
                    QVERIFY(!firstError(checkAsset(edited)));
                    VERIFY_NEAR(gapBetween(edited, shot, {0, durationOf(shot)}), 0,
                                shot.keys[0].pace.enabled ? 0.3 : 0.01);
                }
            }
        }
        QCOMPARE(cutAtFrame(placedShot(), 0.3).shot.blocks.size(), 2U);
        QVERIFY(cutAtFrame(twoDollies(), 1).refusal);
    }

    static void keysAddedWithinABlendChangeNothingUntilTheyAreMoved() {
        const Shot blend{.keys = {composedKey(0), ShotKey{3, {200, 500, 300}, {-20, -90, 0}}}};
        const auto scene = [](double) { return sceneOf(human(Vec3(0)), human({400, 0, 0}, 180)); };
        const Shot keyed = insertKey(insertKey(blend, 1, scene).shot, 2.2, scene).shot;
        const Shot saved = std::get<Shot>(parseAsset(assetText(keyed)).asset.value());
        QCOMPARE(framesOf(saved), (std::vector<long>{0, 30, 66, 90}));
        VERIFY_NEAR(gapBetween(saved, blend, {0, 3}, 0), 0, 1e-9);

        Shot moved = saved;
        moved.keys.edit(1).time = 0.5;
        VERIFY_NEAR(distance(placeIn(moved, 0.5), placeIn(blend, 1)), 0, 0.1);
    }

    static void aKeyThatIsPosedAfterItsInsertionHasAutomaticTangents() {
        const Shot posed = keyPose(insertKey(unevenCrane(), 1).shot, 1, {{0, 0, 900}}).shot;
        QVERIFY(std::ranges::none_of(posed.keys, &ShotKey::useTangents));
    }

    static void aDraggedCutLetsBothSidesCarryOn() {
        const Shot later = rollCut(twoDollies(), 1, 1.5).shot;
        QCOMPARE(framesOf(later), (std::vector<long>{0, 45, 45, 90}));
        VERIFY_NEAR(distance(placeIn(later, 1.4), Vec3(140, 0, 0)), 0, 1e-3);
        VERIFY_NEAR(distance(placeIn(later, 1.5), Vec3(0, 100, 500)), 0, 1e-3);
        const Shot earlier = rollCut(twoDollies(), 1, 0.5).shot;
        VERIFY_NEAR(distance(placeIn(earlier, 0.4), Vec3(40, 0, 0)), 0, 1e-3);
        VERIFY_NEAR(distance(placeIn(earlier, 0.5), Vec3(0, -100, 500)), 0, 1e-3);
        QCOMPARE(rollCut(twoDollies(), 1, -5).shot.blocks[1].time, 1.0 / 30);
    }

    static void barsKeepToTheBlocksAndMarkersOnlyWithRipple() {
        Shot shot = twoDollies();
        shot.letterboxKeys = {{2.5, 1}, {3, 0}};
        shot.markers = {{"title", 2}};
        const auto timesIn = [](const ShotEdit& edit) {
            return std::pair(edit.shot.letterboxKeys[1].time, edit.shot.markers[0].time);
        };
        QCOMPARE(timesIn(removeBlocks(shot, {0}, false)), std::pair(2.0, 2.0));
        QCOMPARE(timesIn(removeBlocks(shot, {0}, true)), std::pair(2.0, 1.0));
        QCOMPARE(timesIn(insertShotBlock(shot, 1, {.shot = "other"}, 4, true)), std::pair(7.0, 6.0));
        const ShotEdit twice = duplicateBlock(shot, 0, false);
        QCOMPARE(timesIn(twice), std::pair(4.0, 2.0));
        VERIFY_NEAR(gapBetween(shot, twice.shot, {0, 3}, 1), 0, 1e-3);
    }

    static void aHeldViewKeepsAPinnedKey() {
        Shot shot = unevenCrane();
        shot.markers = {{"impact", 2}};
        shot.keys.edit(1).marker = "impact";
        const Shot held = keyWholeBlock(shot, 1, {{0, 0, 900}}, emptyScene).shot;
        QCOMPARE(framesOf(held), (std::vector<long>{0, 60, 120}));
        QCOMPARE(held.keys[1].marker, "impact");
        VERIFY_NEAR(placeIn(held, 2).z, 900, 1e-9);
    }

    static void trimmedKeysComeBackAfterASave() {
        for (const Shot& shot : {unevenCrane(), composedArc()}) {
            const Shot trimmed =
                trimBlock(trimBlock(shot, 0, Side::Leave, -2.1, false).shot, 0, Side::Arrive, 0.4, false).shot;
            VERIFY_NEAR(durationOf(trimmed), durationOf(shot) - 2.5, 1e-9);
            VERIFY_NEAR(gapBetween(trimmed, shot, {0, durationOf(trimmed)}, 0.4), 0, 0.01);
            const Shot saved = std::get<Shot>(parseAsset(assetText(trimmed)).asset.value());
            const Shot whole =
                trimBlock(trimBlock(saved, 0, Side::Arrive, -0.4, false).shot, 0, Side::Leave, 2.1, false).shot;
            QCOMPARE(framesOf(whole), framesOf(shot));
            VERIFY_NEAR(gapBetween(whole, shot, {0, durationOf(shot)}), 0, 0.01);
        }
    }

    static void aNewAngleDoesNotRunBackToTheOldOne() {
        const Shot held = keyWholeBlock(cutAtFrame(unevenCrane(), 1).shot, 0.5, {{7, 8, 9}}).shot;
        QCOMPARE(placeIn(rollCut(held, 1, 3).shot, 2.9), Vec3(7, 8, 9));
    }

    static void theLastFrameOfABlockKeysItsLastKey() {
        const ShotEdit edit = keyPose(twoDollies(), 29.0 / 30, {{60, 0, 0}});
        QCOMPARE(edit.shot.keys.size(), 4U);
        QCOMPARE(edit.shot.keys[1].position.x, 60);
        QCOMPARE(keyPose(twoDollies(), 1, {{60, 0, 0}}).selected.keys, Rows{2});
    }

    static void blocksSlipAndChangePlacesWithTheirLensKeys() {
        Shot shot = twoDollies();
        shot.lensKeys = {{.time = 1.5, .value = 30, .block = "high"}};
        shot.markers = {{"hit", 2}};
        const Shot slipped = slipBlock(shot, 1, 0.5).shot;
        VERIFY_NEAR(placeIn(slipped, 2).y, 100, 1e-3);
        QCOMPARE(slipped.lensKeys[0].time, 2);
        const Shot swapped = reorderBlock(shot, 1, 0).shot;
        QCOMPARE(swapped.blocks[0].name + ' ' + swapped.blocks[1].name, "high low");
        VERIFY_NEAR(gapBetween(swapped, shot, {0, 2}, 1) + gapBetween(swapped, shot, {2, 3}, -2), 0, 1e-3);
        QCOMPARE(std::pair(swapped.lensKeys[0].time, swapped.markers[0].time), std::pair(0.5, 2.0));
        const Shot alone = deletePicks(shot, {.blocks = {0}}).shot;
        QCOMPARE(std::pair(durationOf(alone), placeIn(alone, 0).z), std::pair(2.0, 500.0));
    }

    static void aCutGoesWithEitherKey() {
        const Shot joined = deletePicks(twoDollies(), {{1}}).shot;
        QCOMPARE(joined.blocks.size(), 1U);
        QVERIFY(checkAsset(joined).empty());
        QCOMPARE(framesOf(movePicks(twoDollies(), {{2}}, 0.5).shot), (std::vector<long>{0, 45, 45, 90}));
        QVERIFY(movePicks(insertKey(twoDollies(), 0.5).shot, {{1}}, 1).refusal);
    }

    static void oneDragOfAMarkerTakesItsCutShakeAndHitStop() {
        Shot shot = twoDollies();
        shot.markers = {{"hit", 1}};
        shot.shakes = {{1}};
        shot.timeScales = {{1}, {2.5}};
        shot = pinPicks(shot, {.shakes = {0}, .timeScales = {0}, .blocks = {1}}, "hit").shot;
        const Shot moved = movePicks(shot, {.markers = {0}}, 8.0 / 30).shot;
        for (const double time : {moved.blocks[1].time, moved.shakes[0].time, moved.timeScales[0].time,
                                  moved.keys[1].time, moved.keys[2].time}) {
            QCOMPARE(time, 38.0 / 30);
        }
        QCOMPARE(moved.timeScales[1].time, 2.5);
        QCOMPARE(renameMarker(shot, 0, "blow").shot.blocks[1].marker, "blow");
        QVERIFY(deletePicks(shot, {.markers = {0}}).shot.shakes[0].marker.empty());
    }

    static void aCopiedCutIsPastedAsOne() {
        const Shot pasted = paste(keyedOn({0, 150}), copyOf(twoDollies(), {{0, 1, 2, 3}}), 1).shot;
        QCOMPARE(framesOf(pasted), (std::vector<long>{0, 30, 60, 60, 120, 150}));
        QCOMPARE(pasted.blocks.at(1).time, 2);
    }

    static void aHeldFrameBecomesACutThatTheDollyRunsInto() {
        using enum Interpolation;
        const Shot held{.keys = {{.interpolation = Linear},
                                 {.time = 29.0 / 30, .position = {29, 0, 0}, .interpolation = Hold},
                                 {.time = 1, .position = {0, 500, 0}},
                                 {.time = 2, .position = {0, 500, 0}}}};
        for (const Shot& shot : {withJumpsAsCuts(held), cutAtFrame(held, 1).shot}) {
            QCOMPARE(framesOf(shot), (std::vector<long>{0, 30, 30, 60}));
            VERIFY_NEAR(placeIn(shot, 0.99).x, 29.7, 1e-3);
        }
    }

    static void evenAndEasedSpeedKeepThePath() {
        for (const Shot& shot : {unevenCrane(), composedArc()}) {
            const Shot even = paceKeys(shot, 0, shot.keys.size() - 1, Pacing::Even).shot;
            const Shot eased = paceKeys(even, 0, shot.keys.size() - 1, Pacing::Eased).shot;
            double length = 0;
            for (int step = 0; step < 2000; ++step) {
                length += distance(placeIn(shot, durationOf(shot) * step / 2000),
                                   placeIn(shot, durationOf(shot) * (step + 1) / 2000));
            }
            const double mean = length / durationOf(shot);
            for (int step = 1; step < 40; ++step) {
                const double x = step / 40.0;
                const double time = x * durationOf(shot);
                VERIFY_NEAR(speedIn(even, time), mean, 0.01 * mean);
                VERIFY_NEAR(speedIn(eased, time), 6 * x * (1 - x) * mean, 0.015 * mean);
                VERIFY_NEAR(step % 8 == 0 ? distanceToPath(shot, placeIn(eased, time)) : 0, 0, 0.5);
            }
        }
        QVERIFY(paceKeys({.keys = {{}, {.time = 1}}}, 0, 1, Pacing::Even).refusal);
    }

    static void aTimeMayBeTypedInFrames() {
        VERIFY_NEAR(readTypedNumber("8f", Unit::Seconds, 24).value(), 1.0 / 3, 1e-8);
        QCOMPARE(readTypedNumber("1s + 15 frames", Unit::Seconds, 30), 1.5);
        QVERIFY(!readTypedNumber("8f", Unit::Centimetres));
    }
};

ADD_TO_SUITE(BlockTest);

} // namespace twoshot::test

#include "block_test.moc"
