#include "core/base/noise.h"

#include "core/base/easing.h"

namespace twoshot {
namespace {

/// Peaks alternate in sign, so that the path never stalls, and differ in height, so that it never repeats.
double peak(std::int64_t index, std::uint32_t seed) {
    std::uint64_t bits = (static_cast<std::uint64_t>(index) + (std::uint64_t{seed} << 40U) + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 31U)) * 0xD6E8FEB86659FD93U;
    const double height = lerp(0.2, 1.0, static_cast<double>(bits >> 40U) / (1U << 24U));
    return index % 2 == 0 ? height : -height;
}

} // namespace

double noise(double phase, std::uint32_t seed) {
    // Each seed has its own phase offset.
    const double shifted = phase + 0.382 * seed;
    const double whole = std::floor(shifted);
    const auto index = static_cast<std::int64_t>(whole);
    return lerp(peak(index, seed), peak(index + 1, seed), smoothstep(shifted - whole));
}

} // namespace twoshot
