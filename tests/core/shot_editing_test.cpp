#include "core/editing/settings/mirroring.h"
#include "core/editing/settings/number_entry.h"
#include "core/editing/settings/setting_edits.h"
#include "core/editing/shot/block_edits.h"
#include "core/editing/shot/curve_edits.h"
#include "core/editing/shot/key_edits.h"
#include "core/editing/shot/pacing.h"
#include "core/editing/shot/retiming.h"
#include "core/editing/shot/track_edits.h"
#include "core/editing/stage/gizmo.h"
#include "core/evaluator/shot/solving.h"
#include "tests/support/geometry.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

namespace twoshot::test {
namespace {

using Frames = std::vector<long>;

ShotScene duelAt(double time) {
    return sceneOf(human({0, 20 * time, 0}, 10), human({400, 0, 0}, 180));
}

ShotEdit byFrames(const Shot& shot, const Picks& picks, double frames) {
    return movePicks(shot, picks, frames / 30);
}

/// How far apart two cameras put the same things on screen, in pixels of 1920.
double pixelsBetween(const Pose& first, const Pose& second) {
    double worst = 0;
    for (const Spot& spot : {Spot(-0.4, 0.4), Spot(0.4, -0.3)}) {
        for (const double away : {200, 5000}) {
            worst = std::max(worst, 1920 * distance(seenAt(second, pointSeenAt(first, spot, away)), spot));
        }
    }
    return worst;
}

ShotEdit anyEdit(const Shot& shot, Dice& dice) {
    const std::size_t key = dice.below(shot.keys.size());
    const double time = dice.between(-0.5, 4);
    const Picks picks = joined({{key}}, picksWithin(shot, {time, time + dice.between(0, 1)}));
    const Channel channel = channels[dice.below(channelCount)];
    const std::size_t block = blockAt(shot, time);
    const double seconds = std::round(dice.between(-20, 20)) / 30;
    const std::array<std::function<ShotEdit()>, 29> edits{
        [&] {
            return keyPose(shot, time,
                           {dice.point(900), {dice.between(-89, 89), dice.between(-180, 180)}, dice.between(1, 179)},
                           duelAt);
        },
        [&] { return insertKey(shot, time, duelAt); },
        [&] { return movePicks(shot, picks, dice.between(-1, 1)); },
        [&] { return ripplePicks(shot, picks, std::round(dice.between(-9, 9)) / 30); },
        [&] { return scalePicks(shot, picks, time, dice.between(-0.2, 2), dice.below(2) == 0); },
        [&] { return retime(shot, Track::Keys, key, time); },
        [&] { return deletePicks(shot, picks); },
        [&] { return insertTime(shot, time, dice.between(0, 0.3)); },
        [&] { return removeTime(shot, time, dice.between(0, 1)); },
        [&] { return addToTrack(shot, tracks[1 + dice.below(tracks.size() - 1)], time, duelAt); },
        [&] { return pinPicks(shot, {{key}}, shot.markers.empty() ? "" : shot.markers.back().name); },
        [&] { return paste(shot, copyOf(shot, picks), dice.between(-1, 3)); },
        [&] { return convertKeys(shot, picks.keys, dice.below(2) == 0, duelAt); },
        [&] { return offsetChannel(shot, picks.keys, channel, dice.between(-400, 400)); },
        [&] { return setTangentMode(shot, picks.keys, static_cast<TangentMode>(dice.below(3))); },
        [&] {
            return valueOf(shot.keys[key], channel)
                       ? setSlope(shot, key, channel, Side::Leave, dice.between(-1e10, 1e10))
                       : ShotEdit{shot};
        },
        [&] { return moveKeysOnStage(shot, picks.keys, dice.point(300), {}, duelAt); },
        [&] { return cutAtFrame(shot, time, duelAt); },
        [&] { return rollCut(shot, block, spanOf(shot, block).from + seconds, duelAt); },
        [&] { return trimBlock(shot, block, static_cast<Side>(dice.below(2)), seconds, dice.below(2) == 0, duelAt); },
        [&] { return slipBlock(shot, block, seconds, duelAt); },
        [&] { return reorderBlock(shot, block, blockAt(shot, dice.between(0, 4)), duelAt); },
        [&] { return insertShotBlock(shot, time, {.name = "other", .shot = "other"}, 0.5, false, duelAt); },
        [&] { return duplicateBlock(shot, blockAt(shot, time), true, duelAt); },
        [&] { return deletePicks(shot, {{key}}); },
        [&] { return keyWholeBlock(shot, time, {dice.point(900)}, duelAt); },
        [&] { return paceKeys(shot, 0, key, static_cast<Pacing>(dice.below(2))); },
        [&] { return pinPicks(shot, picks, shot.markers.empty() ? "" : shot.markers.front().name); },
        [&] { return takeShortWay(shot, picks.keys); }};
    return edits[dice.below(edits.size())]();
}

} // namespace

class ShotEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void keyingPicksTheNearestWinding() {
        const Shot first = keyPose(keyedOn({0, 90}), 1, {.rotation = {0, -160, 0}}).shot;
        const ShotEdit second = keyPose(first, 2.01, {.rotation = {0, 163, 0}});
        QCOMPARE(framesOf(second.shot), (Frames{0, 30, 60, 90}));
        QCOMPARE(second.selected.keys, Rows{2});
        QCOMPARE(second.shot.keys[2].rotation.yaw, -197);
    }

    static void aNudgeNeverReadsAnAngleATurnAway() {
        Shot shot = keyedOn({0, 30, 60});
        for (const auto& [key, yaw] : {std::pair(0U, -30), {1U, -20}, {2U, 140}}) {
            shot.keys.edit(key).rotation.yaw = yaw;
        }
        QCOMPARE(offsetChannel(shot, {1}, Channel::Yaw, 1).shot.keys[1].rotation.yaw, -19);
        QCOMPARE(moveKeysOnStage(shot, {1}, Vec3(0), {0, 1, 0}, emptyScene).shot.keys[1].rotation.yaw, -19);
        QCOMPARE(keyPose(shot, 1, {.rotation = {0, 341, 0}}).shot.keys[1].rotation.yaw, -19);
    }

    static void keyingAnOccupiedFrameReplacesItsPose() {
        const ShotEdit edit = keyPose(keyedOn({0, 30}), 0.99, {.position = {1.23456, 0, 0}});
        QCOMPARE(framesOf(edit.shot), (Frames{0, 30}));
        QCOMPARE(edit.shot.keys[1].position.x, 1.235);
    }

    static void keyingKeepsTurnsThatWereKeyed() {
        Shot spin = keyedOn({0, 60});
        spin.keys.edit(1).rotation.roll = 720;
        QCOMPARE(keyPose(spin, 2, {.rotation = {0, 0, 5}}).shot.keys[1].rotation.roll, 725);
        QCOMPARE(keyPose(spin, 1, {.rotation = {0, 0, 5}}).shot.keys[1].rotation.roll, 365);
    }

    static void aLongTurnWarnsAndIsMended() {
        Shot shot = keyedOn({0, 30, 60});
        shot.keys.edit(1).rotation.yaw = 350;
        shot.keys.edit(2).rotation.yaw = 400;
        const Issues issues = checkAsset(shot);
        QVERIFY(issues.size() == 1 && !firstError(issues));
        QCOMPARE(issues.front().pointer, "/keys/1/rotation/yaw");
        const Shot mended = takeShortWay(shot, {1}).shot;
        QCOMPARE((std::array{mended.keys[1].rotation.yaw, mended.keys[2].rotation.yaw}), (std::array{-10.0, 40.0}));
    }

    static void anInsertedKeyLiesOnThePath() {
        QCOMPARE(insertKey(keyedOn({0, 60}), 0.5).shot.keys[1].position.x, 60 * 0.15625);
        QCOMPARE(framesOf(insertKey(keyedOn({0, 60}), 3).shot), (Frames{0, 60, 90}));
        const Shot mixed{.keys = {twoShotKey(0), {.time = 2, .position = {200, 500, 200}, .rotation = {-5, -80, 0}}}};
        const ShotKey between = insertKey(mixed, 1, duelAt).shot.keys[1];
        VERIFY_NEAR(pixelsBetween(solveShot(mixed, 1, duelAt(1)).camera.pose, solveKey(between, duelAt(1)).camera.pose),
                    0, 0.5);
    }

    static void aKeyPassesAnotherWithoutHarm() {
        const ShotEdit edit = byFrames(keyedOn({0, 40, 44, 60}), {{2}}, -8);
        QCOMPARE(framesOf(edit.shot), (Frames{0, 36, 40, 60}));
        QCOMPARE(edit.selected.keys, Rows{1});
        QCOMPARE(edit.shot.keys[1].position.x, 44);
        QCOMPARE(edit.shot.keys[2].position.x, 40);
    }

    static void badMovesAreRefused() {
        const Shot shot = keyedOn({0, 40, 44});
        QCOMPARE(inEnglish(*byFrames(shot, {{2}}, -4).refusal), "Frame 40 already has a key");
        QVERIFY(byFrames(shot, {{2}}, -3.8).refusal);
        QVERIFY(byFrames(shot, {{0}}, 5).refusal);
        QVERIFY(byFrames(shot, {{1}}, -41).refusal);
        QVERIFY(byFrames(shot, {{2}}, -4).shot == shot);
        QCOMPARE(framesOf(byFrames(shot, {{0, 1, 2}}, 4).shot), (Frames{0, 44, 48}));
        QVERIFY(scalePicks(shot, {{1, 2}}, 40 / 30.0, 0.1, true).refusal);
    }

    static void insertedTimeMovesEverythingLater() {
        Frames frames(500);
        std::iota(frames.begin(), frames.end(), 0);
        Shot shot = keyedOn(frames);
        shot.markers = {{"early", 0.5}, {"late", 2}};
        shot.shakes = {{3}};
        const Shot longer = insertTime(shot, 1, 0.2).shot;
        std::for_each(frames.begin() + 31, frames.end(), [](long& frame) { frame += 6; });
        QCOMPARE(framesOf(longer), frames);
        QCOMPARE((std::array{longer.markers[0].time, longer.markers[1].time, longer.shakes[0].time}),
                 (std::array{0.5, 2.2, 3.2}));
        QVERIFY(removeTime(longer, 1, 0.2).shot == shot);
    }

    static void removedTimeTakesItsKeysWithIt() {
        const ShotEdit edit = removeTime(keyedOn({0, 30, 40, 60, 90}), 1, 1);
        QCOMPARE(framesOf(edit.shot), (Frames{0, 30, 60}));
        QCOMPARE(edit.shot.keys[2].position.x, 90);
        QVERIFY(inEnglish(*edit.remark).ends_with("2"));
        QVERIFY(removeTime(keyedOn({0, 30}), 0.5, 1).refusal);
    }

    static void removedTimeTrimsTheEffectsThatItCutsInto() {
        Shot shot = keyedOn({0, 90});
        shot.timeScales = {{0.5, 0.7, 0}, {1.4, 0.5, 0}, {1.1, 0.2, 0}};
        QCOMPARE(removeTime(shot, 1, 0.5).shot.timeScales, (std::vector<TimeScale>{{0.5, 0.5, 0}, {1, 0.4, 0}}));
    }

    static void aRippleCannotPassTheKeyBefore() { QVERIFY(ripplePicks(keyedOn({0, 30, 60, 90}), {{2}}, -1.2).refusal); }

    static void aKeyPastedOnItsMarkerStaysPinned() {
        Shot shot = keyedOn({0, 30, 60});
        shot.markers = {{"impact", 1}};
        const std::string clip = copyOf(pinPicks(shot, {{1}}, "impact").shot, {{1}});
        QCOMPARE(paste(shot, clip, 1).shot.keys[1].marker, "impact");
        QCOMPARE(paste(shot, clip, 1.5).shot.keys[2].marker, "");
    }

    static void aKeyAddedOnThePathKeepsThePicture() {
        Shot shot{.keys = {composedKey(0), composedKey(2)}};
        Composed& last = shot.keys.edit(1).composed;
        last.placement.anchor.offset.z = last.aim.anchor.offset.z = 100;
        last.lens.mode = LensMode::Fit;
        const Pose before = solveShot(shot, 1, duelAt(1)).camera.pose;
        const Pose after = solveShot(insertKey(shot, 1, duelAt).shot, 1, duelAt(1)).camera.pose;
        VERIFY_NEAR(after.position.z, 180, 0.1);
        VERIFY_NEAR(distance(before.position, after.position), 0, 0.1);
        VERIFY_NEAR(after.fieldOfView, before.fieldOfView, 0.05);
    }

    static void thePanelSetsEverySelectedKey() {
        const Edit edit = setSetting(keyedOn({0, 30, 60}), "/keys/2/position/2", 77.0, {.selectedKeys = {0, 2}});
        const auto& keys = std::get<Shot>(edit.asset).keys;
        QVERIFY(keys[0].position.z == 77 && keys[1].position.z != 77 && keys[2].position.z == 77 &&
                edit.selection.empty());
    }

    static void aMarkerTakesItsPinnedKeysAlong() {
        Shot shot = keyedOn({0, 27, 30, 60});
        shot.markers = {{"impact", 1}};
        shot = pinPicks(shot, {{1, 2}}, "impact").shot;
        QCOMPARE(framesOf(byFrames(shot, {.markers = {0}}, 40).shot), (Frames{0, 60, 67, 70}));
        QVERIFY(byFrames(shot, {.markers = {0}}, 30).refusal);
        QCOMPARE(framesOf(std::get<Shot>(setSetting(shot, "/markers/0/time", 1.5).asset)), (Frames{0, 42, 45, 60}));
        QCOMPARE(std::get<Shot>(setSetting(shot, "/markers/0/name", "hit").asset).keys[1].marker, "hit");
        QCOMPARE(deletePicks(shot, {.markers = {0}}).shot.keys[2].marker, "");
        QVERIFY(pinPicks(shot, {{0}}, "impact").refusal);
    }

    static void aDragSnapsToWhatIsInReach() {
        Shot shot = keyedOn({0, 60});
        shot.keys.edit(1).time = 2.01;
        shot.markers = {{"impact", 1.01}};
        const Snapping snapping{.reach = 0.05, .toKeys = true, .otherTimes = {0.52}};
        for (const auto& [time, landing] : {std::pair(1.05, 1.01), {1.97, 2.01}, {0.5, 0.52}, {1.49, 1.5}}) {
            QCOMPARE(snappedTime(shot, time, snapping), landing);
        }
        QCOMPARE(snappedTime(shot, 1.005, snapping, {.markers = {0}}), 1);
        QCOMPARE(snappedTime(shot, 1.0204, {.isOn = false}), 1.02);
    }

    static void deletingKeepsTheShotValid() {
        QCOMPARE(framesOf(deletePicks(keyedOn({0, 7, 20, 50}), {{0}}).shot), (Frames{0, 13, 43}));
        QVERIFY(deletePicks(keyedOn({0, 7, 20}), {{1, 2}}).refusal);
    }

    static void aPasteKeepsSpacingAndPins() {
        Shot source = shotsOfEveryKind().front();
        source.keys.edit(2).marker = "two";
        Shot other = keyedOn({0, 15, 90});
        other.markers = {{"two", 0}};
        const ShotEdit edit = paste(other, copyOf(source, {.keys = {2, 1}, .markers = {1}}), 0.5);
        QCOMPARE(framesOf(edit.shot), (Frames{0, 15, 45, 90}));
        QVERIFY(edit.shot.keys[1].composed == source.keys[1].composed && edit.remark);
        QCOMPARE(edit.shot.keys[2].marker, "two 2");
        QVERIFY(edit.selected == (Picks{{1, 2}, {1}}));
        for (const char* bad :
             {"", "hello", "{'format': 'twoshot.keys', 'rows': {'keys': [{'fieldOfView': 0}]}}",
              "{'format': 'twoshot.keys', 'rows': {'keys': [{'composed': {'aim': {'anchor': {'role': ''}}}}]}}"}) {
            QVERIFY(paste(other, json(bad).toStdString(), 1).refusal);
        }
    }

    static void anyKeyConvertsWithoutChangingThePicture() {
        Dice dice(21);
        std::set<PlacementMode> modes;
        for (int round = 0; round < 400; ++round) {
            Shot shot = keyedOn({0, 30});
            ShotKey& key = shot.keys.edit(1);
            key.position = dice.point(round % 10 == 0 ? 20000 : 700);
            key.rotation = rotationAlong(Vec3(200, 0, 130) + dice.point(250) - key.position);
            key.rotation.roll = dice.between(-30, 30);
            key.fieldOfView = dice.between(20, 120);
            const CameraPose placed = solveKey(key, duelAt(1)).camera;
            for (const bool composed : {true, false}) {
                shot = convertKeys(shot, {1}, composed, duelAt).shot;
                const CameraPose shown = solveKey(shot.keys[1], duelAt(1)).camera;
                QCOMPARE(shot.keys[1].composed.enabled, composed);
                VERIFY_NEAR(pixelsBetween(placed.pose, shown.pose), 0, 1);
                VERIFY_NEAR(shown.focus, placed.focus, 0.06);
                modes.insert(shot.keys[1].composed.placement.mode);
            }
        }
        QCOMPARE(modes.size(), 3U);
    }

    static void aChangeOfModeKeepsThePicture() {
        Asset shot = Shot{.keys = {twoShotKey(0), twoShotKey(1)}};
        const Pose before = solveKey(twoShotKey(0), duelAt(0)).camera.pose;
        for (const auto& [member, value] : {std::pair("placement/mode", "anchorOrbit"),
                                            {"placement/frame", "target"},
                                            {"lens/mode", "fit"},
                                            {"aim/mode", "keyed"},
                                            {"placement/mode", "fixed"},
                                            {"lens/mode", "fieldOfView"}}) {
            const Edit edit = setSetting(shot, std::string("/keys/0/composed/") + member, value, {.sceneAt = duelAt});
            QVERIFY(!edit.refusal && edit.asset != std::exchange(shot, edit.asset));
            VERIFY_NEAR(pixelsBetween(before, solveKey(std::get<Shot>(shot).keys[0], duelAt(0)).camera.pose), 0, 1);
        }
    }

    static void distanceIsClampedOnEveryWayIn() {
        Asset shot = Shot{.keys = {twoShotKey(0), twoShotKey(1)}};
        const auto distanceOf = [](const Asset& asset) {
            return std::get<Shot>(asset).keys[0].composed.placement.distance;
        };
        QCOMPARE(distanceOf(setSetting(shot, "/keys/0/composed/placement/distance", -5.0).asset), 1);
        QCOMPARE(distanceOf(offsetChannel(std::get<Shot>(shot), {0}, Channel::Distance, 1e6).shot), 10000);
        QVERIFY(!setValue(shot, "/keys/0/composed/placement/distance", 1e9));
        QCOMPARE(distanceOf(shot), 10000);
    }

    static void takingTangentsMovesNoCurve() {
        const Shot automatic = placedShot();
        const Shot own = setTangentMode(automatic, {0, 1, 2}, TangentMode::Broken).shot;
        for (const double time : {0.3, 1.5, 2.7}) {
            VERIFY_NEAR(pixelsBetween(solveShot(automatic, time).camera.pose, solveShot(own, time).camera.pose), 0,
                        0.01);
        }
        const Shot turned = setSlope(own, 1, Channel::Z, Side::Leave, 50).shot;
        QCOMPARE(slopeOf(turned, 1, Channel::Z, Side::Arrive), 0);
        QCOMPARE(slopeOf(setTangentMode(turned, {1}, TangentMode::Joined).shot, 1, Channel::Z, Side::Arrive), 25);
    }

    static void aMirroredShotSeesTheMirroredPicture() {
        std::vector<Shot> shots = shotsOfEveryKind();
        shots.push_back(setTangentMode(placedShot(), {1}, TangentMode::Joined).shot);
        const ShotScene scene = sceneOf(human({0, 0, 0}), human({400, 0, 0}, 180));
        for (const Shot& shot : shots) {
            const Pose pose = solveShot(shot, 0.7, scene).camera.pose;
            const Vec3 point = pointSeenAt(pose, {0.2, 0.1}, 500);
            const Pose mirror = solveShot(std::get<Shot>(mirrored(shot)), 0.7, scene).camera.pose;
            VERIFY_NEAR(distance(seenAt(mirror, point * Vec3(1, -1, 1)), Spot(-0.2, 0.1)), 0, 1e-9);
        }
    }

    static void anArrowFollowsThePointer() {
        const Pose stage{{-600, 500, 400}, {-25, -40, 0}, 60};
        const Vec3 origin(20, 30, 100);
        const Vec3 travel = travelAlong(GizmoAxis::MoveY, origin, {stage, wideAspect}, seenAt(stage, origin),
                                        seenAt(stage, origin + Vec3(0, 120, 0)));
        VERIFY_NEAR(distance(travel, Vec3(0, 120, 0)), 0, 1e-6);
    }

    static void aFocalLengthCanBeTyped() {
        QCOMPARE(readTypedNumber("18 mm", Unit::LensAngle), 90);
        QCOMPARE(readTypedNumber("45°", Unit::LensAngle), 45);
    }

    static void aLongShotIsCopiedAndCheckedByWhatChanged() {
        Frames frames(1000);
        std::ranges::generate(frames, [frame = -3L]() mutable { return frame += 3; });
        const Asset original = keyedOn(frames);
        const Shot& shot = std::get<Shot>(original);
        const Shot moved = byFrames(shot, {{10}}, 1501).shot;
        QVERIFY(&moved.keys[300] == &shot.keys[301] && &moved.keys[900] == &shot.keys[900] && framesOf(shot) == frames);

        Dice dice(3);
        for (int round = 0; round < 200; ++round) {
            Shot broken = byFrames(shot, {{1 + dice.below(400)}}, 1 + 3 * static_cast<double>(dice.below(500))).shot;
            const std::size_t key = dice.below(999);
            if (round % 2 == 0) {
                broken.keys.reorder(key, {key + 1, key});
            } else {
                broken.keys.edit(key).fieldOfView = 0;
            }
            QVERIFY(firstError(checkAsset(broken, &original)));
        }
    }

    static void noRunOfEditsLeavesAShotInvalid() {
        Dice dice(7);
        Shot shot = keyedOn({0, 10, 20});
        for (int round = 0; round < 6000; ++round) {
            const ShotEdit edit = anyEdit(shot, dice);
            QVERIFY(!edit.refusal || edit.shot == shot);
            const Issues issues = checkAsset(edit.shot);
            QVERIFY2(!firstError(issues), firstError(issues) ? firstError(issues)->pointer.c_str() : "");
            for (const Track track : tracks) {
                QVERIFY(std::ranges::all_of(edit.selected.on(track),
                                            [&](std::size_t row) { return row < countOn(edit.shot, track); }));
            }
            shot = round % 200 == 0 ? shotsOfEveryKind()[dice.below(7)] : edit.shot;
        }
    }
};

ADD_TO_SUITE(ShotEditingTest);

} // namespace twoshot::test

#include "shot_editing_test.moc"
