#pragma once

#include "core/capi/twoshot.h"
#include "io/godot/variant.h"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace twoshot::godot {

class Call;

/// What stands behind a TwoshotRuntime object: one camera, and the parts of a game's frame that a script cannot do
/// through the C interface. The methods that take a call work in Godot's axes and metres.
class Runtime {
public:
    /// All cameras share the library, so that a reload or Live Tune reaches each.
    explicit Runtime(std::shared_ptr<TwoshotLibrary> library) : m_library(std::move(library)) {}

    TwoshotLibrary* library() const { return m_library.get(); }
    TwoshotCamera* camera() const { return m_camera.get(); }
    const TwoshotFrame& frame() const { return m_frame; }

    /// Name and bytes.
    Variant loadAsset(Call& call) const;

    /// For the next step, the player first: id, name, feet, forward, height, radius and frame height in a Vector3,
    /// whether lockable, reach, weight, preset and its priority.
    Variant addActor(Call& call);
    /// For the last actor, lock points before bones: whether it is a bone, its name and its place.
    Variant addPoint(Call& call);
    /// Seconds, a dictionary of TwoshotInput's members, the TwoshotLevel to sweep and the TwoshotFrame to fill in.
    /// It gives why it was refused or whom it left out, which is mostly empty.
    Variant step(Call& call);

    /// Each takes a number, under which a copy of the camera is kept, for rollback.
    Variant keepMoment(Call& call);
    Variant returnToMoment(Call& call);

    /// Name and bytes.
    Variant loadTrace(Call& call);
    /// The TwoshotFrame to fill in. It gives false after the last step.
    Variant stepTrace(Call& call);
    /// The position, rotation and vertical angle that are drawn. It gives the report so far.
    Variant compareTrace(Call& call);

    /// The reason for the last refusal, until it has been asked for.
    std::string error;
    /// Live Tune's, in a build that has it.
    std::function<void(const TwoshotInput& input, double seconds)> afterStep;

private:
    struct ActorParts {
        std::string name;
        std::deque<std::string> pointNames;
        std::vector<TwoshotLockPoint> points;
    };

    struct OwnedCamera : std::unique_ptr<TwoshotCamera, void (*)(TwoshotCamera*)> {
        OwnedCamera() : unique_ptr(twoshot_camera_create(), twoshot_camera_destroy) {}
    };

    void show(Variant frame) const;

    std::shared_ptr<TwoshotLibrary> m_library;
    OwnedCamera m_camera;
    std::map<std::int64_t, OwnedCamera> m_moments;
    std::unique_ptr<TwoshotTrace, void (*)(TwoshotTrace*)> m_trace{nullptr, twoshot_trace_destroy};
    TwoshotFrame m_frame = twoshot_default_frame();
    double m_aspect = 1;
    std::vector<TwoshotActor> m_actors;
    /// It never shrinks, so that a frame seldom allocates.
    std::deque<ActorParts> m_parts;
};

/// Takes the port. In a build for release it does nothing, and gives false.
Variant startLiveTune(Call& call);

} // namespace twoshot::godot
