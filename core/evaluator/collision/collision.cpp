#include "core/evaluator/collision/collision.h"

#include "core/base/angles.h"
#include "core/evaluator/effects/effect_player.h"
#include "core/evaluator/effects/shake.h"

#include <utility>

namespace twoshot {
namespace {

double widestLensOf(const Pose& authored, const WallAvoidance& settings, const Tick& tick) {
    // Vertical room runs out first, so an ultrawide screen may widen to the same vertical angle as 16:9.
    const AspectPolicy policy = tick.aspect() > wideAspect ? AspectPolicy::KeepVertical : tick.rig.aspectPolicy;
    return std::max(authored.fieldOfView, realFieldOfView(settings.widenUpTo, policy, tick.aspect()));
}

/// True if the camera is sliding along a surface, and false if something has come between it and the subject. A slide
/// that would pull the arm in a long way, as at a glancing angle, does not count.
bool isSlidingAlong(const Hit& hit, const Vec3& touching, const Vec3& wanted, const Vec3& last, double maxPull) {
    constexpr double pullPerDepth = 8;
    const double pull = distance(wanted, touching);
    return dot(last - touching, hit.normal) > -1 &&
           pull <= std::min(pullPerDepth * dot(touching - wanted, hit.normal) + 1, maxPull);
}

} // namespace

CameraPose Collision::resolve(const CameraPose& authored, const CollisionRequest& request, const Tick& tick,
                              CollisionTick due) {
    const WallAvoidance& settings = request.settings;
    const double lens = withLensKick(authored.pose.fieldOfView + m_reframing.widening(), {.lens = request.lensAdded});
    Probe probe(tick.scene.input(), settings, probeRadiusOf(settings.probeRadius, lens, tick));
    probe.addSweeps(std::exchange(m_sweepsThisTick, 0));
    m_hasCut = false;
    // Saves a sweep: a subject who was well clear of the level on the last tick is still outside it.
    const bool isKnownFree = !due.predicts && m_hasClearance &&
                             distance(request.subject.framePoint(), m_lastClearOrigin) < 0.75 * probe.radius();
    m_scene.origin = request.subject.framePoint();
    if (!probe.hasLevel() || (!isKnownFree && !findOrigin(probe))) {
        if (m_floor) {
            *this = {};
        }
        return authored;
    }
    updateScene(authored.pose.position, request, probe, due.predicts || !m_floor, tick.seconds);
    m_radius = settings.enabled ? probe.radius() : 0;
    if (!settings.enabled) {
        restart();
        m_arm = {};
        m_reframing = {};
        return authored;
    }

    const double widest = widestLensOf(authored.pose, settings, tick);
    const bool startsAtRest = !m_position;
    m_sincePredicting += tick.realSeconds;
    m_sincePlanning += tick.seconds;
    m_planner.turnBy(request.steeredYaw - std::exchange(m_steeredYaw, request.steeredYaw));
    if (startsAtRest || m_restartPending) {
        start({request, authored.pose.fieldOfView, widest, tick.aspect()}, probe);
        m_reframing.follow(authored.pose, 0);
    }
    move(authored.pose.position, request, probe, tick);
    m_planner.turnBy(m_arm.unwind());
    if (due.searches && !startsAtRest && probe.sweepCount() < request.sweepBudget) {
        lookAhead({request, authored.pose.fieldOfView, widest, tick.aspect()}, probe, due);
    }
    m_sweepsThisTick = due.searches ? 0 : probe.sweepCount();

    if (isAtRest()) {
        m_reframing.follow(authored.pose, tick.seconds);
        return authored;
    }
    CameraPose corrected = authored;
    corrected.pose = m_reframing.reframe({authored.pose, *m_position, m_arm.swing(), widest}, request, tick.aspect(),
                                         startsAtRest || m_hasCut ? std::nullopt : std::optional(tick.seconds));
    const Vec3 inFocus = authored.pose.position + axesOf(authored.pose.rotation).forward * authored.focus;
    const Vec3 focusSubject =
        request.target && distance(request.target->point, inFocus) < distance(m_scene.origin, inFocus)
            ? request.target->point
            : m_scene.origin;
    corrected.focus = std::max(authored.focus + View(corrected.pose, 1).depthOf(focusSubject) -
                                   View(authored.pose, 1).depthOf(focusSubject),
                               nearPlane);
    return corrected;
}

void Collision::restartAt(const Vec3& position) {
    m_position = position;
    m_restartPending = true;
}

void Collision::rebase(const Rebase& change) {
    if (m_position) {
        m_position = change.of(*m_position);
        m_authored = change.of(m_authored);
        m_lastOrigin = change.of(m_lastOrigin);
        m_recovery.recordLineOfSight(m_lastOrigin, *m_position);
    }
    m_scene.direction.yaw += change.turn();
    m_arm.turnBy(change.turn());
    m_reframing.turnBy(change.turn());
    m_planner.endSearch();
    m_planner.turnBy(change.turn());
    m_prediction.forget();
    m_floor.reset();
}

bool Collision::findOrigin(Probe& probe) {
    m_hasClearance = probe.hasClearanceAt(m_scene.origin);
    std::optional<Vec3> origin = m_hasClearance ? m_scene.origin : probe.freePointNear(m_scene.origin);
    if (!origin) {
        // If the subject has clipped into the level, keep the last good origin. Otherwise the space is narrow, so
        // shrink the probe.
        const bool hasGoneIn =
            m_position && !probe.sees(m_scene.origin, m_scene.origin) && !probe.sweep(m_lastOrigin, m_lastOrigin);
        origin = hasGoneIn ? m_lastOrigin : probe.shrinkToFitNear(m_scene.origin);
    }
    m_lastClearOrigin = m_scene.origin = origin.value_or(m_scene.origin);
    return origin.has_value();
}

void Collision::updateScene(const Vec3& camera, const CollisionRequest& request, const Probe& probe, bool sweepsFloor,
                            double seconds) {
    // Eased, so that a stair under the player does not bump the camera.
    constexpr double floorSpeed = 10;
    m_rawFloor = sweepsFloor ? probe.floorUnder(m_scene.origin) : m_rawFloor;
    m_floor = m_scene.floor = damped(m_floor.value_or(m_rawFloor), m_rawFloor, floorSpeed, seconds);
    const Rotation direction = rotationAlong(camera - m_scene.origin);
    m_scene.direction = {direction.pitch, unwrapNear(direction.yaw, m_scene.direction.yaw)};
    m_scene.length = std::max(distance(camera, m_scene.origin), Probe::skin);
    m_scene.target = request.target ? std::optional(request.target->point) : std::nullopt;
}

void Collision::start(const Scoring& scoring, const Probe& probe) {
    m_prediction = {};
    m_prediction.sample(m_scene, 0);
    m_sincePredicting = 0;
    m_planner = {};
    m_feelers = {};
    m_reframing = {};
    m_speedLimiter = {};
    m_lastOrigin = m_scene.origin;
    const bool keepsPosition = std::exchange(m_restartPending, false) && m_position;
    m_isOccluded = m_isOccluded && keepsPosition;
    if (!keepsPosition) {
        m_planner.beginSearch(scoring, m_scene, m_scene, nullptr, 0);
        m_planner.search(probe, m_clearanceMeter, scoring.request.sweepBudget * 2 / 3);
        m_planner.endSearch();
        m_feelers.feelAtRest(m_scene, m_planner.goal(), scoring.request, probe, m_clearanceMeter);
    }
    m_arm = SpringArm(m_planner.goal(), m_feelers.climb(), m_scene);
    if (!m_isOccluded) {
        m_recovery.recordLineOfSight(m_scene.origin, m_position.value_or(m_scene.origin));
    }
}

void Collision::lookAhead(const Scoring& scoring, const Probe& probe, CollisionTick due) {
    const CollisionRequest& request = scoring.request;
    const WallAvoidance& settings = request.settings;
    if (due.predicts) {
        const double seconds = std::exchange(m_sincePredicting, 0);
        m_prediction.sample(m_scene, seconds);
        m_clearanceMeter.ignoreThinOccluders(m_prediction.stillFor() < settings.patience);
        // Near walls, a new search starts as soon as the last one ends.
        const bool plans = (due.plans || (!m_planner.isInTheOpen() && !m_planner.isSearching())) &&
                           (settings.swingUpTo > 0 || settings.riseUpTo > 0 || m_planner.goal() != ArmGoal{});
        const ArmScene ahead = m_prediction.after(settings.looksAhead, probe, plans);
        m_feelers.feel({m_scene, ahead, m_arm, m_planner.goal(), request, *m_position},
                       m_planner.isInTheOpen() && m_arm.isAuthored(), probe, m_clearanceMeter, seconds);
        if (plans) {
            Scoring settled = scoring;
            settled.stillness = smoothstep(0.4, 1.2, m_prediction.stillFor());
            m_planner.beginSearch(settled, m_scene, ahead, &m_arm, std::exchange(m_sincePlanning, 0));
        }
    }
    m_planner.search(probe, m_clearanceMeter, request.sweepBudget);
}

Vec3 Collision::endOfArm(const Vec3& authored) const {
    return m_arm.swing() == 0 && m_arm.rise() == 0
               ? authored
               : m_scene.origin + axesOf(m_arm.direction(m_scene)).forward * m_scene.length;
}

void Collision::move(const Vec3& authored, const CollisionRequest& request, const Probe& probe, const Tick& tick) {
    constexpr double maxSlidingSpeed = 1400;
    const double seconds = tick.seconds;
    const Vec3& origin = m_scene.origin;
    const SpringArm before = m_arm;
    m_arm.turnTowards(m_planner.goal(), m_feelers.climb(), m_scene, request, seconds);
    const Vec3 end = endOfArm(authored);
    // Measured back from the end, so that a fraction of 1 gives exactly the authored position.
    const auto at = [&](double fraction) { return lerp(end, origin, 1 - fraction); };
    const double sweptFraction = std::max(m_arm.fraction(), 1.0);
    const std::optional<Hit> hit = probe.sweep(origin, at(sweptFraction));
    const double freeFraction =
        hit ? std::max(hit->fraction * sweptFraction - Probe::skin / m_scene.length, 0.0) : sweptFraction;
    const Vec3 authoredTravel = authored - std::exchange(m_authored, authored);
    const Vec3 subjectTravel = origin - std::exchange(m_lastOrigin, origin);
    if (!m_position) {
        m_arm.shortenTo(freeFraction);
        m_position = at(freeFraction);
        m_recovery.recordLineOfSight(origin, *m_position);
        return;
    }

    const double wantedFraction = m_isOccluded ? m_arm.fraction() : m_feelers.longestArm() / m_scene.length;
    m_arm.extendTowards(std::min(wantedFraction, 1.0), freeFraction, m_scene.length, request.settings, seconds);
    const Vec3 last = *m_position;
    // Speed limits do not apply to the player's look input, or to a tick of no length.
    const bool isForced = seconds <= timeEpsilon || (tick.turn != Vec2(0) && !m_isOccluded);
    if (m_arm.fraction() > freeFraction && isSlidingAlong(*hit, at(freeFraction), at(m_arm.fraction()), last,
                                                          isForced ? HUGE_VAL : maxSlidingSpeed * seconds)) {
        m_arm.shortenTo(freeFraction);
    }
    m_isOccluded = m_arm.fraction() > freeFraction;
    const Vec3 sprung = at(m_arm.fraction());
    const Vec3 speedLimited = m_speedLimiter.limit(sprung - last, {authoredTravel, subjectTravel, seconds});
    Vec3 next = isForced || speedLimited == sprung - last ? sprung : last + speedLimited;
    if (m_isOccluded) {
        next = moveWhileOccluded(next, at(freeFraction), request, probe, seconds);
    } else if (!isForced && (next != sprung || distance(last, next) > probe.radius())) {
        // A move shorter than the probe's radius cannot tunnel, so it needs no sweep.
        next = probe.slide(last, next);
    }
    const Vec3 allowed = next == sprung ? next : m_arm.nearestWithin(request.cornerLimits, next, m_scene);
    if (m_recovery.hasFailed() || (allowed != next && probe.sweep(next, allowed))) {
        // There is no way round the obstacle within the swing and rise limits, so cut.
        m_hasCut = true;
        m_isOccluded = false;
        m_arm.shortenTo(freeFraction);
        next = at(freeFraction);
    } else if (next != sprung) {
        next = allowed;
        m_arm.syncTo(next, m_scene, before, seconds);
    }
    if (!m_isOccluded) {
        m_recovery.recordLineOfSight(origin, next);
    }
    if (!m_hasCut) {
        m_speedLimiter.note(next - last, {authoredTravel, subjectTravel, seconds});
    }
    m_position = next;
}

/// Where the camera goes while it cannot see its subject. It carries on behind an obstacle that will soon pass, and
/// follows the subject round anything else.
Vec3 Collision::moveWhileOccluded(const Vec3& wanted, const Vec3& blocked, const CollisionRequest& request,
                                  const Probe& probe, double seconds) {
    constexpr double longerForPillar = 4;
    // The camera may now be inside something, such as a door that has closed.
    const Vec3 from = probe.freePointNear(*m_position).value_or(blocked);
    const bool sees = probe.sees(m_scene.origin, from);

    m_recovery.follow(m_scene.origin);
    const double patience = request.settings.patience;
    const bool comesTooNear = distance(blocked, m_scene.origin) < request.keptArm * m_scene.length;
    const bool waits = m_feelers.isClearAhead() ? m_recovery.hiddenFor() <= patience * longerForPillar
                                                : comesTooNear && m_recovery.hiddenFor() <= patience;
    if (!m_recovery.isRecovering() && waits && !probe.sweep(from, wanted)) {
        if (sees && m_recovery.hiddenFor() > 0) {
            // The camera has come out on the far side of the obstacle, so recovery would start from here.
            m_recovery.recordLineOfSight(m_scene.origin, from);
        }
        m_recovery.addHiddenTime(sees ? 0 : seconds);
        return wanted;
    }
    return probe.slide(
        from, m_recovery.nextPosition({from, m_speedLimiter.velocity(), m_scene.origin, blocked}, probe, seconds));
}

void Collision::describe(Deviations& deviations) const {
    if (!isAtRest()) {
        deviations.record(Cause::Wall, std::abs(1 - m_arm.fraction()) * m_scene.length);
        deviations.record(Cause::WallSwing, std::abs(m_arm.swing()));
        deviations.record(Cause::WallRise, m_arm.rise());
        deviations.record(Cause::WallDuck, -m_arm.rise());
        deviations.record(Cause::WallAim, m_reframing.turn());
        deviations.record(Cause::WallWiden, m_reframing.widening());
    }
}

void Collision::describe(CollisionReport& report) const {
    report.probeRadius = m_radius;
    report.probe = m_position.value_or(m_authored);
    report.authored = m_authored;
    report.pivot = m_scene.origin;
    report.candidates.clear();
    if (m_radius > 0) {
        m_planner.describe(report.candidates);
    }
}

} // namespace twoshot
