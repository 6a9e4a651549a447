#include "core/evaluator/projection/shot_fault.h"

#include <array>

namespace twoshot {

Phrase phraseOf(ShotFault fault, std::string_view role) {
    constexpr std::array texts{
        Text{},
        uiText("ShotFault", "Nobody plays the role “%1”"),
        uiText("ShotFault", "Anchor At Screen needs a look-at aim on a different anchor"),
        uiText("ShotFault", "The anchors are too close together for these spots at this distance"),
        uiText("ShotFault", "The spots cannot be held without tilting past straight up or down"),
        uiText("ShotFault", "The camera stands on the anchor that it looks at"),
        uiText("ShotFault", "Whoever plays the role has no bone called “%1”"),
    };
    return {texts[static_cast<std::size_t>(fault)], {excerpt(role)}};
}

} // namespace twoshot
