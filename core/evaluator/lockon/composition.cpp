#include "core/evaluator/lockon/composition.h"

#include "core/assets/shared_settings.h"
#include "core/evaluator/lockon/two_shot.h"

namespace twoshot {
namespace {

enum class Remedy : std::uint8_t { PullBack, Widen, Tilt };

std::array<Remedy, 3> remediesIn(RemedyOrder order) {
    using enum Remedy;
    constexpr std::array<std::array<Remedy, 3>, 6> orders{{{PullBack, Widen, Tilt},
                                                           {PullBack, Tilt, Widen},
                                                           {Widen, PullBack, Tilt},
                                                           {Widen, Tilt, PullBack},
                                                           {Tilt, PullBack, Widen},
                                                           {Tilt, Widen, PullBack}}};
    return orders[static_cast<std::size_t>(order)];
}

/// The least amount, up to `most`, that is enough. 0 must not be.
template <class IsEnough>
double leastUpTo(double most, IsEnough isEnough) {
    constexpr int halvings = 24;
    double tooLittle = 0;
    for (int i = 0; i < halvings; ++i) {
        const double middle = (tooLittle + most) / 2;
        (isEnough(middle) ? most : tooLittle) = middle;
    }
    return most;
}

class TwoShotComposer {
public:
    TwoShotComposer(const Brief& brief, Composition& result)
        : m_brief(brief), m_preset(brief.preset), m_hold(holdOf(brief.preset, brief.aspect)),
          m_longestArm(longestArm(brief.preset, brief.arm)), m_view(brief.alike), m_result(result) {}

    void compose() {
        placeSpots();
        turn();
        makeRoomForABigTarget();
        const std::optional<double> miss = missOfTheSolve();
        if (!miss || *miss > rounding) {
            keepBothInFrame();
        }
        makeRoomForTheGroup();
        if (miss && !m_result.gave.any()) {
            m_result.gave.note(Cause::TooClose, *miss);
        }
    }

private:
    static constexpr double rounding = 1e-6;

    Stance& stance() { return m_result.stance; }
    Lens lens() const { return m_view.lensFor(m_brief.fieldOfView, m_brief.aspect); }
    double arm() const { return m_result.stance.arm + m_result.stance.pullBack; }

    void placeSpots() {
        const Vec3 line = m_brief.target - m_brief.player;
        WantedSpots& wanted = m_result.wanted = spotsAt(m_preset, groundLength(line));
        if (m_brief.isMirrored) {
            wanted = {wanted.player * Vec2(-1, 1), wanted.target * Vec2(-1, 1), true};
        }
        stance() = {.playerSpot = wanted.player,
                    .targetSpot = wanted.target,
                    .line = line,
                    .arm = m_brief.arm,
                    .fieldOfView = m_brief.fieldOfView};
    }

    void turn() {
        if (m_brief.givenTurn) {
            stance().turn = *m_brief.givenTurn;
            m_freePitch = stance().turn.y;
        } else {
            solve();
        }
        m_view.moveTo(stance().pose(), m_brief.aspect);
    }

    void solve() {
        constexpr double shortUnder = 120;
        const bool isShort = m_brief.targetHeight > 0 && m_brief.targetHeight < shortUnder;
        const TwoShotTurn solved = solveTwoShot(
            {stance().playerSpot, stance().targetSpot, stance().line, m_brief.lineYaw, arm(), lens(), isShort},
            m_preset.limits, m_result.gave);
        stance().turn = {solved.rotation.yaw, solved.rotation.pitch};
        m_result.mirroredYaw = solved.mirroredYaw;
        m_freePitch = solved.freePitch;
    }

    /// Lengthens the arm to `wanted`, as far as `cap`, and gives what that added.
    double pullBackTo(double wanted, double cap) {
        const double added = std::max(std::min({wanted, cap, m_longestArm}) - arm(), 0.0);
        stance().pullBack += added;
        return added;
    }

    void makeRoomForABigTarget() {
        const BigTargets& big = m_preset.bigTargets;
        if (!big.enabled || m_brief.targetHeight <= big.tallerThan || big.standBackUpTo <= 0) {
            return;
        }
        const Vec3 top = stance().line + Vec3(0, 0, m_brief.headroom);
        const double cap = m_brief.arm + big.standBackUpTo;
        const double added = pullBackTo(Sightline(stance(), m_hold, m_view).armToSee(top), cap);
        if (added <= 0) {
            return;
        }
        // A lifted camera is one that sees the player lower. Solving again puts the target back on their spot.
        constexpr double lowestSpot = -0.36;
        const double lift = big.liftUpTo * added / big.standBackUpTo;
        const double drop = lift / (arm() * lens().spread().y);
        double& height = stance().playerSpot.y;
        height = std::max(height - drop, std::min(height, lowestSpot));
        m_result.gave = {};
        turn();
        pullBackTo(Sightline(stance(), m_hold, m_view).armToSee(top), cap);
        m_result.gave.note(Cause::BigTarget, stance().pullBack);
    }

    void keepBothInFrame() {
        double needed = Sightline(stance(), m_hold, m_view).armToSeeBoth();
        for (const Remedy remedy : remediesIn(m_preset.framing.remedies)) {
            if (needed <= arm() + rounding) {
                return;
            }
            if (remedy == Remedy::PullBack) {
                m_result.gave.note(Cause::PullBack, pullBackTo(needed, m_longestArm));
            } else if (remedy == Remedy::Widen ? widen() : tilt()) {
                needed = Sightline(stance(), m_hold, m_view).armToSeeBoth();
            }
        }
        m_result.gave.note(Cause::MaxArmLength, needed - arm() - rounding);
    }

    /// Each of these two tells whether it changed anything.
    bool widen() {
        const double most = std::min(m_preset.framing.widenUpTo, anyFieldOfView.max - stance().fieldOfView);
        if (most <= 0) {
            return false;
        }
        const double widening = leastUpTo(most, [this](double amount) {
            Stance trial = stance();
            trial.fieldOfView += amount;
            return Sightline(trial, m_hold, m_view).armToSeeBoth() <= arm();
        });
        stance().fieldOfView += widening;
        m_result.gave.note(Cause::WidenLens, widening);
        return true;
    }

    bool tilt() {
        const double towards = std::clamp(m_freePitch, anyPitch.min, anyPitch.max) - stance().turn.y;
        const double most = std::min(m_preset.framing.tiltUpTo, std::abs(towards));
        const auto isEnough = [&](double amount) {
            Stance trial = stance();
            trial.turn.y += std::copysign(amount, towards);
            return Sightline(trial, m_hold, m_view).armsToSeeBoth().y <= arm();
        };
        if (most <= 0 || isEnough(0)) {
            return false;
        }
        const double tilting = leastUpTo(most, isEnough);
        stance().turn.y += std::copysign(tilting, towards);
        m_result.gave.note(Cause::TiltPast, tilting);
        return true;
    }

    void makeRoomForTheGroup() {
        if (m_brief.group.count == 0) {
            return;
        }
        const Sightline sightline(stance(), m_hold, m_view);
        const double cap = m_brief.arm * m_preset.group.pullBackUpTo;
        double wanted = 0;
        for (const Group::Member& member : m_brief.group.members()) {
            const double needed = std::min(sightline.armToSee(member.point - m_brief.player), cap);
            wanted = std::max(wanted, lerp(m_brief.arm, needed, member.weight));
        }
        m_result.gave.note(Cause::Group, pullBackTo(wanted, cap));
    }

    /// The solve takes one of two roots. With far-flung spots it can be the wrong one, though no limit was met.
    /// Nothing if something gave already, or if an exact shot has one of the two inside the near plane.
    std::optional<double> missOfTheSolve() {
        if (m_brief.givenTurn || m_result.gave.any()) {
            return std::nullopt;
        }
        const auto towards = [this](const Spot& spot) { return normalize(m_view.lens().rayThrough(spot)); };
        const Vec3 player = towards(stance().playerSpot) * arm();
        const Vec3 target = player + m_view.axes().toLocal(stance().line);
        const double miss = distance(normalize(target), towards(stance().targetSpot));
        return miss > rounding || std::min(player.x, target.x) > nearPlane ? std::optional(miss) : std::nullopt;
    }

    const Brief& m_brief;
    const LockOnPreset& m_preset;
    Hold m_hold;
    double m_longestArm;
    double m_freePitch = 0;
    View m_view;
    Composition& m_result;
};

} // namespace

Composition compose(const Brief& brief) {
    Composition result;
    TwoShotComposer(brief, result).compose();
    return result;
}

Hold holdOf(const LockOnPreset& preset, double aspect) {
    const double keeper = preset.framing.keepsSpot == Subject::Target ? 1 : 0;
    return {turnerOf(preset) == Turner::Lock ? keeper : 0.5, preset.framing.safeMargin, aspect};
}

WantedSpots spotsAt(const LockOnPreset& preset, double gap) {
    const CloseUp& close = preset.closeUp;
    const double closeness = close.enabled ? 1 - smoothstep(close.fullWithin, close.goneBy, gap) : 0;
    return {.player = lerp(preset.twoShot.playerSpot, close.playerSpot, closeness),
            .target = lerp(preset.twoShot.targetSpot, close.targetSpot, closeness),
            .areAPair = turnerOf(preset) != Turner::Lock};
}

} // namespace twoshot
