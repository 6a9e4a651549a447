#pragma once

#include "core/evaluator/stack/camera_stack.h"

namespace twoshot {

/// One more request drops the one with the lowest priority, and of those the oldest.
constexpr std::size_t maxViewRequests = 64;

/// A request for a view, from a volume or from gameplay.
struct ViewRequest {
    ViewSource source = ViewSource::Gameplay;
    /// For a volume, the handle is the volume's id. The duration counts down.
    ShowView request;
};

/// What the ViewDirector keeps between ticks.
struct ViewDirectorState {
    /// Indexed by RigSlot. The last is filled only when a request has replaced the host's default rig.
    std::array<LoadedRig, 3> slots;
    /// Oldest first.
    std::vector<ViewRequest> requests;
    std::optional<ActorId> softPick;
    double stillFor = 0;
    /// Until a frame has been shown, every view cuts in.
    bool hasShownFrame = false;
};

/// Picks the active view by priority, the soft-follow target and the idle behaviour, and tells the camera stack. One is
/// made for each moment, and refers to all that it is given.
class ViewDirector {
public:
    ViewDirector(ViewDirectorState& memory, CameraStack& stack, const LoadedRig& hostRig, const Tick& now)
        : m_memory(memory), m_stack(stack), m_defaultRig(hostRig), m_now(now) {}

    void operator()(const SetRig& request);
    void operator()(const ShowView& request);
    void operator()(const PickSoftTarget& request) { m_memory.softPick = request.target; }
    void end(Handle handle);

    /// Call after each tick. Updates the volumes, expires timed requests, and activates the view with the highest
    /// priority.
    void update(double seconds);
    /// `choice` is the active preset's.
    void pickSoftTarget(const TargetChoice& choice);
    void watchForIdling(const Tick& tick);

private:
    void updateVolumeRequests();
    bool staysOn(const LoadedRig& base) const;
    void showTop();

    ViewDirectorState& m_memory;
    CameraStack& m_stack;
    const LoadedRig& m_defaultRig;
    const Tick& m_now;
};

} // namespace twoshot
