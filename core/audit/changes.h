#pragma once

#include "core/audit/finding.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

// The changes of one setting that may help a finding, and whether one does.

struct Change {
    /// The preset or the rig that is changed. Null stands for the default rig.
    std::shared_ptr<const void> original;
    std::string_view pointer;
    Json value;
    /// A valid copy with that value.
    std::shared_ptr<const Asset> changed;

    bool operator==(const Change& other) const {
        return original == other.original && pointer == other.pointer && value == other.value;
    }
};

/// The changes that are worth trying, the likeliest first, in the preset and the rig that had the camera at the time.
/// There are none for a finding in a shot.
std::vector<Change> changesFor(const Finding& finding, const Staging& staging);

Staging withChange(Staging staging, const Change& change);

/// Whether a change has at least halved a finding, and left no more errors in the fight than there were.
bool isHelped(const Finding& finding, const Findings& before, const Findings& after);

} // namespace twoshot
