#include "core/editing/navigation.h"
#include "core/editing/number_entry.h"
#include "core/editing/setting_edits.h"
#include "core/evaluator/shot/sampling.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

using Frames = std::vector<long>;

/// Each key's X is its frame, to tell them apart after a move.
Shot keyedOn(const Frames& frames) {
    Shot shot;
    for (const long frame : frames) {
        shot.keys.push_back({.time = static_cast<double>(frame) / 30, .position = {frame, 0, 0}});
    }
    return shot;
}

Frames framesOf(const Shot& shot) {
    Frames frames;
    for (const ShotKey& key : shot.keys) {
        frames.push_back(key.time == static_cast<double>(std::lround(key.time * 30)) / 30 ? std::lround(key.time * 30)
                                                                                          : -1);
    }
    return frames;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void keyingPicksTheNearestWinding() {
        const Shot first = keyPose(keyedOn({0, 90}), 1, {.rotation = {0, -160, 0}}).shot;
        const KeyEdit second = keyPose(first, 2.01, {.rotation = {0, 163, 0}});
        QCOMPARE(framesOf(second.shot), (Frames{0, 30, 60, 90}));
        QCOMPARE(second.selected, Rows{2});
        QCOMPARE(second.shot.keys[2].rotation.yaw, -197);
    }

    static void keyingAnOccupiedFrameReplacesItsPose() {
        const KeyEdit edit = keyPose(keyedOn({0, 30}), 0.99, {.position = {1.23456, 0, 0}});
        QCOMPARE(framesOf(edit.shot), (Frames{0, 30}));
        QCOMPARE(edit.shot.keys[1].position.x, 1.235);
    }

    static void keyingKeepsTurnsThatWereKeyed() {
        Shot spin = keyedOn({0, 60});
        spin.keys[1].rotation.roll = 720;
        QCOMPARE(keyPose(spin, 2, {.rotation = {0, 0, 5}}).shot.keys[1].rotation.roll, 725);
        QCOMPARE(keyPose(spin, 1, {.rotation = {0, 0, 5}}).shot.keys[1].rotation.roll, 365);
    }

    static void anInsertedKeyLiesOnThePath() {
        QCOMPARE(insertKey(keyedOn({0, 60}), 0.5).shot.keys[1].position.x, 60 * 0.15625);
        QCOMPARE(framesOf(insertKey(keyedOn({0, 60}), 3).shot), (Frames{0, 60, 90}));
    }

    static void aKeyPassesAnotherWithoutHarm() {
        const KeyEdit edit = moveKeys(keyedOn({0, 40, 44, 60}), {2}, -8);
        QCOMPARE(framesOf(edit.shot), (Frames{0, 36, 40, 60}));
        QCOMPARE(edit.selected, Rows{1});
        QCOMPARE(edit.shot.keys[1].position.x, 44);
        QCOMPARE(edit.shot.keys[2].position.x, 40);
    }

    static void badMovesAreRefused() {
        const Shot shot = keyedOn({0, 40, 44});
        QCOMPARE(inEnglish(*moveKeys(shot, {2}, -4).refusal), "Frame 40 already has a key");
        QVERIFY(moveKeys(shot, {0}, 5).refusal);
        QVERIFY(moveKeys(shot, {1}, -41).refusal);
        QVERIFY(moveKeys(shot, {2}, -4).shot == shot);
        QCOMPARE(framesOf(moveKeys(shot, {0, 1, 2}, 4).shot), (Frames{0, 44, 48}));
    }

    static void deletingKeepsTheShotValid() {
        QCOMPARE(framesOf(deleteKeys(keyedOn({0, 7, 20, 50}), {0}).shot), (Frames{0, 13, 43}));
        QVERIFY(deleteKeys(keyedOn({0, 7, 20}), {1, 2}).refusal);
    }

    static void noRunOfKeyEditsLeavesAShotInvalid() {
        Dice dice(7);
        Shot shot = keyedOn({0, 10, 20});
        for (int round = 0; round < 3000; ++round) {
            const auto key = static_cast<std::size_t>(dice.between(0, static_cast<double>(shot.keys.size())));
            const std::array edits{
                keyPose(shot, dice.between(-1, 4), {dice.point(900), {}, dice.between(1, 179)}),
                insertKey(shot, dice.between(0, 4)),
                moveKeys(shot, {key, (key + 1) % shot.keys.size()}, std::lround(dice.between(-40, 40))),
                retimeKey(shot, key, dice.between(-1, 4)), deleteKeys(shot, {key})};
            shot = edits[static_cast<std::size_t>(dice.between(0, edits.size()))].shot;
            QVERIFY(checkAsset(shot).empty());
        }
    }

    static void aTypedTimeReordersKeys() {
        const Edit edit = setSetting(keyedOn({0, 30, 60}), "/keys/1/time", 3.0);
        QCOMPARE(framesOf(std::get<Shot>(edit.asset)), (Frames{0, 60, 90}));
        QCOMPARE(edit.selection.at("/keys"), Rows{2});
    }

    static void eventsFollowTheirActor() {
        const Edit locking = setSetting(templateOf(AssetKind::Fight), "/events/0/do", "lockOn");
        QCOMPARE(std::get<Fight>(locking.asset).events[0].target, "target");
        const Edit renamed = setSetting(locking.asset, "/actors/1/id", "ogre");
        QCOMPARE(std::get<Fight>(renamed.asset).events[0].target, "ogre");
        QVERIFY(removeRow(renamed.asset, "/actors", 1).refusal);
        QVERIFY(setSetting(renamed.asset, "/actors/0/id", "hero").refusal);
    }

    static void aNewRowFallsBetweenItsNeighbours() {
        Asset fight = templateOf(AssetKind::Fight);
        fight = addRow(fight, "/actors/1/path", 0).asset;
        const Edit edit = addRow(fight, "/actors/1/path", 0);
        const std::vector<PathPoint>& path = std::get<Fight>(edit.asset).actors[1].path;
        QCOMPARE((std::array{path[0].time, path[1].time, path[2].time}), (std::array{0.0, 0.5, 1.0}));
        QCOMPARE(edit.selection.at("/actors/1/path"), Rows{1});
        QCOMPARE(std::get<Fight>(addRow(fight, "/actors", 0).asset).actors.back().id, "enemy2");
    }

    static void aMirroredShotSeesTheMirroredPicture() {
        Shot shot = std::get<Shot>(templateOf(AssetKind::Shot));
        shot.keys[1].rotation.roll = 20;
        const Spot spot = seenAt(sampleShot(shot, 1.2).pose, {100, 0, 150});
        const Spot mirror = seenAt(sampleShot(std::get<Shot>(mirrored(shot)), 1.2).pose, {100, 0, 150});
        VERIFY_NEAR(distance(mirror, Spot(-spot.x, spot.y)), 0, 1e-12);
    }

    static void readsTypedNumbers() {
        const auto length = [](const char* text) { return readTypedNumber(text, Unit::Centimetres); };
        QCOMPARE(length("3.5 m"), 350);
        QCOMPARE(length("3,5M + 20cm"), 370);
        QCOMPARE(length("-(2 + 4) * 10 / 4"), -15);
        QCOMPARE(readTypedNumber("0.1+0.2", Unit::Seconds), 0.3);
        QCOMPARE(readTypedNumber("1,250", Unit::Seconds), 1.25);
        QCOMPARE(readTypedNumber("250 ms", Unit::Seconds), 0.25);
        QCOMPARE(readTypedNumber("10/s", Unit::PerSecond), 10);
        for (const char* bad : {"", "wide", "1,000", "1.000,5", "3 s", "(1", "1/0", "2 3"}) {
            QVERIFY2(!length(bad), bad);
        }
    }

    static void navigationKeepsItsPivot() {
        const Vantage start{{{10, 20, 300}, {-20, 35, 0}, 70}, 600};
        const Vec3 pivot = pointSeenAt(start.pose, {0, 0}, 600);
        VERIFY_NEAR(length(seenAt(orbited(start, {70, -30}).pose, pivot)), 0, 1e-12);
        VERIFY_NEAR(length(seenAt(dollied(start, 3).pose, pivot)), 0, 1e-12);
        VERIFY_NEAR(distance(seenAt(panned(start, {0.25, 0}).pose, pivot), Spot(0.25, 0)), 0, 1e-12);
        QCOMPARE(turned(start, {0, -200}).pose.rotation.pitch, -89);
    }

    static void framingShowsEveryPoint() {
        Dice dice(8);
        for (int round = 0; round < 100; ++round) {
            const std::array points{dice.point(2000), dice.point(2000), dice.point(300)};
            const Pose pose = framing({{.rotation = {-30, 42, 0}, .fieldOfView = 60}}, points, 1.6).pose;
            for (const Vec3& point : points) {
                const Spot spot = seenAt(pose, point, 1.6);
                QVERIFY(std::abs(spot.x) < 0.5 && std::abs(spot.y) < 0.5);
            }
        }
    }
};

const bool added = addToSuite<EditingTest>();

} // namespace twoshot::test

#include "editing_test.moc"
