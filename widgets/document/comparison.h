#pragma once

#include "core/evaluator/preset.h"

#include <QString>

namespace twoshot {

enum class Compared : std::uint8_t { A, B, Split };

/// How the viewport compares two presets, or several shapes of screen.
struct Comparison {
    /// The path of preset B. The open preset's own path means that preset as it was last saved.
    QString rival = {};
    Compared shown = Compared::A;
    /// It gives way to a rival that is shown.
    bool showsSeveralAspects = false;
    /// A preset that is in no file. It takes the rival's place.
    Preset suggestion = {};
};

} // namespace twoshot
