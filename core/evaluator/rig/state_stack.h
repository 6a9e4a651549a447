#pragma once

#include "core/evaluator/types/rig_report.h"

#include <array>

namespace twoshot {

/// Pushing one more drops the layer with the lowest priority.
constexpr std::size_t maxLayers = 16;
/// Setting one more drops the oldest tag.
constexpr std::size_t maxTags = 255;

/// The player's tags, the rig states that they activate, and the layers that the game has pushed. Copying it allocates
/// nothing.
class StateStack {
public:
    void preallocate(std::size_t tags) { ownTags().reserve(tags); }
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

    RigValues applyTo(const RigValues& base, const Rig& rig) const;
    void describe(RigReport& report, const Rig& rig) const;

private:
    struct Pushed {
        PushLayer request;
        double fraction = 0;
        bool isEnding = false;
    };

    std::vector<Name>& ownTags();
    bool has(const GameplayTag& wanted) const;
    bool applies(const RigState& state) const;
    template <class Visit>
    RigValues applyAll(RigValues values, const Rig& rig, Visit visit) const;

    /// Copy on write.
    std::shared_ptr<std::vector<Name>> m_tags;
    bool m_isLockedOn = false;
    /// The progress of each state's blend, from 0 to 1.
    std::array<double, maxStates> m_fractions{};
    /// Oldest first.
    std::array<Pushed, maxLayers> m_pushed;
    std::size_t m_count = 0;
};

} // namespace twoshot
