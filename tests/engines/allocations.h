#pragma once

#include <cstddef>

namespace twoshot::test {

/// How often this thread has called `new`, in this program or any library of it.
extern thread_local std::size_t allocations;

} // namespace twoshot::test
