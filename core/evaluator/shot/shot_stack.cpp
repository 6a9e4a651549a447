#include "core/evaluator/shot/shot_stack.h"

#include "core/base/angles.h"

namespace twoshot {

double ShotStack::Handover::timeToTurn(const Rotation& from, const Rotation& to) const {
    // The ratio of a smoothstep's peak speed to its mean.
    constexpr double peak = 1.5;
    const double turn = std::hypot(wrapDegrees(to.yaw - from.yaw), to.pitch - from.pitch);
    return std::clamp(peak * turn / topTurnRate.value_or(HUGE_VAL), time, 2 * time);
}

std::optional<ShotStack::Handover> ShotStack::add(ShotPlayer player) {
    const Takeover takeover = player.takeover();
    if (m_count == m_players.size()) {
        if (takeover.priority < m_players.front()->takeover().priority) {
            return std::nullopt;
        }
        std::ranges::rotate(m_players, m_players.begin() + 1);
        --m_count;
    }
    std::size_t place = m_count++;
    for (; place > 0 && m_players[place - 1]->takeover().priority > takeover.priority; --place) {
        m_players[place] = std::move(m_players[place - 1]);
    }
    m_players[place] = std::move(player);
    return place + 1 == m_count ? std::optional(Handover{takeover.blendIn, takeover.blendClock, takeover.avoidsWalls,
                                                         takeover.probeRadius, m_players[place]->topTurnRate(),
                                                         m_players[place]->playing().curveIn})
                                : std::nullopt;
}

void ShotStack::moveOverride(const MoveOverride& request) {
    for (std::optional<ShotPlayer>& player : live()) {
        if (player->takeover().handle == request.handle) {
            player->moveTo(request.view);
        }
    }
}

bool ShotStack::retime(Handle action, ActorId actor, double time, double playRate) {
    for (std::optional<ShotPlayer>& player : live()) {
        if (player->hasKeys() && player->takeover().handle == action && player->takeover().source == actor) {
            player->retime(time, playRate);
            return true;
        }
    }
    return false;
}

std::optional<double> ShotStack::timeLeft(double timeScale) const {
    std::optional<double> soonest;
    for (const std::optional<ShotPlayer>& player : live()) {
        if (const std::optional<double> left = player->timeLeft(timeScale)) {
            soonest = std::min(*left, soonest.value_or(*left));
        }
    }
    return soonest;
}

bool ShotStack::anyHasLostSource(const StepScene& scene) const {
    return std::ranges::any_of(live(), [&](const auto& player) { return hasLostSource(player->takeover(), scene); });
}

std::uint32_t ShotStack::advance(const Tick& tick) {
    m_blend.advance(m_handover.clock == Clock::Game ? tick.seconds : tick.realSeconds);
    std::uint32_t cuts = 0;
    for (std::optional<ShotPlayer>& player : live()) {
        cuts = player->advance(tick);
    }
    if (cuts > 0) {
        m_blend = {};
    }
    return cuts;
}

void ShotStack::stepBack() {
    for (std::optional<ShotPlayer>& player : live()) {
        player->stepBack();
    }
}

void ShotStack::reportEvents(std::vector<ShotEvent>& events, const Tick& ahead) {
    for (std::optional<ShotPlayer>& player : live()) {
        player->reportEvents(events, ahead, &player == &live().back());
    }
}

void ShotStack::cutFrom(const CameraPose& onScreen) {
    m_blend = {};
    if (top()) {
        live().back()->reveal(onScreen);
    }
}

void ShotStack::blend(const Blend& blend, const Handover& handover, std::optional<ActorId> subject,
                      const ScreenCover& from) {
    m_blend = blend;
    m_handover = handover;
    m_blendSubject = subject;
    m_coverBeforeBlend = from;
}

ScreenCover ShotStack::screenCover(double aspect) const {
    const ScreenCover goal = top() ? top()->screenCover(aspect) : ScreenCover{};
    const double left = isBlending() ? m_blend.fractionLeft() : 0;
    return {lerp(goal.letterbox, m_coverBeforeBlend.letterbox, left), lerp(goal.fade, m_coverBeforeBlend.fade, left)};
}

CameraPose ShotStack::applyTo(const CameraPose& gameplay, const Tick& tick) {
    CameraPose camera = top() ? live().back()->camera(gameplay, tick) : gameplay;
    if (isBlending()) {
        m_blendPoint = pointOf(m_blendSubject, tick).value_or(m_blendPoint);
        camera = m_blend.towards(camera, m_blendPoint);
    }
    return camera;
}

ShotStack::Handover ShotStack::leaving() const {
    const Takeover& takeover = top()->takeover();
    return {takeover.blendOut,    takeover.blendClock,  takeover.avoidsWalls,
            takeover.probeRadius, top()->topTurnRate(), top()->playing().curveOut};
}

std::optional<ShotStack::Handover> ShotStack::avoidingWalls() const {
    if (top() && top()->hasCamera()) {
        return top()->takeover().avoidsWalls ? std::optional(leaving()) : std::nullopt;
    }
    return isBlending() && m_handover.avoidsWalls ? std::optional(m_handover) : std::nullopt;
}

void ShotStack::rebase(const Rebase& change) {
    for (std::optional<ShotPlayer>& player : live()) {
        player->rebase(change);
    }
    m_blend.turnBy(change.turn());
    m_blendPoint = change.of(m_blendPoint);
}

bool hasLostSource(const Takeover& takeover, const StepScene& scene) {
    return takeover.source && !scene.findAnyone(*takeover.source);
}

} // namespace twoshot
