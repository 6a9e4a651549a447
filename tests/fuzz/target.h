#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace twoshot::test {

/// Each target defines this, and libFuzzer calls it with whatever it has thought of.
void fuzz(std::string_view bytes);

/// Aborts, which is how a target reports a broken promise.
inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "Broken: %s\n", promise);
        std::abort();
    }
}

} // namespace twoshot::test
