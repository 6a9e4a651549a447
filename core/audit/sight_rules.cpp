#include "core/audit/finding_tracker.h"
#include "core/audit/rule_checkers.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/replay/staging.h"

namespace twoshot {
namespace {

/// The fraction of an actor's radius that their body fills.
constexpr double girth = 0.7;

/// Whether a line passes through an upright cylinder that stands for the body.
bool passesThrough(const Body& body, const Vec3& from, const Vec3& to, double margin = 0) {
    const Vec2 start(from - body.feet);
    const Vec2 way(to - from);
    const double radius = body.radius * girth + margin;
    const double squared = std::max(dot(way, way), 1e-12);
    const double nearest = -dot(start, way) / squared;
    const double room = radius * radius - dot(start + way * nearest, start + way * nearest);
    const double half = std::sqrt(std::max(room, 0.0) / squared);
    const double enters = std::max(nearest - half, 0.0);
    const double leaves = std::min(nearest + half, 1.0);
    const auto [low, high] = std::minmax({lerp(from.z, to.z, enters), lerp(from.z, to.z, leaves)});
    return room > 0 && enters <= leaves && low < body.feet.z + body.height + margin && high > body.feet.z - margin;
}

/// How many of nine lines of sight to a body are blocked: three heights by three across.
template <class IsBlocked>
int blockedLinesTo(const Body& body, const Vec3& eye, IsBlocked isBlocked) {
    const Vec3 line = body.feet - eye;
    const Vec3 across = Vec3(-line.y, line.x, 0) * (body.radius * girth * 0.8 / std::max(groundLength(line), 1.0));
    int blocked = 0;
    for (const double height : {0.35, 0.65, 0.92}) {
        for (const double side : {-1.0, 0.0, 1.0}) {
            blocked += isBlocked(body.feet + Vec3(0, 0, body.height * height) + across * side) ? 1 : 0;
        }
    }
    return blocked;
}

constexpr int lineCount = 9;

class Geometry final : public RuleChecker {
public:
    using RuleChecker::RuleChecker;

    void see(const Sample& sample) override {
        // What the player sees, shake and all.
        const Pose& pose = sample.frame.camera.pose;
        const Obstacles& level = *sample.input.obstacles;
        const Remedy remedy = sample.remedy({}, "/walls/probeRadius");
        const double nearPlane = sample.frame.rig.nearPlane;
        const double reach = nearPlane * length(sample.view.lens().rayThrough(Spot(0.5)));
        const bool hasGoneThrough = m_last && m_cuts == sample.frame.cuts &&
                                    level.sweep(*m_last, pose.position, 0).value_or(Hit{}).fraction > 0;
        if (hasGoneThrough || level.sweep(pose.position, pose.position, reach + m_limits.clearance)) {
            if (hasGoneThrough || touches(sample, 0)) {
                m_contact.note(sample.time, 0, remedy);
            } else if (touches(sample, m_limits.clearance)) {
                m_close.note(sample.time, m_limits.clearance, remedy);
            }
        }
        const auto holdsCamera = [&](const Actor& actor) {
            return passesThrough(bodyOf(actor), pose.position, pose.position, nearPlane);
        };
        if ((!sample.frame.rig.hidesPlayer && holdsCamera(sample.input.player)) ||
            std::ranges::any_of(sample.input.others, holdsCamera)) {
            m_inBody.note(sample.time, 0, sample.remedy("/camera/armLength", "/thirdPerson/armLength"));
        }
        m_last = pose.position;
        m_cuts = sample.frame.cuts;
    }

private:
    /// Whether the edges of the near plane, or the lines to its corners, come that close to the level.
    static bool touches(const Sample& sample, double margin) {
        const View view(sample.frame.camera.pose, sample.input.aspect);
        const auto corner = [&](Spot spot) { return view.pointAt(spot, sample.frame.rig.nearPlane); };
        const Obstacles& level = *sample.input.obstacles;
        return std::ranges::any_of(std::array{Spot(0.5, 0.5), Spot(-0.5, 0.5), Spot(-0.5, -0.5), Spot(0.5, -0.5)},
                                   [&](Spot spot) {
                                       return level.sweep(view.eye(), corner(spot), margin) ||
                                              level.sweep(corner(spot), corner({-spot.y, spot.x}), margin);
                                   });
    }

    std::optional<Vec3> m_last;
    std::uint32_t m_cuts = 0;
    FindingTracker m_contact{m_findings, Rule::InsideGeometry, Severity::Error,
                             uiText("Audit", "The near plane is in the level")};
    FindingTracker m_close{m_findings, Rule::InsideGeometry, Severity::Warning,
                           uiText("Audit", "The near plane is within %1 cm of the level")};
    FindingTracker m_inBody{m_findings, Rule::InsideGeometry, Severity::Warning,
                            uiText("Audit", "The camera is in a body")};
};

class Sight final : public RuleChecker {
public:
    using RuleChecker::RuleChecker;

    void see(const Sample& sample) override {
        if (sample.frame.shot.variant == ShotVariant::Gameplay) {
            m_noRoom.note(sample.time, 0, {AssetKind::Shot, "/walls/fallback"});
        }
        // Only every third frame is tested, since shorter faults do not count.
        constexpr int stride = 3;
        if (m_frames++ % stride != 0 || !(sample.isFraming() || sample.isFollowing() || sample.frame.showsShot)) {
            return;
        }
        const Vec3& eye = sample.pose.position;
        const auto blockedByLevel = [&](const Body& body) {
            const auto isBlocked = [&](const Vec3& point) {
                return sample.input.obstacles->sweep(eye, point, 0).has_value();
            };
            return sample.seenAt(body.framePoint()) ? blockedLinesTo(body, eye, isBlocked) : 0;
        };
        const int ofPlayer = sample.frame.rig.hidesPlayer ? 0 : blockedByLevel(sample.player);
        const int ofTarget = sample.target ? blockedByLevel(*sample.target) : 0;
        note(sample, ofPlayer, m_playerHalf, m_playerWholly);
        note(sample, ofTarget, m_targetHalf, m_targetWholly);

        if (sample.isFraming() && !sample.frame.rig.hidesPlayer) {
            const int blocked = blockedLinesTo(
                *sample.target, eye, [&](const Vec3& point) { return passesThrough(sample.player, eye, point); });
            if (2 * blocked > lineCount) {
                m_behindPlayer.note(sample.time, blocked,
                                    sample.remedy(sample.frame.wanted ? "/twoShot/playerSpot" : "/camera/armLength",
                                                  "/thirdPerson/socketOffset"));
            }
        }
    }

private:
    static void note(const Sample& sample, int blocked, FindingTracker& half, FindingTracker& wholly) {
        const Remedy remedy = sample.remedy("/camera/armLength", "/walls/enabled");
        if (2 * blocked > lineCount) {
            half.note(sample.time, blocked, remedy);
        }
        if (blocked == lineCount) {
            wholly.note(sample.time, blocked, remedy);
        }
    }

    int m_frames = 0;
    FindingTracker m_noRoom{m_findings, Rule::Hidden, Severity::Warning,
                            uiText("Audit", "The level leaves no room for the shot, so the gameplay camera stays")};
    FindingTracker m_playerHalf{m_findings, Rule::Hidden, Severity::Warning,
                                uiText("Audit", "The level blocks %1 of 9 lines of sight to the player"),
                                m_limits.halfHiddenFor};
    FindingTracker m_playerWholly{m_findings, Rule::Hidden, Severity::Error,
                                  uiText("Audit", "The level hides all of the player"), m_limits.hiddenFor};
    FindingTracker m_targetHalf{m_findings, Rule::Hidden, Severity::Warning,
                                uiText("Audit", "The level blocks %1 of 9 lines of sight to the target"),
                                m_limits.halfHiddenFor};
    FindingTracker m_targetWholly{m_findings, Rule::Hidden, Severity::Error,
                                  uiText("Audit", "The level hides all of the target"), m_limits.hiddenFor};
    FindingTracker m_behindPlayer{m_findings, Rule::PlayerHidesTarget, Severity::Warning,
                                  uiText("Audit", "The player blocks %1 of 9 lines of sight to the target"),
                                  m_limits.halfHiddenFor};
};

} // namespace

void addSightRules(RuleCheckers& checkers, const Thresholds& limits, Findings& findings) {
    checkers.push_back(std::make_unique<Geometry>(limits, findings));
    checkers.push_back(std::make_unique<Sight>(limits, findings));
}

} // namespace twoshot
