#pragma once

#include "core/assets/asset_text.h"

// A setup is the part of a fight that a game needs too: the rig, the preset, the volumes, and what each actor is to the
// camera. It is held as a fight in which nothing happens.
namespace twoshot {

std::string setupText(const Fight& fight);
ParsedAsset parseSetup(std::string_view bytes);

} // namespace twoshot
