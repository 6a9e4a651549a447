#include "core/audit/finding_tracker.h"
#include "core/audit/oscillation.h"
#include "core/audit/rule_checkers.h"
#include "core/base/angles.h"

#include <utility>

namespace twoshot {
namespace {

/// What the motion rules keep from a frame.
struct Moment {
    explicit Moment(const Sample& sample)
        : time(sample.time), cuts(sample.frame.cuts), position(sample.pose.position), player(sample.player.feet),
          playersYaw(sample.player.yaw), axes(sample.view.axes()), fieldOfView(sample.pose.fieldOfView),
          walled(sample.frame.deviations.amount(Cause::Wall)) {}

    double time;
    std::uint32_t cuts;
    Vec3 position;
    Vec3 player;
    double playersYaw;
    Axes axes;
    double fieldOfView;
    double walled;
};

/// The camera's motion between two frames with no cut between them.
struct FrameMotion {
    FrameMotion(const Moment& from, const Moment& to, const Sample& sample)
        : time(to.time), seconds(to.time - from.time), travel(to.position - from.position),
          pastPlayer(travel - (to.player - from.player)), turn(turnVectorOf(from.axes, to.axes)),
          zoom(to.fieldOfView - from.fieldOfView), pullIn(to.walled - from.walled), asked(sample.steering() * seconds) {
        // In first person, the character's own turn counts as asked for by the player.
        asked += sample.frame.rig.hidesPlayer ? std::abs(wrapDegrees(to.playersYaw - from.playersYaw)) : 0;
    }

    /// Along the axis of the turn, and as long as its degrees.
    static Vec3 turnVectorOf(const Axes& from, const Axes& to) {
        const Vec3 sine = (cross(from.forward, to.forward) + cross(from.right, to.right) + cross(from.up, to.up)) / 2.0;
        const double size = length(sine);
        return size > 1e-12 ? sine * (turnBetween(from, to) / size) : Vec3(turnBetween(from, to), 0, 0);
    }

    double time;
    double seconds;
    Vec3 travel;
    Vec3 pastPlayer;
    Vec3 turn;
    double zoom;
    double pullIn;
    /// In degrees.
    double asked;
};

/// How far one frame's motion lies from the line between its neighbours'. It is 0 at a corner, and the size of a jump.
double offCourse(const Vec3& before, const Vec3& stride, const Vec3& after) {
    const Vec3 way = after - before;
    return distance(stride,
                    before + way * std::clamp(dot(stride - before, way) / std::max(dot(way, way), 1e-12), 0.0, 1.0));
}

class Rates final : public RuleChecker {
public:
    using RuleChecker::RuleChecker;

    void see(const Sample& sample) override {
        const Moment now(sample);
        if (m_last && m_last->cuts == now.cuts) {
            const FrameMotion stride(*m_last, now, sample);
            judgeRates(stride, sample);
            if (m_strides[0] && m_strides[1]) {
                judgePop(*m_strides[0], *m_strides[1], stride, sample);
            }
            m_strides = {m_strides[1], stride};
        } else {
            m_strides = {};
        }
        m_last = now;
    }

private:
    void judgeRates(const FrameMotion& stride, const Sample& sample) {
        // A rate that is capped at the threshold must not pass it by rounding.
        constexpr double slack = 1.005;
        const bool isArriving = sample.frame.phase == LockPhase::LockingOn;
        if (const double rate = (length(stride.turn) - stride.asked) / stride.seconds;
            rate > m_limits.turnWarning * slack || rate > m_limits.turnError * slack) {
            (rate > m_limits.turnError * slack ? m_whip : m_fastTurn)
                .note(sample.time, rate,
                      sample.remedy(isArriving ? "/timing/framingBlendTime" : "/dynamics/maxTurnRate",
                                    "/director/blendTime"));
        }
        // Travel excludes keeping up with the player, and orbiting by look input.
        const double swung = toRadians(stride.asked) * distance(sample.pose.position, sample.player.framePoint());
        if (const double speed = (std::min(length(stride.travel), length(stride.pastPlayer)) - swung) / stride.seconds;
            speed > std::min(m_limits.travelWarning, m_limits.travelError)) {
            if (stride.pullIn < length(stride.travel) / 2) {
                (speed > m_limits.travelError ? m_rush : m_fastTravel)
                    .note(sample.time, speed / 100,
                          sample.remedy(isArriving ? "/timing/framingBlendTime" : "/camera/armLength",
                                        "/director/blendTime"));
            }
        }
    }

    void judgePop(const FrameMotion& before, const FrameMotion& stride, const FrameMotion& after,
                  const Sample& sample) {
        const double jump = std::min(offCourse(before.travel, stride.travel, after.travel),
                                     offCourse(before.pastPlayer, stride.pastPlayer, after.pastPlayer));
        const double jerk = offCourse(before.turn, stride.turn, after.turn) - stride.asked;
        const double snap = offCourse({before.zoom, 0, 0}, {stride.zoom, 0, 0}, {after.zoom, 0, 0});
        const double swung = toRadians(stride.asked) * distance(sample.pose.position, sample.player.framePoint());
        const Remedy remedy = sample.remedy("/dynamics/enabled", "/thirdPerson/positionLagSpeed");
        if (jump - swung > m_limits.popDistance && stride.pullIn > jump / 2) {
            m_pullIn.note(stride.time, jump, sample.remedy({}, "/walls/enabled"));
        } else if (jump - swung > m_limits.popDistance) {
            m_jump.note(stride.time, jump, remedy);
        } else if (jerk > m_limits.popAngle) {
            m_jerk.note(stride.time, jerk, remedy);
        } else if (snap > m_limits.popLens) {
            m_snap.note(stride.time, snap, remedy);
        }
    }

    std::optional<Moment> m_last;
    /// The older is first.
    std::array<std::optional<FrameMotion>, 2> m_strides;
    FindingTracker m_fastTurn{m_findings, Rule::TurnRate, Severity::Warning,
                              uiText("Audit", "It turns by itself at %1°/s")};
    FindingTracker m_whip{m_findings, Rule::TurnRate, Severity::Error, uiText("Audit", "It turns by itself at %1°/s")};
    FindingTracker m_fastTravel{m_findings, Rule::Travel, Severity::Warning,
                                uiText("Audit", "It passes the player at %1 m/s")};
    FindingTracker m_rush{m_findings, Rule::Travel, Severity::Error, uiText("Audit", "It passes the player at %1 m/s")};
    FindingTracker m_pullIn{m_findings, Rule::Pop, Severity::Warning,
                            uiText("Audit", "A wall pulls it in by %1 cm in one frame")};
    FindingTracker m_jump{m_findings, Rule::Pop, Severity::Error, uiText("Audit", "One frame is %1 cm off its course")};
    FindingTracker m_jerk{m_findings, Rule::Pop, Severity::Error,
                          uiText("Audit", "One frame is turned %1° off its course")};
    FindingTracker m_snap{m_findings, Rule::Pop, Severity::Error,
                          uiText("Audit", "One frame's lens is %1° off its course")};
};

class Rest final : public RuleChecker {
public:
    using RuleChecker::RuleChecker;

    void see(const Sample& sample) override {
        const Frame& frame = sample.frame;
        const bool isAsked = frame.showsShot || frame.rig.isIdle || frame.rig.isBlending || sample.steering() > 0 ||
                             frame.deviations.amount(Cause::Stick) > 0 || sample.input.axes.zoom != 0 ||
                             sample.input.axes.pan != Vec2(0) || !sample.input.requests.empty();
        if (isAsked || (m_last && m_last->cuts != frame.cuts)) {
            m_stillSince = sample.time;
            for (OscillationDetector* swings : {&m_yaw, &m_distance, &m_arm, &m_lens}) {
                swings->reset();
            }
        } else if (m_last) {
            judgeStillness(sample);
            judgeSwings(sample);
        }
        m_last.emplace(sample);
    }

private:
    void judgeStillness(const Sample& sample) {
        constexpr double slowestTurn = 0.5;
        constexpr double slowestTravel = 2;
        // A cheap test for whether anyone has moved.
        Vec3 everyone = sample.player.framePoint() + Vec3(sample.player.yaw);
        for (const Actor& other : sample.input.others) {
            everyone = everyone * 1.001 + other.framePoint();
        }
        m_stillSince = distance(std::exchange(m_everyone, everyone), everyone) > 0.01 ? sample.time : m_stillSince;
        const double seconds = sample.time - m_last->time;
        if (sample.time > m_stillSince + m_limits.settlesWithin &&
            sample.frame.deviations.amount(Cause::Effects) == 0 &&
            (turnBetween(m_last->axes, sample.view.axes()) > slowestTurn * seconds ||
             distance(m_last->position, sample.pose.position) > slowestTravel * seconds)) {
            m_moving.note(sample.time, 0, sample.remedy("/dynamics/armHoldTime", "/thirdPerson/positionLagSpeed"));
        }
    }

    void judgeSwings(const Sample& sample) {
        constexpr Range dithering{0, 1};
        constexpr Range pumping{2 / 0.4, 2 / 0.2};
        const auto follow = [&](OscillationDetector& swings, double value, const Range& twoPeriods,
                                FindingTracker& watch, const Remedy& remedy) {
            if (swings.add(sample.time, value) && twoPeriods.contains(swings.twoPeriods().value_or(HUGE_VAL))) {
                watch.note(sample.time, swings.lastSwing(), remedy,
                           std::max(sample.time - swings.twoPeriods().value_or(0), 0.0));
            }
        };
        m_woundYaw = unwrapNear(sample.pose.rotation.yaw, m_woundYaw);
        follow(m_yaw, m_woundYaw, dithering, m_yawDithers,
               sample.remedy("/dynamics/yawTime", "/thirdPerson/rotationLagSpeed"));
        follow(m_distance, distance(sample.pose.position, sample.player.framePoint()), dithering, m_armDithers,
               sample.remedy("/dynamics/armHoldTime", "/walls/enabled"));
        follow(m_arm, sample.frame.camera.arm, pumping, m_armPumps, sample.remedy("/dynamics/armHoldTime", "/states"));
        follow(m_lens, sample.pose.fieldOfView, pumping, m_lensPumps, sample.remedy("/framing/widenUpTo", "/states"));
    }

    std::optional<Moment> m_last;
    Vec3 m_everyone{0};
    double m_stillSince = 0;
    double m_woundYaw = 0;
    /// The smallest visible oscillations, in degrees and centimetres.
    OscillationDetector m_yaw{0.5};
    OscillationDetector m_distance{5};
    OscillationDetector m_arm{40};
    OscillationDetector m_lens{3};
    FindingTracker m_moving{m_findings, Rule::Restless, Severity::Warning,
                            uiText("Audit", "It goes on moving while everyone is still"), 0.5};
    FindingTracker m_yawDithers{m_findings, Rule::Restless, Severity::Warning,
                                uiText("Audit", "Its yaw dithers by %1°")};
    FindingTracker m_armDithers{m_findings, Rule::Restless, Severity::Warning,
                                uiText("Audit", "Its arm dithers by %1 cm")};
    FindingTracker m_armPumps{m_findings, Rule::Restless, Severity::Warning, uiText("Audit", "Its arm pumps by %1 cm")};
    FindingTracker m_lensPumps{m_findings, Rule::Restless, Severity::Warning, uiText("Audit", "Its lens pumps by %1°")};
};

class HandBack final : public RuleChecker {
public:
    using RuleChecker::RuleChecker;

    void see(const Sample& sample) override {
        const Frame& frame = sample.frame;
        const bool shotHasEnded = std::exchange(m_showedShot, frame.showsShot) && !frame.showsShot;
        const bool lockHasEnded =
            std::exchange(m_wasLocked, frame.target.has_value()) && !frame.target && !frame.showsShot;
        if (shotHasEnded || lockHasEnded) {
            const Remedy remedy =
                shotHasEnded ? Remedy{AssetKind::Shot, "/keys"} : Remedy{AssetKind::LockOn, "/timing/blendTime"};
            m_return = {m_time, m_yaw, 0, remedy};
        }
        if (m_return && (frame.showsShot || frame.phase == LockPhase::LockingOn ||
                         sample.time > m_return->time + m_limits.handBackTime + timeEpsilon)) {
            m_return.reset();
        }
        if (m_return) {
            m_return->asked += sample.steering() * (sample.time - m_time);
            if (const double turn = std::abs(wrapDegrees(sample.pose.rotation.yaw - m_return->yaw)) - m_return->asked;
                turn >= m_limits.handBackAngle) {
                m_elsewhere.note(sample.time, turn, m_return->remedy, m_return->time);
            }
        }
        m_time = sample.time;
        m_yaw = sample.pose.rotation.yaw;
    }

private:
    struct Return {
        double time;
        double yaw;
        double asked;
        Remedy remedy;
    };

    bool m_showedShot = false;
    bool m_wasLocked = false;
    double m_time = 0;
    double m_yaw = 0;
    std::optional<Return> m_return;
    FindingTracker m_elsewhere{m_findings, Rule::HandBack, Severity::Warning,
                               uiText("Audit", "Control returns facing %1° from where the picture was")};
};

} // namespace

void addMotionRules(RuleCheckers& checkers, const Thresholds& limits, Findings& findings) {
    checkers.push_back(std::make_unique<Rates>(limits, findings));
    checkers.push_back(std::make_unique<Rest>(limits, findings));
    checkers.push_back(std::make_unique<HandBack>(limits, findings));
}

double turnBetween(const Axes& first, const Axes& second) {
    const auto squared = [](const Vec3& gap) { return dot(gap, gap); };
    const double sum =
        squared(first.forward - second.forward) + squared(first.right - second.right) + squared(first.up - second.up);
    return 2 * toDegrees(std::asin(std::min(std::sqrt(sum / 8), 1.0)));
}

} // namespace twoshot
