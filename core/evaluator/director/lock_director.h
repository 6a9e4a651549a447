#pragma once

#include "core/evaluator/stack/camera_stack.h"
#include "core/evaluator/targeting/priority_stack.h"

namespace twoshot {

/// What the LockDirector keeps between ticks.
struct LockDirectorState {
    PriorityStack presets;
    std::optional<ActorId> preferred;
    double unseenFor = 0;
};

/// Decides when a lock starts, switches and ends, and which preset it uses, and tells the camera stack. Candidates
/// picks the target. Events are added to the frame. One is made for each moment, and refers to all that it is given.
class LockDirector {
public:
    LockDirector(LockDirectorState& memory, CameraStack& stack, Frame& frame, const Tick& now)
        : m_memory(memory), m_stack(stack), m_frame(frame), m_now(now) {}

    void operator()(ToggleLock request);
    void operator()(const LockOn& request);
    void operator()(CycleTarget request);
    void operator()(LetGo request);
    void operator()(const PreferTarget& request) { m_memory.preferred = request.target; }
    void operator()(const FrameTogether& request);
    void operator()(Defeated request);
    void operator()(const PushPreset& request);
    void operator()(const PopPreset& request);

    /// Call after each tick. Updates the volumes' preset requests, and breaks a lock whose target is hidden or too far
    /// away.
    void update(double seconds);

    /// Ends a lock or a conversation whose actor has left the scene, and a lock whose target is no longer lockable.
    void dropAbsentTarget();

private:
    const Lock* lock() const;
    const LockOnPreset& activePreset() const { return m_memory.presets.top().settings(); }
    void lockOnto(const TargetRef& target);
    void end(LockMoment moment);
    void requestPresetOf(const Actor* target);
    void applyTopPreset();
    void announce(LockMoment moment);

    LockDirectorState& m_memory;
    CameraStack& m_stack;
    Frame& m_frame;
    const Tick& m_now;
};

} // namespace twoshot
