#pragma once

#include "core/fight/figures/posed_actor.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

/// A staging's actors at one time of the fight, with their presets, bones and lock points. It refers to the staging.
class StagedActors {
public:
    StagedActors(const Staging& staging, double time);
    StagedActors(const StagedActors&) = delete;
    StagedActors& operator=(const StagedActors&) = delete;

    const Actor& player() const { return m_player; }
    /// In the fight's order.
    std::span<const Actor> others() const { return m_others; }

private:
    std::vector<PosedActor> m_characters;
    std::vector<std::vector<ActorPoint>> m_lockPoints;
    Actor m_player;
    std::vector<Actor> m_others;
};

} // namespace twoshot
