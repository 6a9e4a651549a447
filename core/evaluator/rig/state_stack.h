#pragma once

#include "core/evaluator/rig/report.h"

#include <array>

namespace twoshot {

/// With more than this many pushed layers at once, the weakest is dropped.
constexpr std::size_t mostLayers = 16;
/// One more drops the oldest.
constexpr std::size_t mostTags = 255;

/// The player's tags, the rig's states that they switch on, and the layers that the game has pushed.
/// A copy allocates nothing.
class StateStack {
public:
    void makeRoom(std::size_t tags) { ownTags().reserve(tags); }
    void setTag(const Name& tag, bool isHeld);
    void setLockedOn(bool isLockedOn) { m_isLockedOn = isLockedOn; }
    void push(const PushLayer& request);
    template <class Condition>
    void endThose(Condition hasEnded) {
        for (Pushed& pushed : std::span(m_pushed.data(), m_count)) {
            pushed.isEnding = pushed.isEnding || hasEnded(pushed.request);
        }
    }

    template <class Condition>
    bool runsAny(Condition holds) const {
        return std::ranges::any_of(std::span(m_pushed.data(), m_count),
                                   [&](const Pushed& pushed) { return !pushed.isEnding && holds(pushed.request); });
    }

    void advance(const Rig& rig, double seconds);
    /// Puts each state at the end of its blend.
    void settle(const Rig& rig);

    LayeredValues over(const LayeredValues& base, const Rig& rig) const;
    void describe(RigReport& report, const Rig& rig) const;

private:
    struct Pushed {
        PushLayer request;
        double share = 0;
        bool isEnding = false;
    };

    std::vector<Name>& ownTags();
    bool has(const GameplayTag& wanted) const;
    bool applies(const RigState& state) const;
    template <class Visit>
    LayeredValues applyAll(LayeredValues values, const Rig& rig, Visit visit) const;

    /// Shared with copies until one of them changes it.
    std::shared_ptr<std::vector<Name>> m_tags;
    bool m_isLockedOn = false;
    /// How much of each row's blend has gone by.
    std::array<double, mostStates> m_shares{};
    /// Oldest first.
    std::array<Pushed, mostLayers> m_pushed;
    std::size_t m_count = 0;
};

} // namespace twoshot
