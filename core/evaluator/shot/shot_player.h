#pragma once

#include "core/evaluator/blend.h"
#include "core/evaluator/frame.h"
#include "core/evaluator/rebase.h"
#include "core/evaluator/shot/auto_viewer.h"
#include "core/evaluator/shot/solving.h"
#include "core/evaluator/shot/turn_limiter.h"
#include "core/evaluator/step_scene.h"

namespace twoshot {

/// How long a camera that was held by a fault takes to rejoin its keys.
constexpr double recoveryTime = 0.25;

/// Who plays a role: the one it is bound to, the player, the actor of that name, or for `target` whoever was locked.
const Actor* actorFor(std::string_view role, const PlayShot& request, const StepScene& scene,
                      std::optional<ActorId> locked);
/// The key before the last holds to the end.
std::shared_ptr<const Shot> withoutItsLastPose(Shot shot);

ShotSpace spaceOf(const PlayShot& request, const std::optional<Body>& referenceActor);

/// One shot that is playing, with keys or without, or one override.
class ShotPlayer {
public:
    ShotPlayer(PlayShot request, std::optional<ActorId> locked, const Tick& now);
    explicit ShotPlayer(const BeginOverride& request);
    explicit ShotPlayer(const PlayAutoView& request);

    const Takeover& takeover() const { return m_request.takeover; }
    bool hasKeys() const { return m_request.shot != nullptr; }
    bool isAnOverride() const { return !hasKeys() && !m_autoViewer; }
    void moveTo(const WorldView& view) { m_view = view; }
    void retime(double time, double playRate);
    void rebase(const Rebase& change);

    // What chooseVariant tries, on copies, before the shot shows.

    const PlayShot& request() const { return m_request; }
    /// Whoever plays a role. It may be null.
    const Actor* actorIn(std::string_view role, const Tick& now) const;
    /// The camera at a time of the shot, if everyone stayed where they are.
    ShotSolution previewAt(double time, const Tick& now) const;
    /// Whom its placed keys are taken to be of, since they do not say.
    void watch(ActorId actor) { m_watched = actor; }
    /// In the upright plane through `point` that runs along `yaw`.
    void mirrorAcross(const Vec3& point, double yaw, const Tick& now);
    void turnAboutItsSubject(double degrees);
    void takeTheFallback();
    void keepTheGameplayCamera() { m_variant = ShotVariant::Gameplay; }
    /// False for one that leaves the picture to the gameplay camera.
    bool hasACamera() const { return m_variant != ShotVariant::Gameplay; }

    /// Gives the number of cuts that it passed.
    std::uint32_t advance(const Tick& tick);
    /// Goes a moment back, to where a shot that has run out was still moving.
    void stepBack();
    /// The real seconds until it runs out, if it will, while the game's clock runs at `timeScale`.
    std::optional<double> timeLeft(double timeScale) const;
    /// What its track asks of the world: the mean over the tick that is to come.
    double timeScaleOver(const Tick& tick) const;

    /// It is about to be shown. Its damping starts afresh, and a fault holds `onScreen`.
    void reveal(const CameraPose& onScreen);
    CameraPose camera(const CameraPose& gameplay, const Tick& tick);
    /// What the picture was last of.
    const std::optional<Vec3>& subject() const { return m_subject; }
    /// The two whom an auto view frames.
    std::optional<std::array<Body, 2>> pair() const { return m_autoViewer ? m_autoViewer->pair() : std::nullopt; }
    Vec2 shake() const;
    std::optional<double> topTurnRate() const;
    void describe(ShotReport& report) const;

private:
    double secondsOf(const Tick& tick) const {
        return m_request.clock == Clock::Game ? tick.hostSeconds : tick.realSeconds;
    }
    const Shot& keys() const { return m_variant == ShotVariant::Fallback ? *m_request.fallback : *m_request.shot; }
    ShotSolution solve(double time, ShotMemory& memory, double seconds, const Tick& tick) const;
    CameraPose keyedCamera(const Tick& tick);
    CameraPose lookingAsAsked(CameraPose camera, std::optional<Vec3>& subject, const Tick& tick) const;

    PlayShot m_request;
    WorldView m_view;
    std::optional<AutoViewer> m_autoViewer;
    std::optional<ActorId> m_locked;
    ShotSpace m_space;
    ShotVariant m_variant = ShotVariant::Authored;
    double m_turn = 0;
    std::optional<ActorId> m_watched;
    double m_time = 0;
    /// How far the shot would be ahead of that on real time.
    double m_heldBack = 0;

    ShotMemory m_memory;
    CameraPose m_keyed;
    std::optional<Vec3> m_subject;
    ShotFault m_fault = ShotFault::None;
    std::string_view m_missingRole;
    Blend m_recovery;
    TurnLimiter m_limiter;
    RoundBlend m_ending;
};

} // namespace twoshot
