#include "core/assets/shot/sequence.h"
#include "core/fight/preview/take.h"
#include "core/fight/replay/asset_source.h"
#include "core/fight/replay/paths.h"
#include "tests/support/geometry.h"
#include "tests/support/shots.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

/// Along X at 100 cm/s for four seconds, with slow motion from 1 to 3.
Shot slowDolly() {
    return {.keys = {{.position = {0, 900, 300}, .interpolation = Interpolation::Linear},
                     {.time = 4, .position = {400, 900, 300}}},
            .markers = {{"early", 0.2}, {"step", 1.25}, {"late", 3}},
            .timeScales = {{1, 2, 0.25}},
            .fadeKeys = {{0, 0, Interpolation::Linear}, {4, 1}}};
}

/// A second of its own keys, then the dolly from 0.5 to 2, then the dolly's first half second.
Shot dollySequence() {
    return {.keys = {{.position = {-700, 0, 200}}, {.time = 3, .position = {-700, 0, 200}}},
            .markers = {{"start", 0}, {"end", 3}},
            .playing = {.blendIn = 0, .blendOut = 0},
            .blocks = {{"own"}, {"middle", 1, "", "dolly", 0.5}, {"again", 2.5, "", "dolly"}}};
}

/// The default stage, which plays the shot from 0.5 s on.
Take takePlaying(const Shot& shot, double framesPerSecond, FightEvent play = {},
                 const std::vector<FightEvent>& more = {}) {
    Fight fight = defaultStage();
    fight.duration = 5;
    play.time = 0.5;
    play.kind = EventKind::PlayShot;
    play.shot = "main";
    fight.events = more;
    fight.events.push_back(play);
    const NamedAssets assets{{"main", std::make_shared<Asset>(shot)}, {"dolly", std::make_shared<Asset>(slowDolly())}};
    return {sourceOf(assets).staging({}, std::make_shared<Fight>(fight)), framesPerSecond, wideAspect};
}

/// Each event must come in the first frame at or after its time.
QString eventsOf(const Take& take) {
    QStringList names;
    take.playThrough(take.duration(), [&](double time, const Input& /*input*/, const Frame& frame) {
        for (const ShotEvent& event : frame.shotEvents) {
            const double late = time - 0.5 - event.time;
            const bool isOnTime = late > -1e-6 && late < 1 / take.framesPerSecond();
            names.append(QString(event.moment == ShotMoment::Cut ? "|" : "") + event.name.text() +
                         (event.wasSkipped ? "?" : (isOnTime ? "" : "!")));
        }
    });
    return names.join(' ');
}

} // namespace

class SequenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void blocksPlayTheirShotsAndSlowMotionOpensNoGap() {
        Take take = takePlaying(dollySequence(), 60);
        for (const auto& [time, x] : {std::pair(0.99, -700.0), {1, 50}, {2.49, 199}, {2.5, 0}, {2.9, 40}}) {
            VERIFY_NEAR(take.frameAt(0.5 + time).camera.pose.position.x, x, 1e-6);
        }
        QCOMPARE(take.frameAt(0.5 + 2.49).timeScale, 0.25);
        QCOMPARE(take.frameAt(0.5 + 2.5).timeScale, 1);
        VERIFY_NEAR(take.fightTime(4), 4 - 0.75, 1e-9);
        VERIFY_NEAR(take.frameAt(0.5 + 2).screen.fade, 1.5 / 4, 1e-9);
        QCOMPARE(take.frameAt(3.4).cuts - take.frameAt(0.6).cuts, 2U);
    }

    static void markersAndCutsComeOnceEachAtAnyFrameRate() {
        for (const double rate : {0.4, 7.0, 30.0, 59.94, 144.0, 1000.0}) {
            QCOMPARE(eventsOf(takePlaying(dollySequence(), rate)), "start |middle step |again early end");
        }
    }

    static void aSkipCutsOutAndReportsTheRest() {
        Shot shot = dollySequence();
        shot.playing.blendOut = 1;
        Take take = takePlaying(shot, 60, {}, {{.time = 1.7, .kind = EventKind::SkipShot}});
        QCOMPARE(eventsOf(take), "start |middle step? early? end?");
        QVERIFY(!take.frameAt(1.7).showsShot && take.frameAt(1.7).screen.fade == 0);
        VERIFY_NEAR(distance(take.frameAt(1.7).camera.pose.position, take.frameAt(0.4).camera.pose.position), 0, 1e-6);
        QCOMPARE(eventsOf(takePlaying(shot, 60, {}, {{.time = 1.7, .kind = EventKind::EndShot}})), "start |middle");
    }

    static void aSequenceThatPlaysItselfIsAnErrorAndStillEnds() {
        Shot ring = dollySequence();
        const NamedAssets assets{{"dolly", std::make_shared<Asset>(ring)}};
        const AssetSource source = sourceOf(assets);
        QCOMPARE(ringErrorIn("dolly", source.shots()).value().pointer, "/blocks/1/shot");
        QVERIFY(!linkedSequence("dolly", source.shots())->blocks[1].linked);
    }

    static void aShotHasItsOwnBlendsUnlessAnEventGivesOthers() {
        Shot shot{.keys = {{.position = {-700, 0, 200}, .fieldOfView = 50},
                           {.time = 2, .position = {-700, 0, 200}, .fieldOfView = 50}},
                  .playing = {1, Ease::Linear, 2, Ease::EaseIn, 7}};
        // The rig's lens is 90°.
        Take own = takePlaying(shot, 60);
        VERIFY_NEAR(own.frameAt(0.75).camera.pose.fieldOfView, 80, 1e-6);
        VERIFY_NEAR(own.frameAt(3.5).camera.pose.fieldOfView, 60, 1e-6);
        VERIFY_NEAR(takePlaying(shot, 60, {.blendIn = 0.5}).frameAt(0.75).camera.pose.fieldOfView, 70, 1e-6);
        const FightEvent rival{.time = 0.25, .kind = EventKind::PlayShot, .priority = 8, .shot = "dolly"};
        QCOMPARE(takePlaying(shot, 60, {}, {rival}).frameAt(2).camera.pose.position.y, 900);
        QCOMPARE(takePlaying(shot, 60, {.priority = 9}, {rival}).frameAt(2).camera.pose.fieldOfView, 50);
    }

    static void valueKeysTakeOverWithinTheirBlock() {
        using enum Interpolation;
        Shot shot = dollySequence();
        shot.keys = {twoShotKey(0), twoShotKey(3)};
        shot.lensKeys = {{0.8, 60, Linear, "", "own"}, {0, 40, Linear, "", "own"}};
        shot.focusKeys = {{0, 100}, {1, 500}};
        shot.rollKeys = {{0, 5, Hold}, {0.7, 9}};
        Take take = takePlaying(shot, 60, {.roles = {{"target", "target"}}});
        const CameraPose camera = take.frameAt(0.5 + 0.2).camera;
        VERIFY_NEAR(camera.pose.fieldOfView, 45, 1e-9);
        VERIFY_NEAR(camera.focus, 100 + 400 * 0.104, 1e-6);
        VERIFY_NEAR(camera.pose.rotation.roll, 5, 1e-9);
        VERIFY_NEAR(distance(seenAt(camera.pose, {0, 0, 130}), Spot(-0.2, -0.1)), 0, 1e-6);
        const CameraPose later = take.frameAt(0.5 + 2).camera;
        QCOMPARE((std::array{later.pose.fieldOfView, later.focus, later.pose.rotation.roll}),
                 (std::array{90.0, 500.0, 9.0}));
    }

    static void theBarsCropToTheShapeAndLeaveWithTheBlend() {
        Shot shot = dollySequence();
        shot.letterboxKeys = {{0, 1}};
        shot.playing.blendOut = 1;
        Take take = takePlaying(shot, 60);
        const double bar = (1080 - 1920 / 2.39) / 2 / 1080;
        VERIFY_NEAR(take.frameAt(1).screen.letterbox, bar, 1e-9);
        VERIFY_NEAR(take.frameAt(4).screen.letterbox, bar / 2, 1e-9);
        QCOMPARE(take.frameAt(4.6).screen, ScreenCover{});
        shot.letterboxAspect = 1.5;
        QCOMPARE(takePlaying(shot, 60).frameAt(1).screen.letterbox, 0);
    }
};

ADD_TO_SUITE(SequenceTest);

} // namespace twoshot::test

#include "sequence_test.moc"
