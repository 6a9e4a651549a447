#pragma once

#include "core/editing/setting_edits.h"

namespace twoshot {

/// After an edit of one setting: whatever names a renamed actor or role follows it, and an event suits its new kind.
void mendFight(const Fight& before, Fight& after, const EditContext& context);

} // namespace twoshot
