#include "core/evaluator/lockon/composition.h"

#include "core/assets/shared_settings.h"
#include "core/evaluator/lockon/two_shot_solver.h"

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

/// Bisects for the smallest amount up to `most` for which `isEnough` holds. It must not hold for 0.
template <class IsEnough>
double smallestUpTo(double most, IsEnough isEnough) {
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
    TwoShotComposer(const TwoShotInput& input, Composition& result)
        : m_input(input), m_preset(input.preset), m_fitRules(fitRulesOf(input.preset, input.aspect)),
          m_longestArm(longestArm(input.preset, input.arm)), m_view(input.cachedView), m_result(result) {}

    void compose() {
        placeSpots();
        turn();
        fitBigTarget();
        const std::optional<double> miss = solverError();
        if (!miss || *miss > epsilon) {
            keepBothInFrame();
        }
        fitGroup();
        if (miss && !m_result.deviations.any()) {
            m_result.deviations.record(Cause::TooClose, *miss);
        }
    }

private:
    static constexpr double epsilon = 1e-6;

    TwoShotLayout& layout() { return m_result.layout; }
    Lens lens() const { return m_view.lensFor(m_input.fieldOfView, m_input.aspect); }
    double arm() const { return m_result.layout.arm + m_result.layout.pullBack; }

    void placeSpots() {
        const Vec3 line = m_input.target - m_input.player;
        WantedSpots& wanted = m_result.wanted = spotsAt(m_preset, groundLength(line));
        if (m_input.isMirrored) {
            wanted = {wanted.player * Vec2(-1, 1), wanted.target * Vec2(-1, 1), true};
        }
        layout() = {.playerSpot = wanted.player,
                    .targetSpot = wanted.target,
                    .line = line,
                    .arm = m_input.arm,
                    .fieldOfView = m_input.fieldOfView};
    }

    void turn() {
        if (m_input.givenTurn) {
            layout().turn = *m_input.givenTurn;
            m_freePitch = layout().turn.y;
        } else {
            solve();
        }
        m_view.moveTo(layout().pose(), m_input.aspect);
    }

    void solve() {
        constexpr double shortUnder = 120;
        const bool isShort = m_input.targetHeight > 0 && m_input.targetHeight < shortUnder;
        const TwoShotTurn solved = solveTwoShot(
            {layout().playerSpot, layout().targetSpot, layout().line, m_input.lineYaw, arm(), lens(), isShort},
            m_preset.limits, m_result.deviations);
        layout().turn = {solved.rotation.yaw, solved.rotation.pitch};
        m_result.mirroredYaw = solved.mirroredYaw;
        m_freePitch = solved.freePitch;
    }

    /// Lengthens the arm towards `wanted`, up to `cap`, and returns the length added.
    double pullBackTo(double wanted, double cap) {
        const double added = std::max(std::min({wanted, cap, m_longestArm}) - arm(), 0.0);
        layout().pullBack += added;
        return added;
    }

    void fitBigTarget() {
        const BigTargets& big = m_preset.bigTargets;
        if (!big.enabled || m_input.targetHeight <= big.tallerThan || big.standBackUpTo <= 0) {
            return;
        }
        const Vec3 top = layout().line + Vec3(0, 0, m_input.headroom);
        const double cap = m_input.arm + big.standBackUpTo;
        const double added = pullBackTo(ArmSolver(layout(), m_fitRules, m_view).armToSee(top), cap);
        if (added <= 0) {
            return;
        }
        // Lift the camera by lowering the player's spot, then solve again to put the target back on theirs.
        constexpr double lowestSpot = -0.36;
        const double lift = big.liftUpTo * added / big.standBackUpTo;
        const double drop = lift / (arm() * lens().frustumSize().y);
        double& height = layout().playerSpot.y;
        height = std::max(height - drop, std::min(height, lowestSpot));
        m_result.deviations = {};
        turn();
        pullBackTo(ArmSolver(layout(), m_fitRules, m_view).armToSee(top), cap);
        m_result.deviations.record(Cause::BigTarget, layout().pullBack);
    }

    void keepBothInFrame() {
        double needed = ArmSolver(layout(), m_fitRules, m_view).armToSeeBoth();
        for (const Remedy remedy : remediesIn(m_preset.framing.remedies)) {
            if (needed <= arm() + epsilon) {
                return;
            }
            if (remedy == Remedy::PullBack) {
                m_result.deviations.record(Cause::PullBack, pullBackTo(needed, m_longestArm));
            } else if (remedy == Remedy::Widen ? widen() : tilt()) {
                needed = ArmSolver(layout(), m_fitRules, m_view).armToSeeBoth();
            }
        }
        m_result.deviations.record(Cause::MaxArmLength, needed - arm() - epsilon);
    }

    /// This and `tilt` return whether they changed anything.
    bool widen() {
        const double most = std::min(m_preset.framing.widenUpTo, validFieldOfView.max - layout().fieldOfView);
        if (most <= 0) {
            return false;
        }
        const double widening = smallestUpTo(most, [this](double amount) {
            TwoShotLayout trial = layout();
            trial.fieldOfView += amount;
            return ArmSolver(trial, m_fitRules, m_view).armToSeeBoth() <= arm();
        });
        layout().fieldOfView += widening;
        m_result.deviations.record(Cause::WidenLens, widening);
        return true;
    }

    bool tilt() {
        const double towards = std::clamp(m_freePitch, validPitch.min, validPitch.max) - layout().turn.y;
        const double most = std::min(m_preset.framing.tiltUpTo, std::abs(towards));
        const auto isEnough = [&](double amount) {
            TwoShotLayout trial = layout();
            trial.turn.y += std::copysign(amount, towards);
            return ArmSolver(trial, m_fitRules, m_view).armsToSeeBoth().y <= arm();
        };
        if (most <= 0 || isEnough(0)) {
            return false;
        }
        const double tilting = smallestUpTo(most, isEnough);
        layout().turn.y += std::copysign(tilting, towards);
        m_result.deviations.record(Cause::TiltPast, tilting);
        return true;
    }

    void fitGroup() {
        if (m_input.group.count == 0) {
            return;
        }
        const ArmSolver armSolver(layout(), m_fitRules, m_view);
        const double cap = m_input.arm * m_preset.group.pullBackUpTo;
        double wanted = 0;
        for (const Group::Member& member : m_input.group.members()) {
            const double needed = std::min(armSolver.armToSee(member.point - m_input.player), cap);
            wanted = std::max(wanted, lerp(m_input.arm, needed, member.weight));
        }
        m_result.deviations.record(Cause::Group, pullBackTo(wanted, cap));
    }

    /// How far the solved camera misses the target's spot. With extreme spots the solver can pick the wrong root though
    /// no limit was hit. Empty if a limit was hit, or if a fighter is inside the near plane.
    std::optional<double> solverError() {
        if (m_input.givenTurn || m_result.deviations.any()) {
            return std::nullopt;
        }
        const auto towards = [this](const Spot& spot) { return normalize(m_view.lens().rayThrough(spot)); };
        const Vec3 player = towards(layout().playerSpot) * arm();
        const Vec3 target = player + m_view.axes().toLocal(layout().line);
        const double miss = distance(normalize(target), towards(layout().targetSpot));
        return miss > epsilon || std::min(player.x, target.x) > nearPlane ? std::optional(miss) : std::nullopt;
    }

    const TwoShotInput& m_input;
    const LockOnPreset& m_preset;
    FitRules m_fitRules;
    double m_longestArm;
    double m_freePitch = 0;
    View m_view;
    Composition& m_result;
};

} // namespace

Composition compose(const TwoShotInput& input) {
    Composition result;
    TwoShotComposer(input, result).compose();
    return result;
}

FitRules fitRulesOf(const LockOnPreset& preset, double aspect) {
    const double keeper = preset.framing.keepsSpot == Subject::Target ? 1 : 0;
    return {rotationOwnerOf(preset) == RotationOwner::Lock ? keeper : 0.5, preset.framing.safeMargin, aspect};
}

WantedSpots spotsAt(const LockOnPreset& preset, double gap) {
    const CloseUp& close = preset.closeUp;
    const double closeness = close.enabled ? 1 - smoothstep(close.fullWithin, close.goneBy, gap) : 0;
    return {.player = lerp(preset.twoShot.playerSpot, close.playerSpot, closeness),
            .target = lerp(preset.twoShot.targetSpot, close.targetSpot, closeness),
            .holdsMidpointOnly = rotationOwnerOf(preset) != RotationOwner::Lock};
}

} // namespace twoshot
