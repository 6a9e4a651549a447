#pragma once

#include "core/evaluator/blend.h"
#include "core/evaluator/shot/shot_player.h"

namespace twoshot {

/// With more than this many shots and overrides at once, the weakest ends.
constexpr std::size_t mostShotsAtOnce = 16;

/// The shots and overrides above the gameplay camera, and the blend onto whichever shows.
/// All keep time, shown or not. A copy allocates nothing.
class ShotStack {
public:
    /// How the camera passes to what is now on top, which may be the gameplay camera.
    struct Handover {
        double time;
        Clock clock;
        bool avoidsWalls;
        std::optional<double> probeRadius;
        /// That of the shot which comes or goes.
        std::optional<double> topTurnRate;

        /// The blend is stretched, to twice its time at most, if it would pass that rate.
        double timeToTurn(const Rotation& from, const Rotation& to) const;
    };

    // These give a handover when the top has changed.
    std::optional<Handover> add(ShotPlayer player);
    template <class Condition>
    std::optional<Handover> endThose(Condition hasEnded) {
        const std::optional<Handover> handover = top() && hasEnded(*top()) ? std::optional(leaving()) : std::nullopt;
        const auto gone = std::ranges::remove_if(live(), [&](const auto& player) { return hasEnded(*player); });
        std::ranges::fill(gone, std::nullopt);
        m_count -= gone.size();
        return handover;
    }
    void moveOverride(const MoveOverride& request);
    /// Tells whether that actor's shot in that paired action is still playing.
    bool retime(Handle action, ActorId actor, double time, double playRate);

    /// Null while the gameplay camera has the picture.
    const ShotPlayer* top() const { return m_count > 0 ? &*m_players[m_count - 1] : nullptr; }
    bool isBlending() const { return m_blend.isRunning(); }
    bool plays(Handle handle) const {
        return std::ranges::any_of(live(),
                                   [handle](const auto& player) { return player->takeover().handle == handle; });
    }
    /// The real seconds until the first of them runs out.
    std::optional<double> timeLeft(double timeScale) const;
    bool hasLostASource(const StepScene& scene) const;
    /// Only the shot that shows slows the world.
    double timeScaleOver(const Tick& tick) const { return top() ? top()->timeScaleOver(tick) : 1; }

    /// Gives the number of cuts in the picture.
    std::uint32_t advance(const Tick& tick);
    void stepBack();
    /// Goes straight to what is on top, after a handover from `onScreen`.
    void cutFrom(const CameraPose& onScreen);
    /// Then turns that cut into a blend round `subject`, who is the player if there is none.
    void blend(const Blend& blend, const Handover& handover, std::optional<ActorId> subject);
    CameraPose over(const CameraPose& gameplay, const Tick& tick);
    /// How the shot that shows, or is being left, took the camera, if it has Avoid Walls on.
    std::optional<Handover> avoidingWalls() const;
    void rebase(const Rebase& change);

private:
    std::span<std::optional<ShotPlayer>> live() { return {m_players.data(), m_count}; }
    std::span<const std::optional<ShotPlayer>> live() const { return {m_players.data(), m_count}; }
    Handover leaving() const;

    /// Weakest first.
    std::array<std::optional<ShotPlayer>, mostShotsAtOnce> m_players;
    std::size_t m_count = 0;

    Blend m_blend;
    Handover m_handover{};
    std::optional<ActorId> m_blendSubject;
    Vec3 m_blendPoint{0};
};

bool hasLostItsSource(const Takeover& takeover, const StepScene& scene);

} // namespace twoshot
