#include "core/fight/preview/take.h"
#include "core/fight/preview/wall_tree.h"
#include "tests/support/blockouts.h"
#include "tests/support/spectator.h"
#include "tests/support/suite.h"

namespace twoshot::test {

class BoundsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void pastTheirCapsTheWeakestRequestsEnd() {
        const Preset preset{std::make_shared<LockOnPreset>()};
        const LoadedRig rig{std::make_shared<Rig>()};
        std::vector<Request> requests{{PushPreset{"strong", preset, 900}}, {ShowView{1, rig, 900}}};
        for (Handle i = 2; i <= 1000; ++i) {
            requests.push_back({PushPreset{std::to_string(i), preset, 40}});
            requests.push_back({ShowView{i, rig}});
            requests.push_back({SetTag{"Tag" + std::to_string(i), true}});
            requests.push_back({BeginAction{.handle = 1000 + i, .cast = {ActionRole{}}}});
        }
        CameraState state;
        const Frame frame = step({}, state, {.player = {}, .requests = requests}, 0.01);
        QCOMPARE(frame.presetRequests.size(), 64U);
        QVERIFY(frame.presetRequests[0].name == "strong" && frame.presetRequests[1].name == "1000" &&
                frame.presetRequests[63].name == "938");
        QVERIFY(frame.rig.activeView.id == 1 && state.viewDirector.requests.size() == 64 && state.actions.size() == 64);
        QVERIFY(frame.rig.tags.size() == 255 && frame.rig.tags.back() == "Tag1000");
    }

    static void aLongTakeScrubsExactlyOnFewerCheckpoints() {
        Dice dice(1);
        const Staging staging = duelStagingOf(wanderingDuel({}, 40, dice));
        Take scrubbed(staging, 1000, wideAspect);
        scrubbed.frameAt(40);
        for (const double time : {33.333, 0.07, 17.0}) {
            QVERIFY(scrubbed.frameAt(time) == Take(staging, 1000, wideAspect).frameAt(time));
        }
    }

    static void theTreeFindsWhatTryingEveryWallDoes() {
        Dice dice(1);
        Fight fight;
        for (int i = 0; i < 400; ++i) {
            fight.walls.push_back({dice.point(3000), glm::abs(dice.point(600)) + 1.0, dice.between(0, 180)});
        }
        const BoxLevel everyWall(fight);
        const std::shared_ptr<const Obstacles> tree = solidOf(everyWall);
        int hits = 0;
        for (int i = 0; i < 20000; ++i) {
            const Vec3 from = dice.point(3000);
            const Vec3 to = from + dice.point(i % 10 == 0 ? 0 : 900) * Vec3(1, i % 3 == 0 ? 0 : 1, 1);
            const double radius = i % 2 == 0 ? 0 : dice.between(0, 60);
            const Hit expected = everyWall.sweep(from, to, radius).value_or(Hit{2});
            const Hit found = tree->sweep(from, to, radius).value_or(Hit{2});
            QVERIFY2(found.fraction == expected.fraction && found.normal == expected.normal, QByteArray::number(i));
            hits += expected.fraction > 0 && expected.fraction < 1 ? 1 : 0;
        }
        QVERIFY(hits > 1000);
    }
};

ADD_TO_SUITE(BoundsTest);

} // namespace twoshot::test

#include "bounds_test.moc"
