#include "io/project/clip_following.h"

#include "core/editing/shot/clip_pins.h"
#include "io/project/play_check.h"
#include "io/project/staging.h"

namespace twoshot {

FollowedLibrary withMarkersAtTheirClips(const Project& project, const Library& library, const FindModel& find) {
    FollowedLibrary followed{library};
    for (const auto& [path, asset] : library) {
        const Shot* shot = std::get_if<Shot>(asset.get());
        if (!shot || !followsAnyClip(*shot)) {
            continue;
        }
        const QString stage = bestStageFor(library, path);
        ShotEdit edit = followClips(*shot, stagingWithModels(project, library, path, stage, find));
        if (stage.isEmpty()) {
            // Its fight may only be unread, as when a command is given the shot alone.
            const bool isNew = std::ranges::any_of(
                shot->markers, [](const ShotMarker& marker) { return followsClip(marker) && !marker.clipTime; });
            constexpr Text advice = uiText(
                "Keys",
                "A marker can follow a clip only once a fight plays this shot; click Play It Here, under In The Fight");
            edit.remark = isNew ? std::optional(Phrase{advice}) : std::nullopt;
        }
        if (edit.remark) {
            followed.problems.push_back({path, {Severity::Warning, "/markers", *edit.remark}});
        }
        if (edit.shot != *shot) {
            followed.library[path] = std::make_shared<Asset>(std::move(edit.shot));
        }
    }
    return followed;
}

} // namespace twoshot
