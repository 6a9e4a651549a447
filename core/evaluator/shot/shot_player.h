#pragma once

#include "core/evaluator/blending/blend.h"
#include "core/evaluator/projection/rebase.h"
#include "core/evaluator/shot/auto_view_camera.h"
#include "core/evaluator/shot/solving.h"
#include "core/evaluator/shot/turn_limiter.h"
#include "core/evaluator/types/frame.h"
#include "core/evaluator/types/tick.h"

namespace twoshot {

/// After a fault has frozen the camera, the seconds that it takes to rejoin its keys.
constexpr double recoveryTime = 0.25;

/// The actor for a role: its binding, else the player, else the actor of that name, else for `target` the locked actor.
const Actor* actorFor(std::string_view role, const PlayShot& request, const StepScene& scene,
                      std::optional<ActorId> locked);
/// A copy in which the last key repeats the one before it.
std::shared_ptr<const Shot> withoutItsLastPose(Shot shot);

ShotSpace spaceOf(const PlayShot& request, const std::optional<Body>& referenceActor);

/// One playing shot, Auto Cinematic View or override.
class ShotPlayer {
public:
    ShotPlayer(PlayShot request, std::optional<ActorId> locked, const Tick& now);
    explicit ShotPlayer(const BeginOverride& request);
    explicit ShotPlayer(const PlayAutoView& request);

    const Takeover& takeover() const { return m_request.takeover; }
    bool hasKeys() const { return m_request.shot != nullptr; }
    bool isOverride() const { return !hasKeys() && !m_autoViewCamera; }
    void moveTo(const WorldView& view) { m_view = view; }
    void retime(double time, double playRate);
    void rebase(const Rebase& change);

    // chooseVariant calls these on copies, before the shot or its next block is shown.

    const PlayShot& request() const { return m_request; }
    /// Whether the last tick passed a cut between blocks of the shot's own, and not of its fallback.
    bool hasEnteredBlock() const { return m_hasEnteredBlock; }
    /// The times that a variant is chosen for: the whole shot as it starts, and later the block that has cut in.
    Interval timesToFit() const;

    /// Whoever plays a role. It may be null.
    const Actor* actorIn(std::string_view role, const Tick& now) const;
    /// The camera at a time of the shot, if everyone stayed where they are.
    ShotSolution previewAt(double time, const Tick& now) const;
    /// Names the subject of placed keys, which have none of their own.
    void watch(ActorId actor) { m_watched = actor; }
    /// Mirrors the shot in the vertical plane through `point` that runs along `yaw`.
    void mirrorAcross(const Vec3& point, double yaw, const Tick& now);
    /// From how it is keyed, or mirrored.
    void turnAboutSubject(double degrees);
    void takeFallback();
    void keepGameplayCamera() { m_variant = ShotVariant::Gameplay; }
    /// False if the level left no room for the shot, so that the gameplay camera stays.
    bool hasCamera() const { return m_variant != ShotVariant::Gameplay; }

    /// Advances the shot's clock, and returns the number of cuts that it passed.
    std::uint32_t advance(const Tick& tick);
    /// Adds the markers that have not been reported, up to the end of `ahead`, and the cuts too if it `isShown`.
    void reportEvents(std::vector<ShotEvent>& events, const Tick& ahead, bool isShown);
    /// Reports the rest of its markers, and makes its end a cut.
    void skip(std::vector<ShotEvent>& events);
    /// Rewinds very slightly, so that the velocity of a shot that has just ended can be sampled.
    void stepBack();
    /// The real seconds until the shot ends, at the game's `timeScale`. Empty if it never will.
    std::optional<double> timeLeft(double timeScale) const;
    /// The mean of the shot's time-scale track over the coming tick.
    double timeScaleOver(const Tick& tick) const;

    /// Call when the shot becomes the visible one. Resets its damping. If it cannot be solved, it holds `onScreen`.
    void reveal(const CameraPose& onScreen);
    CameraPose camera(const CameraPose& gameplay, const Tick& tick);
    /// The point that the shot last looked at.
    const std::optional<Vec3>& subject() const { return m_subject; }
    /// The two actors of an Auto Cinematic View.
    std::optional<std::array<Body, 2>> pair() const {
        return m_autoViewCamera ? m_autoViewCamera->pair() : std::nullopt;
    }
    Vec2 shake() const;
    ScreenCover screenCover(double aspect) const;
    const ShotPlaying& playing() const;
    std::optional<double> topTurnRate() const;
    void describe(ShotReport& report) const;

private:
    double secondsOf(const Tick& tick) const {
        return m_request.clock == Clock::Game ? tick.hostSeconds : tick.realSeconds;
    }
    const Shot& keys() const { return m_variant == ShotVariant::Fallback ? *m_request.fallback : *m_request.shot; }

    void reportMarkers(std::vector<ShotEvent>& events, double upTo, bool wasSkipped) const;
    /// How far a shot that ends on the gameplay camera has gone over to it. Empty before it starts to.
    std::optional<double> handedBack() const;
    ShotSolution solve(double time, ShotMemory& memory, double seconds, const Tick& tick) const;
    CameraPose keyedCamera(const Tick& tick);
    CameraPose withRequestedLookAt(CameraPose camera, std::optional<Vec3>& subject, const Tick& tick) const;

    PlayShot m_request;
    WorldView m_view;
    std::optional<AutoViewCamera> m_autoViewCamera;
    std::optional<ActorId> m_locked;
    ShotSpace m_space;
    ShotVariant m_variant = ShotVariant::Authored;
    double m_turn = 0;
    bool m_wasMirrored = false;
    bool m_hasEnteredBlock = false;
    std::optional<ActorId> m_watched;
    double m_time = 0;
    /// Events have been reported up to this time of the shot. It may be ahead of `m_time`, by less than a tick.
    double m_reported = 0;
    /// The time that the shot has lost to the game's hit-stops and slow motion.
    double m_heldBack = 0;

    ShotMemory m_memory;
    CameraPose m_afterShots;
    std::optional<Vec3> m_subject;
    ShotFault m_fault = ShotFault::None;
    std::string_view m_missingRole;
    Blend m_recovery;
    TurnLimiter m_limiter;
    OrbitBlend m_ending;
};

} // namespace twoshot
