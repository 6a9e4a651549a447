#include "core/evaluator/shot/composing.h"

#include "core/base/angles.h"
#include "core/base/spring.h"
#include "core/evaluator/shot/anchors.h"
#include "core/evaluator/shot/spot_solve.h"

namespace twoshot {
namespace {

constexpr Range fittedLenses{12, 100};

/// Where `excess`, which falls as its argument rises, comes to 0, or the end of the range that is nearest to that.
template <class Excess>
double rootWithin(double low, double high, Excess excess) {
    constexpr int mostPasses = 40;
    double lowExcess = excess(low);
    double highExcess = lowExcess > 0 ? excess(high) : 0;
    if (lowExcess <= 0 || highExcess >= 0) {
        return lowExcess <= 0 ? low : high;
    }
    // False position. The end that stays is halved, which keeps it from staying for ever.
    for (int pass = 0; pass < mostPasses && std::abs(highExcess) > 1e-11; ++pass) {
        const double trial = (low * highExcess - high * lowExcess) / (highExcess - lowExcess);
        const double trialExcess = excess(trial);
        if (trialExcess * highExcess < 0) {
            low = high;
            lowExcess = highExcess;
        } else {
            lowExcess /= 2;
        }
        high = trial;
        highExcess = trialExcess;
    }
    return high;
}

/// Zones that are off are zones of no size, so that they open and close smoothly between keys.
Zones zonesBetween(const Zones& from, const Zones& to, double share) {
    const auto size = [&](Vec2 Zones::*which) {
        return lerp(from.enabled ? from.*which : Vec2(0), to.enabled ? to.*which : Vec2(0), share);
    };
    return {from.enabled || to.enabled, size(&Zones::deadZone), size(&Zones::softZone),
            lerp(from.speed, to.speed, share)};
}

/// One solve: placement, aim, lens, focus. All of it is in the shot's upright space.
class Composer {
public:
    Composer(const Segment& segment, double time, const ShotScene& scene, double seconds)
        : m_segment(segment), m_from(segment.from().composed), m_to(segment.to().composed), m_time(time),
          m_share(segment.shareAt(time)), m_seconds(seconds), m_scene(scene), m_finder(scene) {}

    ShotSolution solve(ComposedMemory& kept) {
        ComposedMemory memory = kept;
        findAnchors();
        place(memory);
        drift(memory);
        const double first = lensOf(m_from);
        const SpotSolution solved = poseAt(lerp(first, lastLens(first), m_share));
        const double focus = lerp(focusOf(m_from, solved.pose), focusOf(m_to, solved.pose), m_share);
        if (!m_finder.missingRole().empty()) {
            return {.fault = ShotFault::MissingRole, .missingRole = m_finder.missingRole()};
        }
        if (!m_finder.missingBone().empty()) {
            return {.fault = ShotFault::MissingBone, .missingRole = m_finder.missingBone()};
        }
        if (const bool lacks = needsAnotherAnchor(m_from) && needsAnotherAnchor(m_to);
            lacks || solved.fault != ShotFault::None) {
            return {.fault = lacks ? ShotFault::NeedsAnotherAnchor : solved.fault};
        }
        const ShotSpace space = m_scene.space.upright();
        memory.pose = space.toWorld(solved.pose);
        kept = memory;
        const std::optional<Vec3> subject = m_anchor ? m_anchor : m_aimPoint;
        return {{.pose = *memory.pose, .focus = focus, .opening = 1 / value(Channel::Aperture)},
                subject ? std::optional(space.toWorld(*subject)) : std::nullopt};
    }

private:
    double value(Channel channel) const { return m_segment.valueAt(channel, m_time).value_or(0); }
    void findAnchors() {
        const auto between = [this](auto part) {
            const Vec3 place = m_segment.placeAt(m_time, part);
            return lerp(m_finder.pointOf((m_from.*part).anchor, place), m_finder.pointOf((m_to.*part).anchor, place),
                        m_share);
        };
        if (!isFixed(m_from.placement)) {
            m_anchor = between(&Composed::placement);
        }
        if (looksAt(m_from.aim)) {
            m_aimPoint = between(&Composed::aim);
        }
        m_anchorSpot = {value(Channel::PlaceAcross), value(Channel::PlaceUp)};
        m_aimSpot = {value(Channel::AimAcross), value(Channel::AimUp)};
    }

    void place(ComposedMemory& memory) {
        m_stance = {{value(Channel::X), value(Channel::Y), value(Channel::Z)},
                    {value(Channel::Pitch), value(Channel::Yaw), value(Channel::Roll)}};
        if (!m_anchor) {
            return;
        }
        const Range& allowed = settingOf(Channel::Distance).range;
        const double grown = value(Channel::Distance) * m_finder.growthOf(m_from, m_segment.growthAt(m_time));
        const double wanted = std::clamp(grown, allowed.min, allowed.max);
        m_distance = memory.pose ? lagBehind(memory.distance, memory.wantedDistance, wanted, distanceSpeed(), m_seconds)
                                 : wanted;
        memory.distance = m_distance;
        memory.wantedDistance = wanted;
        const Rotation direction{value(Channel::OrbitPitch),
                                 value(Channel::OrbitYaw) + m_finder.frameYawOf(m_from.placement)};
        m_stance.position = *m_anchor + axesOf(direction).forward * m_distance;
    }

    /// It is the lag, 1 / speed, that fades between keys: a speed near 0 is nothing like a speed of 0.
    double distanceSpeed() const {
        const auto lagOf = [](const Composed& key) {
            return key.placement.distanceSpeed > 0 ? 1 / key.placement.distanceSpeed : 0;
        };
        const double lag = lerp(lagOf(m_from), lagOf(m_to), m_share);
        return lag > 0 ? 1 / lag : 0;
    }

    /// Moves each spot to where its zones let the anchor be, given where it would be if the camera held.
    void drift(ComposedMemory& memory) {
        if (!memory.pose) {
            return;
        }
        Pose held = m_scene.space.upright().toLocal(*memory.pose);
        held.position = isAtScreen(m_from.placement) ? held.position : m_stance.position;
        held.rotation.roll = m_stance.rotation.roll;
        const View view(held, m_scene.aspect);
        const auto follow = [&](Spot& spot, Spot& drifted, const Vec3& point, const Zones& zones) {
            const std::optional<Spot> seen = zones.enabled ? view.spotOf(point) : std::nullopt;
            for (int axis = 0; axis < 2; ++axis) {
                const double motion = seen ? drifted[axis] - ((*seen)[axis] - spot[axis]) : 0;
                const double trailing =
                    seen ? trail(drifted[axis], motion, zones.deadZone[axis], zones.speed[axis], m_seconds) : 0;
                drifted[axis] = std::clamp(trailing, -zones.softZone[axis], zones.softZone[axis]);
            }
            spot += drifted;
        };
        if (isAtScreen(m_from.placement)) {
            follow(m_anchorSpot, memory.placementDrift, *m_anchor,
                   zonesBetween(m_from.placement.zones, m_to.placement.zones, m_share));
        }
        if (m_aimPoint) {
            follow(m_aimSpot, memory.aimDrift, *m_aimPoint, zonesBetween(m_from.aim.zones, m_to.aim.zones, m_share));
        }
    }

    SpotSolution poseAt(double fieldOfView) const {
        const Pose camera{m_stance.position, m_stance.rotation, fieldOfView};
        if (!m_aimPoint) {
            return {camera};
        }
        const Sighting aim{*m_aimPoint, m_aimSpot};
        return isAtScreen(m_from.placement)
                   ? placedBy(camera, {*m_anchor, m_anchorSpot}, m_distance, aim, m_scene.aspect)
                   : aimedAt(camera, aim, m_scene.aspect);
    }

    /// A spot is a share of the picture, so the pose depends on the lens and a fit has to be searched for.
    double lensOf(const Composed& key) {
        if (!fits(key.lens)) {
            return realFieldOfView(value(Channel::FieldOfView), m_scene.policy, m_scene.aspect);
        }
        const auto spreadOf = [](double lens) { return Lens(lens, 1).spread().x; };
        const auto lensWith = [](double spread) { return 2 * toDegrees(std::atan(spread / 2)); };
        const double share = value(Channel::Share);
        return lensWith(rootWithin(spreadOf(fittedLenses.min), spreadOf(fittedLenses.max), [&](double spread) {
            return m_finder.spreadOfBodies(key, poseAt(lensWith(spread)).pose) / share - spread;
        }));
    }

    /// Two fits of the same roles differ only in their share, which has its own curve.
    double lastLens(double first) {
        return m_from.lens.mode == m_to.lens.mode && m_from.lens.roles == m_to.lens.roles ? first : lensOf(m_to);
    }

    double focusOf(const Composed& key, const Pose& camera) {
        const Anchor* anchor = focusAnchorOf(key);
        if (!anchor) {
            return value(Channel::Focus);
        }
        const std::optional<Vec3>& shared = key.focus.mode == FocusMode::Aim ? m_aimPoint : m_anchor;
        const Vec3 point = key.focus.mode != FocusMode::Anchor && shared ? *shared : m_finder.pointOf(*anchor);
        return std::max(View(camera, 1).depthOf(point), 1.0);
    }

    const Segment& m_segment;
    const Composed& m_from;
    const Composed& m_to;
    double m_time;
    double m_share;
    double m_seconds;
    const ShotScene& m_scene;
    AnchorFinder m_finder;

    std::optional<Vec3> m_anchor;
    std::optional<Vec3> m_aimPoint;
    Spot m_anchorSpot{0};
    Spot m_aimSpot{0};
    double m_distance = 0;
    /// As much of the pose as the placement and the keyed angles decide.
    Pose m_stance;
};

} // namespace

ShotSolution solveComposed(const Segment& segment, double time, const ShotScene& scene, ComposedMemory& memory,
                           double seconds) {
    return Composer(segment, time, scene, seconds).solve(memory);
}

bool remembers(const ShotKey& key) {
    const Composed& composed = key.composed;
    return composed.enabled &&
           (composed.placement.distanceSpeed > 0 || composed.placement.zones.enabled || composed.aim.zones.enabled);
}

} // namespace twoshot
