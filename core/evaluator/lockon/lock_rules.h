#pragma once

#include "core/evaluator/layers.h"
#include "core/evaluator/lockon/ladder.h"

namespace twoshot {

/// What the rules remember.
struct LockMemory {
    Ladder ladder;
    std::optional<ActorId> preferred;
    double unseenFor = 0;
};

/// Decides who is locked and under which preset, at one moment, and tells the layers.
/// What happens is added to the frame's events.
class LockRules {
public:
    LockRules(LockMemory& memory, Layers& layers, Frame& frame, const Tick& now)
        : m_memory(memory), m_layers(layers), m_frame(frame), m_now(now) {}

    void operator()(ToggleLock request);
    void operator()(const LockOn& request);
    void operator()(CycleTarget request);
    void operator()(LetGo request);
    void operator()(const PreferTarget& request) { m_memory.preferred = request.target; }
    void operator()(const FrameTogether& request);
    void operator()(Fell request);
    void operator()(const PushPreset& request);
    void operator()(const PopPreset& request);

    /// After `seconds` of motion: a target who has been hidden or too far away, and volumes entered or left.
    void review(double seconds);

    /// Ends whatever hangs on one who has left the scene, and a lock on one who can no longer be locked.
    void dropAbsentTarget();

private:
    const Lock* lock() const;
    const LockOnPreset& presetInForce() const { return m_memory.ladder.top().settings(); }
    void take(const Mark& target);
    void end(LockMoment moment);
    void claimFor(const Actor* target);
    void followLadder();
    void announce(LockMoment moment);

    LockMemory& m_memory;
    Layers& m_layers;
    Frame& m_frame;
    const Tick& m_now;
};

} // namespace twoshot
