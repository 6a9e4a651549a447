#pragma once

#include "core/assets/asset.h"
#include "core/assets/audit_settings.h"

namespace twoshot {

/// The setting that a rule suspects, in whichever asset of that kind had the camera. It is the first that advice tries.
struct Remedy {
    AssetKind kind = AssetKind::LockOn;
    std::string_view pointer = {};
};

struct Finding {
    Rule rule = Rule::InsideGeometry;
    Severity severity = Severity::Warning;
    /// In the take's own time, and the moment within that at which it was worst.
    double from = 0;
    double to = 0;
    double worstAt = 0;
    Phrase cause = {};
    Remedy remedy = {};
};

using Findings = std::vector<Finding>;

} // namespace twoshot
