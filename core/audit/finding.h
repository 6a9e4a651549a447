#pragma once

#include "core/assets/asset.h"
#include "core/assets/audit_settings.h"

namespace twoshot {

/// The setting to try, in whichever asset of that kind had the camera.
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
