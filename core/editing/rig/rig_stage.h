#pragma once

#include "core/evaluator/types/body.h"
#include "core/evaluator/types/rig_report.h"
#include "core/fight/preview/scenery.h"

namespace twoshot {

// A rig's own parts on the stage, and the handles that edit them.

/// The evaluator's latest report on the rig, and the player.
struct RigScene {
    RigReport report;
    Body player;
};

enum class RigPart : std::uint8_t { Camera, LowPivot, HighPivot, Ceiling, Floor, Target, RailPoint };

struct RigHandle {
    RigPart part;
    Vec3 position;
    /// For a rail's point, its row.
    std::size_t index = 0;

    bool isSameAs(const RigHandle& other) const { return part == other.part && index == other.index; }
};

constexpr std::string_view railPointsPointer = "/rail/points";

std::vector<RigHandle> handlesOf(const Rig& rig, const RigScene& scene);
/// The row of a state that replaces what the camera's handle sets, so that a drag would show nothing.
std::optional<std::size_t> stateOverrulingCamera(const Rig& rig, const RigReport& report);

/// The rig after a handle has been dragged by `travel`. Values are rounded, and stop at their limits.
Rig withHandleMoved(Rig rig, const RigHandle& handle, const Vec3& travel, const RigScene& scene);

struct RigDrawing {
    /// The arm in use, the rail, or the line of sight.
    std::vector<Edge> solid;
    /// What the arm would be without walls and limits; height limits, zoom levels and how far it may pan.
    std::vector<Edge> faint;
    std::vector<Edge> probe;
    bool probeTouches = false;
};

RigDrawing drawingOf(const Rig& rig, const RigScene& scene);

/// The place on the rail that is seen nearest to a spot, and how far off that is in picture widths.
std::pair<double, double> railPlaceSeenAt(const RailView& view, const View& stage, const Spot& spot);
/// Returns the new point's row too.
std::pair<Rig, std::size_t> withRailPointAt(Rig rig, double place);

} // namespace twoshot
