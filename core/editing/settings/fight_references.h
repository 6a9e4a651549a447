#pragma once

#include "core/editing/settings/setting_edits.h"

namespace twoshot {

/// After an edit of one setting: updates the references to a renamed actor or role, and adapts an event to its new
/// kind.
void updateFightReferences(const Fight& before, Fight& after, const EditContext& context);

} // namespace twoshot
