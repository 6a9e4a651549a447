#pragma once

#include "core/evaluator/rig/report.h"

namespace twoshot {

// The live table of which layer set which value.

/// Every tag that a rig's states require or block, in order of first mention.
std::vector<std::string> tagsOf(const Rig& rig);

/// The layers that are in force and the states that are not, lowest first.
std::vector<LayerReport> layerRowsOf(const RigReport& report);

/// Which of those rows had the last word on a value. Nothing when the base's stands.
std::optional<std::size_t> setterOf(std::span<const LayerReport> rows, Layered which);

/// A dash for a value that the rig's view has no use for.
std::string valueText(const LayeredValues& values, Layered which, const Rig& rig);

} // namespace twoshot
