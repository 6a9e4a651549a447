#pragma once

#include "core/assets/fight.h"
#include "io/live/messages.h"

#include <functional>
#include <map>

namespace twoshot {

/// Makes a fight of what a game reports: how everyone moved, the stick, the lock and the player's tags.
class Recorder {
public:
    /// It turns the game's name for an asset into a reference from the fight, which is empty for an unknown one.
    using Refer = std::function<std::string(const std::string& name)>;

    /// In seconds.
    static constexpr double longest = 600;

    explicit Recorder(Refer refer) : m_refer(std::move(refer)) {}

    /// A step in which the world stood still adds nothing.
    void add(const live::Step& step);

    /// It is valid once its duration is above 0.
    const Fight& fight() const { return m_fight; }

private:
    FightActor* actorFor(const live::SeenActor& seen, bool isThePlayer);
    void followActors(const live::Step& step, double time);
    void followLock(const live::Step& step, double time);
    void followPlayer(const live::Step& step, double time);

    Refer m_refer;
    Fight m_fight{.duration = 0};
    std::optional<double> m_start;
    /// The row of each of the game's others, by their id.
    std::map<std::uint64_t, std::size_t> m_rows;
    std::string m_target;
    std::string m_preset;
    Vec2 m_look{0};
    std::vector<std::string> m_tags;
};

} // namespace twoshot
