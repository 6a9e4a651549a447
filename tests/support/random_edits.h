#pragma once

#include "core/editing/settings/setting_edits.h"
#include "tests/support/geometry.h"

namespace twoshot::test {

/// Any edit that the panel or the timeline could ask for, with awkward values. It may be one that is refused.
Edit randomEdit(const Asset& asset, Dice& dice);

/// The asset after the first of those that is allowed and changes it.
Asset randomlyEdited(const Asset& asset, Dice& dice);

} // namespace twoshot::test
