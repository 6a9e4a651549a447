#include "core/evaluator/shot/composing.h"

#include "core/base/angles.h"
#include "core/base/spring.h"
#include "core/evaluator/projection/spot_solve.h"
#include "core/evaluator/shot/anchors.h"

namespace twoshot {
namespace {

constexpr Range fittedLenses{12, 100};

/// Finds the root of the decreasing function `excess`, or the end of the range that is nearest to it.
template <class Excess>
double rootWithin(double low, double high, Excess excess) {
    constexpr int maxPasses = 40;
    double lowExcess = excess(low);
    double highExcess = lowExcess > 0 ? excess(high) : 0;
    if (lowExcess <= 0 || highExcess >= 0) {
        return lowExcess <= 0 ? low : high;
    }
    // The Illinois variant of false position.
    for (int pass = 0; pass < maxPasses && std::abs(highExcess) > 1e-11; ++pass) {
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
Zones zonesBetween(const Zones& from, const Zones& to, double fraction) {
    const auto size = [&](Vec2 Zones::*which) {
        return lerp(from.enabled ? from.*which : Vec2(0), to.enabled ? to.*which : Vec2(0), fraction);
    };
    return {from.enabled || to.enabled, size(&Zones::deadZone), size(&Zones::softZone),
            lerp(from.speed, to.speed, fraction)};
}

/// One solve: placement, aim, lens, focus. All of it is in the shot's upright space.
class Composer {
public:
    Composer(const Segment& segment, double time, const ShotScene& scene, double seconds)
        : m_segment(segment), m_from(segment.from().composed), m_to(segment.to().composed), m_time(time),
          m_fraction(segment.fractionAt(time)), m_seconds(seconds), m_scene(scene), m_finder(scene) {}

    ShotSolution solve(ComposedMemory& kept) {
        ComposedMemory memory = kept;
        findAnchors();
        place(memory);
        drift(memory);
        const double first = lensOf(m_from);
        const SpotSolution solved = poseAt(lerp(first, lastLens(first), m_fraction));
        const double focus = lerp(focusOf(m_from, solved.pose), focusOf(m_to, solved.pose), m_fraction);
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
        return {{.pose = *memory.pose, .focus = focus, .inverseFStop = 1 / value(Channel::Aperture)},
                subject ? std::optional(space.toWorld(*subject)) : std::nullopt};
    }

private:
    double value(Channel channel) const { return m_segment.valueAt(channel, m_time).value_or(0); }
    void findAnchors() {
        const auto between = [this](auto part, Channel x) {
            const Vec3 place = m_segment.vectorAt(x, m_time);
            return lerp(m_finder.pointOf((m_from.*part).anchor, place), m_finder.pointOf((m_to.*part).anchor, place),
                        m_fraction);
        };
        if (!isFixed(m_from.placement)) {
            m_anchor = between(&Composed::placement, Channel::AnchorX);
        }
        if (looksAt(m_from.aim)) {
            m_aimPoint = between(&Composed::aim, Channel::AimX);
        }
        m_anchorSpot = {value(Channel::PlaceAcross), value(Channel::PlaceUp)};
        m_aimSpot = {value(Channel::AimAcross), value(Channel::AimUp)};
    }

    void place(ComposedMemory& memory) {
        m_basePose = {{value(Channel::X), value(Channel::Y), value(Channel::Z)},
                      {value(Channel::Pitch), value(Channel::Yaw), value(Channel::Roll)}};
        if (!m_anchor) {
            return;
        }
        const Range& allowed = settingOf(Channel::Distance).range;
        const double grown = value(Channel::Distance) * m_finder.growthOf(m_from, value(Channel::Growth));
        const double wanted = std::clamp(grown, allowed.min, allowed.max);
        m_distance = memory.pose ? lagBehind(memory.distance, memory.wantedDistance, wanted, distanceSpeed(), m_seconds)
                                 : wanted;
        memory.distance = m_distance;
        memory.wantedDistance = wanted;
        const Rotation direction{value(Channel::OrbitPitch),
                                 value(Channel::OrbitYaw) + m_finder.frameYawOf(m_from.placement)};
        m_basePose.position = *m_anchor + axesOf(direction).forward * m_distance;
    }

    /// Interpolates the lag, 1 / speed, and not the speed: 0 means no lag, but a speed near 0 means a very long one.
    double distanceSpeed() const {
        const auto lagOf = [](const Composed& key) {
            return key.placement.distanceSpeed > 0 ? 1 / key.placement.distanceSpeed : 0;
        };
        const double lag = lerp(lagOf(m_from), lagOf(m_to), m_fraction);
        return lag > 0 ? 1 / lag : 0;
    }

    /// Applies the dead and soft zones: moves each spot towards where its anchor would be if the camera did not move.
    void drift(ComposedMemory& memory) {
        if (!memory.pose) {
            return;
        }
        Pose held = m_scene.space.upright().toLocal(*memory.pose);
        held.position = isAtScreen(m_from.placement) ? held.position : m_basePose.position;
        held.rotation.roll = m_basePose.rotation.roll;
        const View view(held, m_scene.aspect);
        const auto follow = [&](Spot& spot, Spot& drifted, const Vec3& point, const Zones& zones) {
            const std::optional<Spot> seen = zones.enabled ? view.spotOf(point) : std::nullopt;
            for (int axis = 0; axis < 2; ++axis) {
                const double motion = seen ? drifted[axis] - ((*seen)[axis] - spot[axis]) : 0;
                const double trailing =
                    seen ? lagWithDeadZone(drifted[axis], motion, zones.deadZone[axis], zones.speed[axis], m_seconds)
                         : 0;
                drifted[axis] = std::clamp(trailing, -zones.softZone[axis], zones.softZone[axis]);
            }
            spot += drifted;
        };
        if (isAtScreen(m_from.placement)) {
            follow(m_anchorSpot, memory.placementDrift, *m_anchor,
                   zonesBetween(m_from.placement.zones, m_to.placement.zones, m_fraction));
        }
        if (m_aimPoint) {
            follow(m_aimSpot, memory.aimDrift, *m_aimPoint, zonesBetween(m_from.aim.zones, m_to.aim.zones, m_fraction));
        }
    }

    SpotSolution poseAt(double fieldOfView) const {
        const Pose camera{m_basePose.position, m_basePose.rotation, fieldOfView};
        if (!m_aimPoint) {
            return {camera};
        }
        const ScreenTarget aim{*m_aimPoint, m_aimSpot};
        return isAtScreen(m_from.placement)
                   ? placedBy(camera, {*m_anchor, m_anchorSpot}, m_distance, aim, m_scene.aspect)
                   : aimedAt(camera, aim, m_scene.aspect);
    }

    /// The pose depends on the lens, since spots are fractions of the screen, so a fitted lens is found by root
    /// finding.
    double lensOf(const Composed& key) {
        if (!fits(key.lens) || m_segment.tracks().lens) {
            return realFieldOfView(value(Channel::FieldOfView), m_scene.policy, m_scene.aspect);
        }
        const auto frustumWidthOf = [](double lens) { return Lens(lens, 1).frustumSize().x; };
        const auto lensWith = [](double frustumSize) { return 2 * toDegrees(std::atan(frustumSize / 2)); };
        const double fraction = value(Channel::FitFraction);
        return lensWith(
            rootWithin(frustumWidthOf(fittedLenses.min), frustumWidthOf(fittedLenses.max), [&](double frustumSize) {
                return m_finder.frustumWidthOfBodies(key, poseAt(lensWith(frustumSize)).pose) / fraction - frustumSize;
            }));
    }

    /// The lens at the second key. Two fits of the same roles differ only in a channel that is already interpolated.
    double lastLens(double first) {
        return m_from.lens.mode == m_to.lens.mode && m_from.lens.roles == m_to.lens.roles ? first : lensOf(m_to);
    }

    double focusOf(const Composed& key, const Pose& camera) {
        const Anchor* anchor = focusAnchorOf(key);
        if (!anchor || m_segment.tracks().focus) {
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
    double m_fraction;
    double m_seconds;
    const ShotScene& m_scene;
    AnchorFinder m_finder;

    std::optional<Vec3> m_anchor;
    std::optional<Vec3> m_aimPoint;
    Spot m_anchorSpot{0};
    Spot m_aimSpot{0};
    double m_distance = 0;
    /// The pose from the placement and the keyed angles, before aiming.
    Pose m_basePose;
};

} // namespace

ShotSolution solveComposed(const Segment& segment, double time, const ShotScene& scene, ComposedMemory& memory,
                           double seconds) {
    return Composer(segment, time, scene, seconds).solve(memory);
}

bool dependsOnHistory(const ShotKey& key) {
    const Composed& composed = key.composed;
    return composed.enabled &&
           (composed.placement.distanceSpeed > 0 || composed.placement.zones.enabled || composed.aim.zones.enabled);
}

} // namespace twoshot
