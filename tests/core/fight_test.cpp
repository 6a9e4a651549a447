#include "core/assets/asset_text.h"
#include "core/fight/figures/mannequin.h"
#include "core/fight/preview/baking.h"
#include "core/fight/preview/scenery.h"
#include "core/fight/replay/paths.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

template <class Kind>
std::shared_ptr<const Kind> starter(const QString& name) {
    const QByteArray bytes = contentOf(TWOSHOT_SOURCE_DIR "/resources/starter/" + name);
    return std::make_shared<Kind>(std::get<Kind>(*parseAsset(bytes.toStdString()).asset));
}

Staging duelFight() {
    return {starter<Fight>("duel.fight.json"),
            {},
            {starter<LockOnPreset>("duel.lockon.json")},
            {{"finisher.shot.json", starter<Shot>("finisher.shot.json")}}};
}

double lowestPointOf(const std::vector<Limb>& limbs) {
    double lowest = INFINITY;
    for (const Limb& limb : limbs) {
        lowest = std::min({lowest, limb.from.z - limb.fromRadius, limb.to.z - limb.toRadius});
    }
    return lowest;
}

} // namespace

class FightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void pathsAreLinearAndHoldAtTheEnds() {
        const FightActor actor{.path = {{.time = 1, .position = {0, 0, 0}, .yaw = 170},
                                        {.time = 3, .position = {200, 100, 0}, .yaw = -170}}};
        QCOMPARE(groundPoseAt(actor, 0).position, Vec3(0, 0, 0));
        QCOMPARE(groundPoseAt(actor, 1.5).position, Vec3(50, 25, 0));
        QCOMPARE(groundPoseAt(actor, 1.5).yaw, 175);
        QCOMPARE(framePointAt(actor, 9), Vec3(200, 100, 130));
    }

    static void scrubbingGivesExactlyWhatPlayingGives() {
        const Staging staging = duelFight();
        Take played(staging, 60, wideAspect);
        std::vector<Frame> frames;
        for (std::size_t step = 0; step <= 900; ++step) {
            frames.push_back(played.frameAt(played.timeOf(step)));
        }
        Take scrubbed(staging, 60, wideAspect);
        Dice dice(6);
        for (int i = 0; i < 200; ++i) {
            const double time = dice.between(0, 15);
            scrubbed.frameAt(time);
            QVERIFY(scrubbed.frameAt(scrubbed.timeOf(scrubbed.stepAt(time))) == frames[scrubbed.stepAt(time)]);
        }
    }

    static void anEventActsFromItsTimeOn() {
        Take take(duelFight(), 30, wideAspect);
        QVERIFY(!take.frameAt(11.0 / 30).target);
        QCOMPARE(take.frameAt(0.4).target, 1U);
    }

    static void theStarterDuelKeepsBothInFrame() {
        Take take(duelFight(), 60, wideAspect);
        for (std::size_t step = 0; take.timeOf(step) <= 12.5; ++step) {
            const Pose pose = take.frameAt(take.timeOf(step)).camera.pose;
            QVERIFY(pose.position.z > 50);
            for (const FightActor& actor : take.fight().actors) {
                const Spot spot = seenAt(pose, framePointAt(actor, take.timeOf(step)));
                QVERIFY(std::abs(spot.x) < 0.45 && std::abs(spot.y) < 0.45);
            }
        }
    }

    static void bakingKeepsACutAndTheLastPose() {
        for (const double cut : {0.5, 0.51}) {
            const Shot shot{.keys = {{.interpolation = Interpolation::Hold},
                                     {.time = cut, .position = {400, 0, 0}},
                                     {.time = 1.01, .position = {500, 0, 0}}}};
            Take take({.fight = std::make_shared<Fight>(defaultStage()), .solo = std::make_shared<Shot>(shot)}, 30,
                      wideAspect);
            const std::vector<BakedKey> keys = bake(take, 30);
            const auto after = std::ranges::find_if(keys, [](const BakedKey& key) { return key.pose.position.x > 0; });
            QCOMPARE(after->pose.position.x, 400);
            VERIFY_NEAR(after->time, cut, 1e-7);
            VERIFY_NEAR(std::prev(after)->time, cut, 1e-4);
            QCOMPARE(keys.back().time, 1.01);
            VERIFY_NEAR(keys.back().pose.position.x, 500, 1e-9);
            QVERIFY(std::ranges::adjacent_find(keys, std::greater_equal(), [](const BakedKey& key) {
                        return static_cast<float>(key.time);
                    }) == keys.end());
        }
    }

    static void aMannequinIsAsTallAsItsActor() {
        for (const double height : {90.0, 180.0, 500.0}) {
            const std::vector<Limb> limbs = mannequinAt({.height = height, .radius = height * 35 / 180}, 0);
            const Limb& head =
                *std::ranges::max_element(limbs, {}, [](const Limb& limb) { return limb.to.z + limb.toRadius; });
            VERIFY_NEAR(head.to.z + head.toRadius, height, height * 0.01);
            VERIFY_NEAR(lowestPointOf(limbs), 0, height * 0.01);
        }
    }

    static void aMannequinStandsOnAWallAndDoesNotLeapOverIt() {
        const Fight fight{.actors = {standingActor("player", {{0, 0, 200}})},
                          .walls = {{{0, 0, 100}, {500, 500, 200}}}};
        const Figure figure = sceneryOf({std::make_shared<Fight>(fight)}, 0).figures.front();
        VERIFY_NEAR(figure.floor, 200, 1e-6);
        VERIFY_NEAR(lowestPointOf(figure.limbs), 200, 1.8);
    }

    static void aMannequinMovesWithoutJumping() {
        const Staging staging = duelFight();
        for (const FightActor& actor : staging.fight->actors) {
            std::vector<Limb> last = mannequinAt(actor, 0);
            for (int step = 1; step < 15 * 240; ++step) {
                const std::vector<Limb> limbs = mannequinAt(actor, step / 240.0);
                for (std::size_t i = 0; i < limbs.size(); ++i) {
                    QVERIFY2(distance(limbs[i].from, last[i].from) < 15, qPrintable(QString::number(step / 240.0)));
                }
                last = limbs;
            }
        }
    }
};

ADD_TO_SUITE(FightTest);

} // namespace twoshot::test

#include "fight_test.moc"
