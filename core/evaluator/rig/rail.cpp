#include "core/evaluator/rig/rail.h"

#include "core/base/easing.h"

#include <utility>

namespace twoshot {
namespace {

/// The tangent of a centripetal Catmull-Rom spline, which makes no loop or cusp where points crowd together.
Vec3 velocityAt(const Vec3& before, const Vec3& point, const Vec3& after) {
    const double first = std::sqrt(distance(before, point));
    const double second = std::sqrt(distance(point, after));
    if (first <= timeEpsilon || second <= timeEpsilon) {
        return (after - before) / std::max(first + second, timeEpsilon);
    }
    return (point - before) / first + (after - point) / second - (after - before) / (first + second);
}

} // namespace

Rail::Rail(const RailView& view)
    : m_view(view), m_samples((view.points.size() - (view.closed ? 0 : 1)) * samplesPerSpan) {
    m_lengths[0] = 0;
    Vec3 last = curveAt(0);
    for (std::size_t i = 1; i <= m_samples; ++i) {
        const Vec3 next = curveAt(static_cast<double>(i) / samplesPerSpan);
        m_lengths[i] = m_lengths[i - 1] + distance(std::exchange(last, next), next);
    }
}

Vec3 Rail::directionAt(double place) const {
    const Vec3 way = pointAt(place + 1) - pointAt(place - 1);
    return glm::length(way) > timeEpsilon ? normalize(way) : Vec3(1, 0, 0);
}

double Rail::placeNearest(const Vec3& point) const {
    const auto awayAt = [&](double sample) { return distance(curveAt(sample / samplesPerSpan), point); };
    const auto last = static_cast<double>(m_samples);
    double nearest = 0;
    double least = HUGE_VAL;
    for (std::size_t i = 0; i <= m_samples; ++i) {
        if (const double away = awayAt(static_cast<double>(i)); away < least) {
            least = away;
            nearest = static_cast<double>(i);
        }
    }

    constexpr int narrowings = 40;
    double low = m_view.closed ? nearest - 1 : std::max(nearest - 1, 0.0);
    double high = m_view.closed ? nearest + 1 : std::min(nearest + 1, last);
    for (int i = 0; i < narrowings; ++i) {
        const double third = (high - low) / 3;
        if (awayAt(low + third) < awayAt(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    const double sample = m_view.closed ? std::fmod(low + last, last) : low;
    const std::size_t before = std::min(static_cast<std::size_t>(sample), m_samples - 1);
    return lerp(m_lengths[before], m_lengths[before + 1], sample - static_cast<double>(before));
}

std::size_t Rail::pointBefore(double place) const {
    return std::min(static_cast<std::size_t>(stationOf(place)), m_samples / samplesPerSpan - 1);
}

double Rail::placeLike(double place, double near) const {
    return m_view.closed && length() > timeEpsilon ? near + std::remainder(place - near, length())
                                                   : std::clamp(place, 0.0, length());
}

Vec3 Rail::curveAt(double station) const {
    const std::ptrdiff_t count = std::ssize(m_view.points);
    const auto span = static_cast<std::ptrdiff_t>(std::floor(station));
    const auto at = [&](std::ptrdiff_t offset) -> const Vec3& {
        const std::ptrdiff_t index = m_view.closed ? (span + offset + 2 * count) % count
                                                   : std::clamp<std::ptrdiff_t>(span + offset, 0, count - 1);
        return m_view.points[static_cast<std::size_t>(index)].position;
    };
    const double time = std::sqrt(distance(at(0), at(1)));
    const double fraction = station - static_cast<double>(span);
    const Vec3 bend = velocityAt(at(-1), at(0), at(1)) * (1 - fraction) - velocityAt(at(0), at(1), at(2)) * fraction;
    return lerp(at(0), at(1), smoothstep(fraction)) + bend * (time * fraction * (1 - fraction));
}

double Rail::stationOf(double place) const {
    const double within = placeLike(place, length() / 2);
    const double* const after = std::upper_bound(&m_lengths[1], &m_lengths[m_samples], within);
    const double fraction = fractionOf(within - after[-1], *after - after[-1]);
    return (static_cast<double>(after - &m_lengths[1]) + fraction) / samplesPerSpan;
}

} // namespace twoshot
