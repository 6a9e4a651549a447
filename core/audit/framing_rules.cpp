#include "core/audit/finding_tracker.h"
#include "core/audit/rule_checkers.h"
#include "core/base/angles.h"
#include "core/evaluator/projection/keep_in_frame.h"

#include <utility>

namespace twoshot {
namespace {

/// The setting behind whatever best explains a miss.
Remedy remedyForMiss(const Sample& sample) {
    constexpr std::array<std::pair<Cause, std::string_view>, 9> settings{{
        {Cause::TurnRate, "/dynamics/maxTurnRate"},
        {Cause::MinPitch, "/limits/minPitch"},
        {Cause::MaxPitch, "/limits/maxPitch"},
        {Cause::MaxArmLength, "/limits/maxArmLength"},
        {Cause::ComeRound, "/limits/comeRound"},
        {Cause::CloseRange, "/closeUp/enabled"},
        {Cause::TooClose, "/closeUp/enabled"},
        {Cause::Wall, "/camera/armLength"},
        {Cause::Dynamics, "/dynamics/yawTime"},
    }};
    const auto found = std::ranges::find_if(
        settings, [&](const auto& entry) { return sample.frame.deviations.amount(entry.first) > 0; });
    return sample.remedy(found == settings.end() ? "/camera/fieldOfView" : found->second, "/fieldOfView");
}

class InFrame final : public RuleChecker {
public:
    using RuleChecker::RuleChecker;

    void see(const Sample& sample) override {
        if ((sample.isFraming() || sample.isFollowing()) && !sample.frame.rig.hidesPlayer) {
            check(sample, sample.player, sample.player.framePoint(), m_playerNearEdge, m_playerOut);
        }
        if (!sample.isFraming()) {
            return;
        }
        check(sample, *sample.target, sample.targetPoint, m_targetNearEdge, m_targetOut);
        if (const double error = spotErrorOf(sample);
            error > m_limits.offSpot && sample.frame.deviations.amount(Cause::Stick) == 0) {
            m_offSpot.note(sample.time, error, remedyForMiss(sample));
        }
    }

private:
    void check(const Sample& sample, const Body& body, const Vec3& point, FindingTracker& nearEdge,
               FindingTracker& out) const {
        const std::optional<Spot> spot = sample.view.spotOf(point);
        const Spot safe(m_limits.safeShare / 2);
        if (!isWithin(spot, Spot(0.5))) {
            out.note(sample.time, 0, remedyForMiss(sample));
        }
        if (!isWithin(spot, safe) || !isWithin(sample.view.spotOf(body.eyes()), safe)) {
            nearEdge.note(sample.time, m_limits.safeShare * 100, remedyForMiss(sample));
        }
    }

    FindingTracker m_playerNearEdge{m_findings, Rule::OutOfFrame, Severity::Warning,
                                    uiText("Audit", "The player's head or frame point is outside %1% of the picture")};
    FindingTracker m_playerOut{m_findings, Rule::OutOfFrame, Severity::Error,
                               uiText("Audit", "The player is out of the picture")};
    FindingTracker m_targetNearEdge{m_findings, Rule::OutOfFrame, Severity::Warning,
                                    uiText("Audit", "The target's head or frame point is outside %1% of the picture")};
    FindingTracker m_targetOut{m_findings, Rule::OutOfFrame, Severity::Error,
                               uiText("Audit", "The target is out of the picture"), m_limits.targetOutFor};
    FindingTracker m_offSpot{m_findings, Rule::OffSpot, Severity::Warning,
                             uiText("Audit", "A fighter is up to %1 of the picture from their ring"),
                             m_limits.offSpotFor};
};

class Line final : public RuleChecker {
public:
    using RuleChecker::RuleChecker;

    void see(const Sample& sample) override {
        // Two fighters in line with the camera are on neither side.
        constexpr double clearly = 0.02;
        const bool hasCut = std::exchange(m_cuts, sample.frame.cuts) != sample.frame.cuts;
        const bool isBlack = sample.frame.screen.fade > 0.95;
        const bool counts = sample.opponent && !isBlack && (sample.isFraming() || sample.frame.showsShot || hasCut) &&
                            sample.frame.deviations.amount(Cause::Stick) == 0;
        const std::optional<Spot> player = counts ? sample.seenAt(sample.player.framePoint()) : std::nullopt;
        const std::optional<Spot> target = player ? sample.seenAt(sample.targetPoint) : std::nullopt;
        if (!target || std::exchange(m_opponent, sample.opponent->id) != sample.opponent->id) {
            m_side = 0;
        }
        const double apart = target ? target->x - player->x : 0;
        const int side = std::abs(apart) > clearly ? (apart > 0 ? 1 : -1) : 0;
        if (hasCut && side * m_sideJustNow < 0) {
            m_acrossCut.note(sample.time, 0, {AssetKind::Shot, "/keys"});
        } else if (side * m_side < 0) {
            if (const double last = std::exchange(m_crossedAt, sample.time);
                sample.time - last <= m_limits.crossingsWithin) {
                m_twice.note(sample.time, sample.time - last,
                             sample.remedy("/line/hysteresis", "/thirdPerson/socketOffset"), last);
            }
        }
        m_sideJustNow = side;
        m_side = side == 0 ? m_side : side;
    }

private:
    std::uint32_t m_cuts = 0;
    std::optional<ActorId> m_opponent;
    /// The side that the target was last clearly on, and the one on the frame before, which may be neither.
    int m_side = 0;
    int m_sideJustNow = 0;
    double m_crossedAt = -HUGE_VAL;
    FindingTracker m_twice{m_findings, Rule::CrossesLine, Severity::Warning,
                           uiText("Audit", "The two swap sides, and swap back %1 s later")};
    FindingTracker m_acrossCut{m_findings, Rule::CrossesLine, Severity::Error,
                               uiText("Audit", "The two swap sides across a cut")};
};

class Cuts final : public RuleChecker {
public:
    using RuleChecker::RuleChecker;

    void see(const Sample& sample) override {
        if (m_last && m_cuts != sample.frame.cuts) {
            judge(*m_last, sample);
        }
        m_last = sample.pose;
        m_cuts = sample.frame.cuts;
    }

private:
    /// The subject is the fighter who was nearer the middle of the picture. A cut to something else is never weak.
    void judge(const Pose& before, const Sample& sample) {
        const View earlier(before, sample.input.aspect);
        const auto outOfMiddle = [&](const Vec3& point) {
            return length(earlier.spotOf(point).value_or(Spot(HUGE_VAL)));
        };
        const Vec3 player = sample.player.framePoint();
        const Vec3 subject =
            sample.target && outOfMiddle(sample.targetPoint) < outOfMiddle(player) ? sample.targetPoint : player;
        if (!isWithin(earlier.spotOf(subject), Spot(0.5)) || !sample.seenAt(subject)) {
            return;
        }
        const double cosine = dot(normalize(before.position - subject), normalize(sample.pose.position - subject));
        const double round = toDegrees(std::acos(std::clamp(cosine, -1.0, 1.0)));
        const double growth =
            sample.view.widthOf(1, sample.view.depthOf(subject)) / earlier.widthOf(1, earlier.depthOf(subject));
        // A key that only holds a pose is no cut to the eye.
        const bool shows = distance(before.position, sample.pose.position) > 1 ||
                           turnBetween(earlier.axes(), sample.view.axes()) > 0.5 || std::abs(growth - 1) > 0.01;
        if (shows && round < m_limits.weakCutAngle && std::max(growth, 1 / growth) < m_limits.weakCutSize) {
            m_weak.note(sample.time, round, {AssetKind::Shot, "/keys"});
        }
    }

    std::optional<Pose> m_last;
    std::uint32_t m_cuts = 0;
    FindingTracker m_weak{m_findings, Rule::WeakCut, Severity::Warning,
                          uiText("Audit", "The cut goes only %1° round its subject, at much the same size")};
};

} // namespace

void addFramingRules(RuleCheckers& checkers, const Thresholds& limits, Findings& findings) {
    checkers.push_back(std::make_unique<InFrame>(limits, findings));
    checkers.push_back(std::make_unique<Line>(limits, findings));
    checkers.push_back(std::make_unique<Cuts>(limits, findings));
}

double spotErrorOf(const Sample& sample) {
    const std::optional<WantedSpots>& wanted = sample.frame.wanted;
    if (!wanted || !sample.isFraming()) {
        return 0;
    }
    const auto errorOf = [&](const Vec3& point, const Spot& spot) {
        return std::min(distance(sample.view.spotOf(point).value_or(Spot(9)), spot), 1.0);
    };
    const Vec3 player = sample.player.framePoint();
    return wanted->holdsMidpointOnly
               ? errorOf((player + sample.targetPoint) / 2.0, (wanted->player + wanted->target) / 2.0)
               : std::max(errorOf(player, wanted->player), errorOf(sample.targetPoint, wanted->target));
}

} // namespace twoshot
