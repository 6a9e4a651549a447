#pragma once

#include "core/evaluator/blending/blend.h"
#include "core/evaluator/shot/shot_player.h"

namespace twoshot {

/// Starting one more shot or override ends the one with the lowest priority.
constexpr std::size_t maxShotsAtOnce = 16;

/// The priority stack of shots and overrides above the gameplay camera, and the blend onto the top one. All of their
/// clocks run, visible or not. Copying it allocates nothing.
class ShotStack {
public:
    /// The blend settings for a change of the top entry, or a return to the gameplay camera.
    struct Handover {
        double time;
        Clock clock;
        bool avoidsWalls;
        std::optional<double> probeRadius;
        /// The Top Turn Rate of the shot that is starting or ending.
        std::optional<double> topTurnRate;
        Ease curve;

        /// The blend's duration, stretched up to twice `time` to stay within that rate.
        double timeToTurn(const Rotation& from, const Rotation& to) const;
    };

    // These return a Handover if the top entry has changed.
    std::optional<Handover> add(ShotPlayer player);
    template <class Condition>
    std::optional<Handover> endThose(Condition hasEnded) {
        const std::optional<Handover> handover = top() && hasEnded(*top()) ? std::optional(leaving()) : std::nullopt;
        const auto gone = std::ranges::remove_if(live(), [&](const auto& player) { return hasEnded(*player); });
        std::ranges::fill(gone, std::nullopt);
        m_count -= gone.size();
        return handover;
    }
    /// Readies those that are about to be ended for a skip.
    template <class Condition>
    void skipThose(Condition isSkipped, std::vector<ShotEvent>& events) {
        for (std::optional<ShotPlayer>& player : live()) {
            if (isSkipped(*player)) {
                player->skip(events);
            }
        }
    }
    void moveOverride(const MoveOverride& request);
    /// Sets the clock of an actor's shot in a paired action. Returns whether that shot is playing.
    bool retime(Handle action, ActorId actor, double time, double playRate);

    /// Null when the gameplay camera is on screen.
    const ShotPlayer* top() const { return m_count > 0 ? &*m_players[m_count - 1] : nullptr; }
    /// For another variant of the same shot.
    void replaceTop(ShotPlayer variant) { live().back() = std::move(variant); }
    bool isBlending() const { return m_blend.isRunning(); }
    bool plays(Handle handle) const {
        return std::ranges::any_of(live(),
                                   [handle](const auto& player) { return player->takeover().handle == handle; });
    }
    /// The real seconds until the first of them runs out.
    std::optional<double> timeLeft(double timeScale) const;
    bool anyHasLostSource(const StepScene& scene) const;
    /// Only the visible shot slows the world.
    double timeScaleOver(const Tick& tick) const { return top() ? top()->timeScaleOver(tick) : 1; }

    /// Advances every clock, and returns the number of cuts in the visible shot.
    std::uint32_t advance(const Tick& tick);
    void stepBack();
    /// Adds what each shot has passed since it was last asked, up to the end of `ahead`.
    void reportEvents(std::vector<ShotEvent>& events, const Tick& ahead);
    /// Cuts to the top entry. `onScreen` is the camera before the cut.
    void cutFrom(const CameraPose& onScreen);
    /// Turns that cut into a blend round `subject`, or round the player if that is empty.
    void blend(const Blend& blend, const Handover& handover, std::optional<ActorId> subject, const ScreenCover& from);
    ScreenCover screenCover(double aspect) const;
    CameraPose applyTo(const CameraPose& gameplay, const Tick& tick);
    /// The settings of the shot that is visible or blending out, if it has Avoid Walls on.
    std::optional<Handover> avoidingWalls() const;
    void rebase(const Rebase& change);

private:
    std::span<std::optional<ShotPlayer>> live() { return {m_players.data(), m_count}; }
    std::span<const std::optional<ShotPlayer>> live() const { return {m_players.data(), m_count}; }
    Handover leaving() const;

    /// Lowest priority first.
    std::array<std::optional<ShotPlayer>, maxShotsAtOnce> m_players;
    std::size_t m_count = 0;

    Blend m_blend;
    Handover m_handover{};
    std::optional<ActorId> m_blendSubject;
    Vec3 m_blendPoint{0};
    ScreenCover m_coverBeforeBlend;
};

bool hasLostSource(const Takeover& takeover, const StepScene& scene);

} // namespace twoshot
