#pragma once

#include "core/evaluator/layers.h"

namespace twoshot {

/// One more ends the weakest, and of those the oldest.
constexpr std::size_t mostViewRequests = 64;

/// A volume or a request that asks for a view.
struct ViewClaim {
    ViewSource source = ViewSource::Gameplay;
    /// Its handle is the volume's id for a volume, and its duration what is left of it.
    ShowView request;
};

/// What the director remembers.
struct DirectorMemory {
    /// By RigSlot. The last is only what a request has put in place of the host's own default.
    std::array<LoadedRig, 3> slots;
    /// Oldest first.
    std::vector<ViewClaim> claims;
    std::optional<ActorId> softPick;
    double stillFor = 0;
    /// Until a frame has been shown, every view cuts in.
    bool hasShownAFrame = false;
};

/// Decides which view shows, whom it follows softly and when it idles, at one moment, and tells the layers.
class Director {
public:
    Director(DirectorMemory& memory, Layers& layers, const LoadedRig& hostsRig, const Tick& now)
        : m_memory(memory), m_layers(layers), m_defaultRig(hostsRig), m_now(now) {}

    void operator()(const SetRig& request);
    void operator()(const ShowView& request);
    void operator()(const PickSoftTarget& request) { m_memory.softPick = request.target; }
    void end(Handle handle);

    /// Shows whatever is on top, after volumes have been entered or left and `seconds` of requests have run out.
    void review(double seconds);
    /// `choice` is that of the preset in force.
    void pickSoftTarget(const TargetChoice& choice);
    void watchForIdling(const Tick& tick);

private:
    void claimVolumes();
    bool staysOn(const LoadedRig& base) const;
    void showTheTop();

    DirectorMemory& m_memory;
    Layers& m_layers;
    const LoadedRig& m_defaultRig;
    const Tick& m_now;
};

} // namespace twoshot
