#include "core/editing/settings/number_entry.h"
#include "core/editing/settings/setting_edits.h"
#include "core/editing/stage/navigation.h"
#include "tests/support/geometry.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

using KeyFrames = std::vector<long>;

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aTypedTimeReordersKeys() {
        const Edit edit = setSetting(keyedOn({0, 30, 60}), "/keys/1/time", 3.0);
        QCOMPARE(framesOf(std::get<Shot>(edit.asset)), (KeyFrames{0, 60, 90}));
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
        const FreeCamera start{{{10, 20, 300}, {-20, 35, 0}, 70}, 600};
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

ADD_TO_SUITE(EditingTest);

} // namespace twoshot::test

#include "editing_test.moc"
