#pragma once

#include "core/evaluator/types/preset.h"

#include <QString>

namespace twoshot {

enum class Compared : std::uint8_t { A, B, Split };

/// How the viewport compares two presets, or several shapes of screen.
struct Comparison {
    /// The path of preset B. The open preset's own path means its last saved version.
    QString presetB = {};
    Compared shown = Compared::A;
    /// Ignored while preset B is shown.
    bool showsSeveralAspects = false;
    /// A suggested preset that is in no file. It is used as preset B.
    Preset suggestion = {};
};

} // namespace twoshot
