#include "core/assets/asset.h"
#include "core/evaluator/debug/readout.h"
#include "core/fight/preview/take.h"
#include "core/fight/replay/paths.h"
#include "core/settings/access.h"
#include "core/settings/outline.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

Json anyValue(const OutlineEntry& entry, Dice& dice) {
    const auto number = [&] {
        const Range& range = entry.setting->range;
        const double value = range.min + (range.max - range.min) * std::pow(dice.between(0, 1), range.min < 0 ? 1 : 3);
        // The ends of a range are where faults hide.
        const double luck = dice.between(0, 1);
        const double end = luck < 0.05 ? range.min : range.max;
        return luck < 0.1 ? end : value;
    };
    switch (entry.kind) {
    case FieldKind::Flag:
        return dice.between(0, 1) < 0.5;
    case FieldKind::Choice:
        return std::string(entry.setting->options[dice.below(entry.setting->options.size())].key);
    case FieldKind::Vector:
        return Json::Array{number(), number()};
    default:
        return entry.setting->unit == Unit::Count ? std::round(number()) : number();
    }
}

Preset anyPreset(Dice& dice) {
    Asset asset = LockOnPreset{};
    const double boldness = dice.between(0.1, 0.8);
    for (const OutlineEntry& entry : outlineOf(tableOf(AssetKind::LockOn))) {
        if (dice.between(0, 1) < boldness && !entry.pattern.starts_with("/choice")) {
            setValue(asset, entry.pattern, anyValue(entry, dice));
        }
    }
    return {std::make_shared<LockOnPreset>(std::get<LockOnPreset>(asset))};
}

/// Dashes, leaps, teleports and stands on the others' spot, with requests that fall between frames.
Staging anyFight(Dice& dice, double gridOfPaths) {
    Fight fight{.duration = 6, .ground = dice.between(0, 1) < 0.8};
    const double room = dice.between(50, 1200);
    for (const char* id : {"player", "a", "b", "c"}) {
        FightActor& actor = fight.actors.emplace_back(
            FightActor{.id = id, .height = dice.between(60, 700), .frameHeight = dice.between(40, 200)});
        for (double time = 0; time < fight.duration;
             time += gridOfPaths * std::ceil(dice.between(0.01, 1.5) / gridOfPaths)) {
            const Vec3 point = dice.between(0, 1) < 0.15 ? Vec3(0) : dice.point(room);
            actor.path.push_back({.time = time, .position = {point.x, point.y, std::max(point.z / 2, 0.0)}});
        }
    }
    for (std::size_t i = dice.below(8); i > 3; --i) {
        fight.walls.push_back({dice.point(900), glm::abs(dice.point(700)), dice.between(0, 90)});
    }
    fight.events.push_back({.time = 0.107, .kind = EventKind::LockOn, .target = "a"});
    for (int i = 0; i < 7; ++i) {
        fight.events.push_back(
            {.time = dice.between(0, 6),
             .kind = static_cast<EventKind>(dice.below(static_cast<std::size_t>(EventKind::PlayShot))),
             .target = i % 2 == 0 ? "b" : "c",
             .direction = static_cast<Direction>(dice.below(4)),
             .look = Vec2(dice.point(150)),
             .name = "push",
             .preset = "other"});
    }
    return {.fight = std::make_shared<Fight>(std::move(fight)),
            .preset = anyPreset(dice),
            .presets = {{"other", anyPreset(dice)}}};
}

/// Empty if the frame keeps every promise.
QString faultIn(const Frame& frame, const Take& take, double time) {
    const auto& [position, rotation, lens] = frame.camera.pose;
    if (!std::isfinite(length(position) + rotation.pitch + rotation.yaw + lens + frame.camera.focus + frame.camera.arm +
                       frame.camera.inverseFStop) ||
        rotation.roll != 0) {
        return "not finite and level";
    }
    if (!frame.target || !frame.rig.lockHasCamera) {
        return {};
    }
    const Vec3 player = framePointAt(take.fight().actors[0], time);
    const Vec3 target = framePointAt(take.fight().actors[*frame.target], time);
    const auto seen = [&](const Vec3& point) { return seenAt(frame.camera.pose, point, take.aspect()); };
    // Where the level leaves no camera that holds both, it turns to the target, and says so.
    if (frame.phase == LockPhase::Locked && edgeDistance(seen(player)) > 0.5 + 1e-6 &&
        frame.deviations.amount(Cause::WallAim) == 0) {
        return "the player is out of frame";
    }
    if (!frame.wanted || frame.deviations.any()) {
        return {};
    }
    const WantedSpots& wanted = *frame.wanted;
    const double miss =
        wanted.holdsMidpointOnly
            ? edgeDistance(seen((player + target) / 2.0) - (wanted.player + wanted.target) / 2.0)
            : std::max(edgeDistance(seen(player) - wanted.player), edgeDistance(seen(target) - wanted.target));
    return miss * 1920 > 1 ? "a miss goes unreported" : "";
}

} // namespace

class LockPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void anyPresetInAnyFightKeepsItsPromises() {
        const int rounds = std::max(qEnvironmentVariableIntValue("TWOSHOT_TEST_ROUNDS"), 600);
        int lockedFrames = 0;
        for (int round = 0; round < rounds; ++round) {
            Dice dice(static_cast<unsigned>(round));
            Take take(anyFight(dice, 0.001), dice.between(20, 70), dice.between(0.56, 3.6));
            for (std::size_t step = 0; take.timeOf(step) < take.duration(); ++step) {
                const Frame frame = take.frameAt(take.timeOf(step));
                const QString fault = faultIn(frame, take, take.timeOf(step));
                QVERIFY2(fault.isEmpty(), qPrintable(QString("round %1 at %2 s: %3 (%4)")
                                                         .arg(round)
                                                         .arg(take.timeOf(step))
                                                         .arg(fault, frame.deviations.keys().c_str())));
                lockedFrames += frame.phase == LockPhase::Locked && frame.rig.lockHasCamera ? 1 : 0;
            }
        }
        QVERIFY(lockedFrames > rounds * 50);
    }

    static void scrubbingAnyFightGivesWhatPlayingGives() {
        for (unsigned round = 0; round < 40; ++round) {
            Dice dice(round);
            const Staging staging = anyFight(dice, 0.001);
            Take played(staging, 60, wideAspect);
            std::vector<Frame> frames;
            for (std::size_t step = 0; step <= 360; ++step) {
                frames.push_back(played.frameAt(played.timeOf(step)));
            }
            Take scrubbed(staging, 60, wideAspect);
            for (int i = 0; i < 20; ++i) {
                scrubbed.frameAt(dice.between(0, 6));
                const std::size_t step = dice.below(frames.size());
                QVERIFY(scrubbed.frameAt(scrubbed.timeOf(step)) == frames[step]);
            }
        }
    }

    // Paths turn only on frames that all three rates share, so each is told of the same motion.
    static void anyFightIsTheSameAtAnyFrameRate() {
        for (unsigned round = 0; round < 60; ++round) {
            Dice dice(round);
            const Staging staging = anyFight(dice, 0.2);
            Take slow(staging, 25, wideAspect);
            for (const double rate : {60.0, 235.0}) {
                Take fast(staging, rate, wideAspect);
                for (int fifth = 0; fifth <= 30; ++fifth) {
                    const double apart = distance(slow.frameAt(fifth / 5.0).camera.pose.position,
                                                  fast.frameAt(fifth / 5.0).camera.pose.position);
                    QVERIFY2(apart < 0.01,
                             qPrintable(QString("round %1 at %2 s: %3 cm").arg(round).arg(fifth / 5.0).arg(apart)));
                }
            }
        }
    }
};

ADD_TO_SUITE(LockPropertiesTest);

} // namespace twoshot::test

#include "lock_properties_test.moc"
