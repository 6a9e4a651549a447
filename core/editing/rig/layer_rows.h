#pragma once

#include "core/evaluator/types/rig_report.h"

namespace twoshot {

// The live table of which layer set which value.

/// Every tag that a rig's states require or block, in order of first mention.
std::vector<std::string> tagsOf(const Rig& rig);

/// The layers that are in force and the states that are not, lowest first.
std::vector<LayerReport> layerRowsOf(const RigReport& report);

/// The last of those rows to change a value. Empty if none does.
std::optional<std::size_t> setterOf(std::span<const LayerReport> rows, Layered which);

/// A dash for a value that the rig's view has no use for.
std::string valueText(const RigValues& values, Layered which, const Rig& rig);

} // namespace twoshot
