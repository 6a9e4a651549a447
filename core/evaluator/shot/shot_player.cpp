#include "core/evaluator/shot/shot_player.h"

#include "core/evaluator/projection/spot_solve.h"
#include "core/evaluator/shot/tracks.h"

#include <utility>

namespace twoshot {
namespace {

std::optional<Body> bodyOf(const Actor* actor, const Tick& tick) {
    return actor ? std::optional(tick.scene.bodyOf(*actor, tick.time)) : std::nullopt;
}

std::optional<Body> referenceBodyOf(const PlayShot& request, const Tick& tick) {
    return bodyOf(request.reference.actor ? tick.scene.findAnyone(*request.reference.actor) : nullptr, tick);
}

void sortFrom(std::vector<ShotEvent>& events, std::ptrdiff_t first) {
    std::ranges::sort(events.begin() + first, events.end(), {}, [](const ShotEvent& event) {
        return std::tuple(event.time, event.moment, std::string_view(event.name));
    });
}

} // namespace

const Actor* actorFor(std::string_view role, const PlayShot& request, const StepScene& scene,
                      std::optional<ActorId> locked) {
    if (request.roles) {
        if (const auto bound = std::ranges::find(*request.roles, role, &RoleBinding::role);
            bound != request.roles->end()) {
            return scene.findAnyone(bound->actor);
        }
    }
    const Input& input = scene.input();
    if (role == playerRole || role == input.player.name) {
        return &input.player;
    }
    if (const auto named = std::ranges::find(input.others, role, &Actor::name); named != input.others.end()) {
        return &*named;
    }
    return role == targetRole && locked ? scene.find(*locked) : nullptr;
}

std::shared_ptr<const Shot> withoutItsLastPose(Shot shot) {
    const std::size_t last = shot.keys.size() - 1;
    ShotKey& before = shot.keys.edit(last - 1);
    before.useTangents = false;
    ShotKey held = before;
    held.time = durationOf(shot);
    shot.keys.edit(last) = std::move(held);
    return std::make_shared<Shot>(std::move(shot));
}

ShotSpace spaceOf(const PlayShot& request, const std::optional<Body>& referenceActor) {
    const Body on = referenceActor.value_or(Body{});
    const Pose origin =
        ShotSpace{on.feet, {.yaw = on.yaw}}.toWorld(Pose{request.reference.position, request.reference.rotation});
    return {origin.position, origin.rotation, request.isMirrored};
}

ShotPlayer::ShotPlayer(PlayShot request, std::optional<ActorId> locked, const Tick& now)
    : m_request(std::move(request)), m_locked(locked), m_space(spaceOf(m_request, referenceBodyOf(m_request, now))),
      m_time(m_request.startTime), m_reported(m_time - 10 * timeEpsilon) {
    m_request.takeover.avoidsWalls = m_request.takeover.avoidsWalls && m_request.shot->walls.enabled;
    if (m_request.endsOnGameplay) {
        m_request.shot = m_request.withoutLastPose ? m_request.withoutLastPose : withoutItsLastPose(*m_request.shot);
    }
}

ShotPlayer::ShotPlayer(const BeginOverride& request) : m_request{nullptr, request.takeover}, m_view(request.view) {}

ShotPlayer::ShotPlayer(const PlayAutoView& request) : m_request{nullptr, request.takeover}, m_autoViewCamera(request) {}

void ShotPlayer::retime(double time, double playRate) {
    m_time = time;
    m_request.playRate = playRate;
}

void ShotPlayer::rebase(const Rebase& change) {
    const Pose origin = change.of(Pose{m_space.origin, m_space.rotation});
    m_space = {origin.position, origin.rotation, m_space.isMirrored};
    m_view.pose = change.of(m_view.pose);
    if (m_autoViewCamera) {
        m_autoViewCamera->turnBy(change.turn());
    }
    m_afterShots.pose = change.of(m_afterShots.pose);
    reveal(m_afterShots);
}

const Actor* ShotPlayer::actorIn(std::string_view role, const Tick& now) const {
    return actorFor(role, m_request, now.scene, m_locked);
}

Interval ShotPlayer::timesToFit() const {
    constexpr double beforeCut = 1e-4;
    const Shot& shot = *m_request.shot;
    const double end = m_hasEnteredBlock ? spanOf(shot, blockAt(shot, m_time)).to : durationOf(shot);
    return {m_time, end < durationOf(shot) ? std::max(end - beforeCut, m_time) : end};
}

ShotSolution ShotPlayer::previewAt(double time, const Tick& now) const {
    ShotMemory memory;
    ShotSolution solved = solve(time, memory, 0, now);
    solved.camera = withRequestedLookAt(solved.camera, solved.subject, now);
    return solved;
}

void ShotPlayer::mirrorAcross(const Vec3& point, double yaw, const Tick& now) {
    const Pose inPlane = ShotSpace{point, {.yaw = yaw}}.toLocal(Pose{m_space.origin, m_space.rotation});
    const Pose mirrored = ShotSpace{point, {.yaw = yaw}, true}.toWorld(inPlane);
    const Body on = referenceBodyOf(m_request, now).value_or(Body{});
    const Pose reference = ShotSpace{on.feet, {.yaw = on.yaw}}.toLocal(mirrored);
    m_request.reference.position = reference.position;
    m_request.reference.rotation = reference.rotation;
    m_request.isMirrored = !m_request.isMirrored;
    m_wasMirrored = true;
    m_space = {mirrored.position, mirrored.rotation, m_request.isMirrored};
    m_variant = m_variant == ShotVariant::Authored ? ShotVariant::Mirrored : m_variant;
}

void ShotPlayer::turnAboutSubject(double degrees) {
    const ShotVariant unturned = m_wasMirrored ? ShotVariant::Mirrored : ShotVariant::Authored;
    m_variant = degrees == 0 ? unturned : ShotVariant::Turned;
    m_turn = degrees;
}

void ShotPlayer::takeFallback() {
    m_variant = ShotVariant::Fallback;
}

std::uint32_t ShotPlayer::advance(const Tick& tick) {
    if (!hasKeys()) {
        return 0;
    }
    const double before = std::exchange(m_time, m_time + secondsOf(tick) * m_request.playRate);
    m_heldBack += (tick.realSeconds - secondsOf(tick)) * m_request.playRate;
    m_recovery.advance(secondsOf(tick));
    const Shot& shot = *m_request.shot;
    const bool cutsToGameplay = m_request.endsOnGameplay &&
                                shot.keys[shot.keys.size() - 2].interpolation == Interpolation::Hold &&
                                before + timeEpsilon < durationOf(shot) && m_time + timeEpsilon >= durationOf(shot);
    m_hasEnteredBlock = hasCamera() && &keys() == &shot && blockAt(shot, before) != blockAt(shot, m_time);
    const std::uint32_t cuts = hasCamera() ? cutsBetween(keys(), before, m_time) + (cutsToGameplay ? 1 : 0) : 0;
    if (cuts > 0) {
        m_limiter.registerCut();
    }
    return cuts;
}

void ShotPlayer::reportEvents(std::vector<ShotEvent>& events, const Tick& ahead, bool isShown) {
    const double upTo =
        hasKeys() ? std::min(m_time + secondsOf(ahead) * m_request.playRate, durationOf(*m_request.shot)) : 0;
    if (!hasKeys() || upTo <= m_reported) {
        return;
    }
    const auto first = std::ssize(events);
    reportMarkers(events, upTo, false);
    for (auto cut = isShown && hasCamera() ? nextCut(keys(), m_reported, upTo) : std::nullopt; cut;
         cut = nextCut(keys(), *cut, upTo)) {
        events.push_back({ShotMoment::Cut, takeover().handle, *cut, sourceAt(keys(), *cut).name});
    }
    sortFrom(events, first);
    m_reported = upTo;
}

void ShotPlayer::skip(std::vector<ShotEvent>& events) {
    m_request.takeover.blendOut = 0;
    if (hasKeys()) {
        const auto first = std::ssize(events);
        reportMarkers(events, durationOf(*m_request.shot), true);
        sortFrom(events, first);
    }
}

void ShotPlayer::reportMarkers(std::vector<ShotEvent>& events, double upTo, bool wasSkipped) const {
    for (const ShotMarker& marker : m_request.shot->markers) {
        if (marker.time > m_reported + timeEpsilon && marker.time <= upTo + timeEpsilon) {
            events.push_back({ShotMoment::Marker, takeover().handle, marker.time, marker.name, wasSkipped});
        }
    }
}

void ShotPlayer::stepBack() {
    constexpr double justBefore = 2e-5;
    m_time -= justBefore * m_request.playRate;
}

std::optional<double> ShotPlayer::timeLeft(double timeScale) const {
    if (!hasKeys() || m_request.holdsLastKey) {
        return std::nullopt;
    }
    const double left = durationOf(*m_request.shot) - m_time;
    const double speed = m_request.playRate * (m_request.clock == Clock::Game ? timeScale : 1);
    return speed > 0 ? std::optional(left / speed) : std::nullopt;
}

double ShotPlayer::timeScaleOver(const Tick& tick) const {
    if (!hasKeys() || !m_request.scalesTime || m_request.shot->timeScales.empty()) {
        return 1;
    }
    const double later = m_time + secondsOf(tick) * m_request.playRate;
    return later > m_time + timeEpsilon ? worldTimeBetween(*m_request.shot, m_time, later) / (later - m_time)
                                        : timeScaleAt(*m_request.shot, m_time);
}

void ShotPlayer::reveal(const CameraPose& onScreen) {
    m_memory = {};
    m_afterShots = onScreen;
    m_fault = ShotFault::None;
    m_recovery = {};
    m_limiter = {};
    m_ending = OrbitBlend();
    if (m_autoViewCamera) {
        m_autoViewCamera->reveal();
    }
}

CameraPose ShotPlayer::camera(const CameraPose& gameplay, const Tick& tick) {
    if (isOverride()) {
        const Pose& pose = m_view.pose;
        return {{pose.position, pose.rotation, realFieldOfView(pose.fieldOfView, tick.rig.aspectPolicy, tick.aspect())},
                m_view.focus,
                gameplay.arm};
    }
    if (!hasCamera()) {
        return gameplay;
    }
    CameraPose camera = m_autoViewCamera ? m_autoViewCamera->camera(tick, tick.seconds) : keyedCamera(tick);
    camera.arm = gameplay.arm;
    if (m_autoViewCamera) {
        m_subject = m_autoViewCamera->subject();
        return camera;
    }
    camera = withRequestedLookAt(camera, m_subject, tick);
    if (const std::optional<double> fraction = handedBack()) {
        const bool isOver = m_time + timeEpsilon >= durationOf(*m_request.shot);
        return isOver ? gameplay : m_ending.between(camera, gameplay, tick.player(), *fraction);
    }
    return camera;
}

std::optional<double> ShotPlayer::handedBack() const {
    const Shot& shot = *m_request.shot;
    const Segment last(shot, shot.keys.size() - 2);
    if (!m_request.endsOnGameplay || m_time <= last.from().time) {
        return std::nullopt;
    }
    // A block that plays another shot has no last segment of its own to give way.
    constexpr double handBackTime = 1;
    const bool endsOnAnotherShot = !shot.blocks.empty() && shot.blocks.back().linked;
    return endsOnAnotherShot ? smoothstep(std::max(durationOf(shot) - handBackTime, shot.blocks.back().time),
                                          durationOf(shot), m_time)
                             : last.fractionAt(m_time);
}

CameraPose ShotPlayer::withRequestedLookAt(CameraPose camera, std::optional<Vec3>& subject, const Tick& tick) const {
    if (const std::optional<Body> body =
            m_request.look ? bodyOf(tick.scene.findAnyone(m_request.look->actor), tick) : std::nullopt) {
        subject = body->framePoint() + axesOf({.yaw = body->yaw}).toWorld(m_request.look->offset);
        camera.pose = aimedAt(camera.pose, {*subject, Spot(0)}, tick.aspect()).pose;
        camera.focus = std::max(distance(*subject, camera.pose.position), nearPlane);
    }
    return camera;
}

ShotSolution ShotPlayer::solve(double time, ShotMemory& memory, double seconds, const Tick& tick) const {
    const auto findRole = [this, &tick](std::string_view role) { return bodyOf(actorIn(role, tick), tick); };
    const auto findBone = [this, &tick](std::string_view role, std::string_view bone) {
        const Actor* actor = actorIn(role, tick);
        return actor && actor->skeleton ? actor->skeleton->offsetOf(bone) : std::nullopt;
    };
    const AspectPolicy policy = aspectPolicyOf(keys(), tick.rig.aspectPolicy, tick.aspect());
    ShotSolution solved =
        solveShot(keys(), time, {findRole, m_space, tick.aspect(), policy, findBone}, memory, seconds);
    if (const Actor* watched = m_watched && !solved.subject ? tick.scene.findAnyone(*m_watched) : nullptr) {
        solved.subject = tick.scene.bodyOf(*watched, tick.time).framePoint();
    }
    if (m_turn != 0 && solved.subject) {
        Pose& pose = solved.camera.pose;
        pose.position -= *solved.subject;
        pose = ShotSpace{*solved.subject, {.yaw = m_turn}}.toWorld(pose);
    }
    return solved;
}

CameraPose ShotPlayer::keyedCamera(const Tick& tick) {
    if (const std::optional<Body> body =
            m_request.reference.follows ? referenceBodyOf(m_request, tick) : std::nullopt) {
        m_space = spaceOf(m_request, body);
    }
    const ShotSolution solved = solve(m_time, m_memory, secondsOf(tick), tick);
    const bool wasHeld = std::exchange(m_fault, solved.fault) != ShotFault::None;
    m_missingRole = solved.missingRole;
    if (m_fault != ShotFault::None) {
        return m_afterShots;
    }
    m_subject = solved.subject;
    const Vec3 subject = m_subject.value_or(tick.player());
    if (wasHeld) {
        m_recovery = Blend({framingOf(m_afterShots, subject), {}}, recoveryTime);
    }
    m_afterShots = m_recovery.towards(solved.camera, subject);
    if (const std::optional<double> maxRate = topTurnRate()) {
        m_afterShots = m_limiter.limit(m_afterShots, subject, *maxRate, tick.realSeconds);
    }
    return m_afterShots;
}

std::optional<double> ShotPlayer::topTurnRate() const {
    return hasKeys() && m_request.holdsTurnRate ? keys().topTurnRate : std::nullopt;
}

Vec2 ShotPlayer::shake() const {
    return !hasKeys() ? Vec2(0) : shakeAt(*m_request.shot, m_time, m_heldBack) * Vec2(m_request.isMirrored ? -1 : 1, 1);
}

ScreenCover ShotPlayer::screenCover(double aspect) const {
    return hasKeys() ? screenCoverAt(*m_request.shot, m_time, aspect) : ScreenCover{};
}

const ShotPlaying& ShotPlayer::playing() const {
    static constexpr ShotPlaying usual{};
    if (const Shot* shot = m_request.shot.get()) {
        return shot->playing;
    }
    return usual;
}

void ShotPlayer::describe(ShotReport& report) const {
    report.handle = takeover().handle;
    report.isOverride = isOverride();
    report.time = m_time;
    report.fault = m_fault;
    report.missingRole = m_missingRole;
    report.variant = m_variant;
    report.turn = m_turn;
}

} // namespace twoshot
