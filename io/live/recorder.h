#pragma once

#include "core/assets/fight.h"
#include "io/live/messages.h"
#include "io/live/surveyed_walls.h"

#include <functional>
#include <map>

namespace twoshot {

/// Makes a fight of what a game reports: how everyone moved, the stick, the lock, the tags, the shots and other
/// requests, the hit-stops and the walls.
class Recorder {
public:
    /// It turns the game's name for an asset into a reference from the fight, which is empty for an unknown one.
    using Refer = std::function<std::string(const std::string& name)>;

    /// In seconds.
    static constexpr double longest = 600;

    explicit Recorder(Refer refer) : m_refer(std::move(refer)) {}

    void add(const live::Step& step);

    double duration() const { return m_fight.duration; }
    /// It is valid once its duration is above 0.
    Fight fight() const;

private:
    FightActor* actorFor(const live::SeenActor& seen, bool isThePlayer);
    void followActors(const live::Step& step, double time);
    void followLock(const live::Step& step, double time);
    void followPlayer(const live::Step& step, double time);
    void followTimeScale(const live::Step& step, double time);
    void followRequests(const live::Step& step, double time);
    /// Each puts the fight's names in place of the game's, and is false if the fight cannot hold the event.
    bool castActors(FightEvent& event) const;
    bool referToAssets(FightEvent& event) const;
    bool matchEnding(FightEvent& event);

    Refer m_refer;
    Fight m_fight{.duration = 0};
    std::optional<double> m_start;
    /// The row of each of the game's others, by their id.
    std::map<std::uint64_t, std::size_t> m_rows;
    std::string m_target;
    std::string m_preset;
    Vec2 m_look{0};
    std::vector<std::string> m_tags;
    std::uint64_t m_playersId = 0;
    /// In real seconds, when the last step ended.
    double m_realTime = 0;
    /// The event of the hit-stop or slow motion that is going on.
    std::optional<std::size_t> m_scaling;
    /// What ends each thing that has begun, by its name.
    std::map<std::string, EventKind> m_endings;
    SurveyedWalls m_walls;
};

} // namespace twoshot
