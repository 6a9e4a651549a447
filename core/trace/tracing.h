#pragma once

#include "core/fight/take.h"
#include "core/trace/trace.h"

namespace twoshot {

/// Plays a take from end to end. Its fight's references must be the names of `assets`.
Trace traceOf(Take& take, NamedAssets assets);

} // namespace twoshot
