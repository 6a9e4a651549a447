#include "core/evaluator/lockon/markers.h"

#include "core/evaluator/lockon/target_choice.h"

namespace twoshot {

void updateMarkers(Frame& frame, const LockOnPreset& preset, const View& view, const Tick& now, double seconds) {
    const Markers& settings = preset.markers;
    const double fade = shareOf(seconds, settings.fadeTime);
    std::vector<Marker>& markers = frame.markers;

    // All fade, and those that are still wanted then win back twice as much.
    for (Marker& marker : markers) {
        marker.opacity -= fade;
    }
    const auto show = [&](const Mark& mark, bool isTarget) {
        auto marker = std::ranges::find_if(
            markers, [&](const Marker& other) { return other.mark == mark && other.isTarget == isTarget; });
        if (marker == markers.end()) {
            marker = markers.insert(marker, {.mark = mark, .isTarget = isTarget, .opacity = -fade});
        }
        marker->opacity = std::min(marker->opacity + 2 * fade, 1.0);
        marker->style = settings.style;
        marker->size = settings.size * (isTarget ? 1 : settings.candidateScale);
    };

    if (settings.enabled && !frame.showsShot) {
        const std::optional<Mark> target =
            frame.target ? std::optional(Mark{*frame.target, frame.targetPoint}) : std::nullopt;
        if (target) {
            show(*target, true);
        }
        if (settings.showsCandidates) {
            Candidates(preset.choice, frame.camera.pose, now).forEach([&](const Mark& mark, const Vec3&, double) {
                if (mark != target) {
                    show(mark, false);
                }
            });
        }
    }

    std::erase_if(markers,
                  [&](const Marker& marker) { return marker.opacity <= 0 || !now.scene.find(marker.mark.actor); });
    for (Marker& marker : markers) {
        marker.spot = view.spotOf(now.scene.pointOf(*now.scene.find(marker.mark.actor), marker.mark.point, now.time));
    }
}

} // namespace twoshot
