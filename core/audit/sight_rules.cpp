#include "core/audit/finding_tracker.h"
#include "core/audit/rule_checkers.h"
#include "core/fight/figures/posed_actor.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/replay/staging.h"

namespace twoshot {
namespace {

/// How many of nine lines of sight to a body are blocked: three heights by three across.
template <class IsBlocked>
int blockedLinesTo(const Body& body, const Vec3& eye, IsBlocked isBlocked) {
    const Vec3 across = shoulderOffsetOf(body, eye);
    int blocked = 0;
    for (const double height : {0.35, 0.65, 0.92}) {
        for (const double side : {-1.0, 0.0, 1.0}) {
            blocked += isBlocked(body.feet + Vec3(0, 0, body.height * height) + across * side) ? 1 : 0;
        }
    }
    return blocked;
}

constexpr int lineCount = 9;

/// From here on the player can be seen through.
constexpr double seeThroughFade = 0.5;

/// A model's head may lie well outside the cylinder that the game gives for it.
bool isInside(const Actor& actor, const Sample& sample) {
    const Vec3& eye = sample.frame.camera.pose.position;
    const double margin = sample.frame.rig.nearPlane;
    const FightActor& staged = sample.staging.fight->actors[actor.id];
    if (passesThrough(bodyOf(actor), eye, eye, margin) && !hasFallen(staged, sample.fightTime)) {
        return true;
    }
    return groundLength(eye - actor.position) < std::max(actor.height, 2 * actor.radius) + margin &&
           PosedActor(staged, sample.staging, sample.fightTime).holds(eye, margin);
}

/// The fraction of the picture that the player covers, by a grid of rays. It may be 0 for any below `least`.
double shareOfPlayer(const Sample& sample, double least) {
    constexpr int across = 16;
    constexpr int down = 6;
    const Vec3& eye = sample.pose.position;
    const double away = distance(eye, sample.player.framePoint());
    // Their width is a bound on their share, and saves the rays on most frames.
    if (sample.view.widthOf(3 * girth * sample.player.radius, away) < least) {
        return 0;
    }
    int covered = 0;
    for (int ray = 0; ray < across * down; ++ray) {
        const int row = ray / across;
        const Spot spot((ray % across + 0.5) / across - 0.5, (row + 0.5) / down - 0.5);
        covered += passesThrough(sample.player, eye, sample.view.pointAt(spot, away + sample.player.height)) ? 1 : 0;
    }
    return static_cast<double>(covered) / (across * down);
}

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
        const bool isInPlayer = !sample.frame.rig.hidesPlayer && isInside(sample.input.player, sample);
        const bool isInOther =
            std::ranges::any_of(sample.input.others, [&](const Actor& other) { return isInside(other, sample); });
        const auto ofArm = [&] { return sample.remedy("/camera/armLength", "/thirdPerson/armLength"); };
        if (isInPlayer) {
            (sample.frame.playerFade < seeThroughFade ? m_inBody : m_inFadedPlayer).note(sample.time, 0, ofArm());
        }
        if (isInOther) {
            // Their paths cross where no locked camera would stand, which says little of the game's own fights.
            (sample.staging.hasLostItsLocks ? m_runInto : m_inBody).note(sample.time, 0, ofArm());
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
    FindingTracker m_inBody{m_findings, Rule::InsideGeometry, Severity::Error,
                            uiText("Audit", "The camera is in a body")};
    FindingTracker m_inFadedPlayer{m_findings, Rule::InsideGeometry, Severity::Warning,
                                   uiText("Audit", "The camera is in the player, who is faded")};
    FindingTracker m_runInto{m_findings, Rule::InsideGeometry, Severity::Warning,
                             uiText("Audit", "An enemy runs through the free camera")};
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
        if (!sample.frame.showsShot && !sample.frame.rig.hidesPlayer) {
            seePlayer(sample);
        }
    }

private:
    void seePlayer(const Sample& sample) {
        const Vec3& eye = sample.pose.position;
        const Remedy remedy = sample.remedy("/camera/armLength", "/thirdPerson/armLength");
        const int blocked = blockedLinesTo(sample.player, eye, [&](const Vec3& point) {
            return std::ranges::any_of(sample.input.others, [&](const Actor& other) {
                return passesThrough(bodyOf(other), eye, point) &&
                       !hasFallen(sample.staging.fight->actors[other.id], sample.fightTime);
            });
        });
        if (2 * blocked > lineCount) {
            m_behindEnemy.note(sample.time, blocked, remedy);
        }
        if (const double share =
                sample.frame.playerFade < seeThroughFade ? shareOfPlayer(sample, m_limits.playerFills) : 0;
            share >= m_limits.playerFills) {
            m_filling.note(sample.time, 100 * share, remedy);
        }
    }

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
    FindingTracker m_behindEnemy{m_findings, Rule::EnemyHidesPlayer, Severity::Warning,
                                 uiText("Audit", "An enemy blocks %1 of 9 lines of sight to the player"),
                                 m_limits.halfHiddenFor};
    FindingTracker m_filling{m_findings, Rule::PlayerFillsPicture, Severity::Warning,
                             uiText("Audit", "The player covers %1% of the picture, and is not faded"),
                             m_limits.halfHiddenFor};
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
