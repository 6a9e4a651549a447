#pragma once

#include <cstdint>

namespace twoshot {

/// Past the cap, either an allocation throws, or the process ends with "bad_alloc" on standard error.
/// Nor does a crash leave a dump, or wait behind a dialog.
void capMemory(std::uint64_t bytes);

} // namespace twoshot
