#pragma once

#include "core/fight/take.h"

namespace twoshot {

struct BakedKey {
    double time;
    Pose pose;
};

/// A key on every frame and one at the very end. Each cut gets a key on either side, an instant apart, so that a
/// player who interpolates at a higher rate shows nothing in between. The times stay distinct as 32-bit floats.
std::vector<BakedKey> bake(Take& take);

} // namespace twoshot
