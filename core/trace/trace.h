#pragma once

#include "core/assets/references.h"
#include "core/evaluator/projection/view.h"
#include "core/model/placed_mesh.h"

namespace twoshot {

struct TracedActor {
    Vec3 position{0};
    double yaw = 0;
    double frameHeight = 0;
    bool lockable = true;
    /// The offsets of the actor's lock points, and of the trace's bones, which an actor may lack.
    std::vector<Vec3> lockPoints = {};
    std::vector<std::optional<Vec3>> bones = {};
};

struct TraceStep {
    /// What the editor showed.
    Pose camera = {};
    /// In the fight's order.
    std::vector<TracedActor> actors = {};
};

/// A fight with all that is needed to play it in a game, and the poses to expect.
struct Trace {
    double framesPerSecond = 60;
    double aspect = wideAspect;
    std::shared_ptr<const Fight> fight = {};
    NamedAssets assets = {};
    /// Those that the shots are anchored on.
    std::vector<std::string> bones = {};
    /// Step `i` ends at `i / framesPerSecond`.
    std::vector<TraceStep> steps = {};
    /// Of a level that is a model, the triangles that the camera came near.
    std::optional<PlacedMesh> level = {};
};

constexpr std::array<std::string_view, 1> traceFormat{"twoshot.trace"};
inline constexpr std::string_view traceSuffix = ".trace.json";

struct ParsedTrace {
    /// Present unless one of the issues is an error.
    std::optional<Trace> trace = {};
    Issues issues = {};
};

ParsedTrace parseTrace(std::string_view bytes);

} // namespace twoshot
