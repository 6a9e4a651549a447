#pragma once

#include "core/base/text.h"

#include <cstdint>

namespace twoshot {

/// Why a composed key cannot be solved. The C interface gives these as numbers, so their order is fixed.
enum class ShotFault : std::uint8_t {
    None,
    MissingRole,
    NeedsAnotherAnchor,
    AnchorsTooClose,
    TooSteep,
    OnAnchor,
    MissingBone
};

/// `role` is the role or the bone that is missing.
Phrase phraseOf(ShotFault fault, std::string_view role);

} // namespace twoshot
