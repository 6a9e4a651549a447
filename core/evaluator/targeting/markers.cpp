#include "core/evaluator/targeting/markers.h"

#include "core/evaluator/targeting/candidates.h"

namespace twoshot {

void updateMarkers(Frame& frame, const LockOnPreset& preset, const View& view, const Tick& now, double seconds) {
    const Markers& settings = preset.markers;
    const double fade = fractionOf(seconds, settings.fadeTime);
    std::vector<Marker>& markers = frame.markers;

    // Fade every marker out, then fade the wanted ones in by twice as much.
    for (Marker& marker : markers) {
        marker.opacity -= fade;
    }
    const auto show = [&](const TargetRef& target, bool isTarget) {
        auto marker = std::ranges::find_if(
            markers, [&](const Marker& other) { return other.target == target && other.isTarget == isTarget; });
        if (marker == markers.end()) {
            marker = markers.insert(marker, {.target = target, .isTarget = isTarget, .opacity = -fade});
        }
        marker->opacity = std::min(marker->opacity + 2 * fade, 1.0);
        marker->style = settings.style;
        marker->size = settings.size * (isTarget ? 1 : settings.candidateScale);
    };

    if (settings.enabled && !frame.showsShot) {
        const std::optional<TargetRef> target =
            frame.target ? std::optional(TargetRef{*frame.target, frame.targetPoint}) : std::nullopt;
        if (target) {
            show(*target, true);
        }
        if (settings.showsCandidates) {
            Candidates(preset.choice, frame.camera.pose, now)
                .forEach([&](const TargetRef& candidate, const Vec3&, double) {
                    if (candidate != target) {
                        show(candidate, false);
                    }
                });
        }
    }

    std::erase_if(markers,
                  [&](const Marker& marker) { return marker.opacity <= 0 || !now.scene.find(marker.target.actor); });
    for (Marker& marker : markers) {
        marker.spot =
            view.spotOf(now.scene.pointOf(*now.scene.find(marker.target.actor), marker.target.point, now.time));
    }
}

} // namespace twoshot
