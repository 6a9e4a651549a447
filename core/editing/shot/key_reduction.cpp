#include "core/editing/shot/key_reduction.h"

#include "core/assets/shot/channels.h"
#include "core/base/numbers.h"
#include "core/editing/shot/footage.h"

namespace twoshot {

namespace {

constexpr std::array fitted{Channel::X,   Channel::Y,    Channel::Z,           Channel::Pitch,
                            Channel::Yaw, Channel::Roll, Channel::FieldOfView, Channel::Focus};
using FittedValues = std::array<double, fitted.size()>;

FittedValues valuesOf(const CameraSample& sample) {
    const auto& [position, rotation, lens] = sample.pose;
    const double focus = sample.focus ? *sample.focus : ShotKey{}.focusDistance;
    return {position.x, position.y, position.z, rotation.pitch, rotation.yaw, rotation.roll, lens, focus};
}

/// So that a key saves as short numbers.
double tidied(double value) {
    return roundTo(value, 4);
}

/// The tangents of one fitted segment, by channel.
struct Fit {
    bool isStraight = true;
    FittedValues leave = {};
    FittedValues arrive = {};
};

class Fitter {
public:
    Fitter(std::span<const CameraSample> stretch, const Tolerance& tolerance)
        : m_stretch(stretch), m_tolerance(tolerance), m_span(stretch.back().time - stretch.front().time),
          m_first(valuesOf(stretch.front())), m_last(valuesOf(stretch.back())) {
        std::ranges::transform(m_first, m_first.begin(), tidied);
        std::ranges::transform(m_last, m_last.begin(), tidied);
    }

    std::optional<Fit> fit() const {
        if (holds({})) {
            return Fit{};
        }
        // A cubic passes through any two samples between its keys, and could do anything in between.
        constexpr std::size_t fewestSamples = 5;
        const Fit cubic = m_stretch.size() >= fewestSamples ? leastSquares() : Fit{};
        return holds(cubic) ? std::optional(cubic) : std::nullopt;
    }

private:
    double fractionAt(const CameraSample& sample) const { return (sample.time - m_stretch.front().time) / m_span; }

    /// The Hermite basis for the two end slopes, at `fraction`.
    Vec2 reachAt(double fraction) const { return Vec2(1 - fraction, -fraction) * (m_span * fraction * (1 - fraction)); }

    Fit leastSquares() const {
        Vec3 sums(0);
        std::array<Vec2, fitted.size()> pulls;
        pulls.fill(Vec2(0));
        for (const CameraSample& sample : m_stretch) {
            const Vec2 reach = reachAt(fractionAt(sample));
            const FittedValues values = valuesOf(sample);
            sums += Vec3(reach.x * reach.x, reach.x * reach.y, reach.y * reach.y);
            for (std::size_t i = 0; i < values.size(); ++i) {
                pulls[i] += reach * (values[i] - lerp(m_first[i], m_last[i], smoothstep(fractionAt(sample))));
            }
        }
        Fit fit{false};
        const double determinant = sums.x * sums.z - sums.y * sums.y;
        for (std::size_t i = 0; i < pulls.size(); ++i) {
            fit.leave[i] = tidied((pulls[i].x * sums.z - pulls[i].y * sums.y) / determinant);
            fit.arrive[i] = tidied((pulls[i].y * sums.x - pulls[i].x * sums.y) / determinant);
        }
        return fit;
    }

    bool holds(const Fit& fit) const {
        return std::ranges::all_of(m_stretch.subspan(1, m_stretch.size() - 2), [&](const CameraSample& sample) {
            const double fraction = fractionAt(sample);
            FittedValues miss = valuesOf(sample);
            for (std::size_t i = 0; i < miss.size(); ++i) {
                miss[i] =
                    std::abs(miss[i] - lerp(m_first[i], m_last[i], fit.isStraight ? fraction : smoothstep(fraction)) -
                             dot(reachAt(fraction), Vec2(fit.leave[i], fit.arrive[i])));
            }
            // The sum of the three angles' errors bounds the error of the rotation.
            return std::hypot(miss[0], miss[1], miss[2]) <= m_tolerance.centimetres &&
                   miss[3] + miss[4] + miss[5] <= m_tolerance.degrees && miss[6] <= m_tolerance.degrees &&
                   miss[7] <= m_tolerance.centimetres;
        });
    }

    std::span<const CameraSample> m_stretch;
    Tolerance m_tolerance;
    double m_span;
    FittedValues m_first;
    FittedValues m_last;
};

/// The longest segment that fits the samples ahead, found by doubling and then bisecting.
std::pair<std::size_t, Fit> longestStretch(std::span<const CameraSample> ahead, const Tolerance& tolerance) {
    std::pair<std::size_t, Fit> best(1, {});
    const auto reaches = [&](std::size_t end) {
        const std::optional<Fit> fit =
            end < ahead.size() ? Fitter(ahead.first(end + 1), tolerance).fit() : std::nullopt;
        best = fit ? std::pair(end, *fit) : best;
        return fit.has_value();
    };
    // A segment of two samples can only be linear, so its failure does not rule out a longer cubic.
    reaches(2);
    std::size_t tooFar = 4;
    while (reaches(tooFar)) {
        tooFar *= 2;
    }
    while (tooFar - best.first > 1) {
        const std::size_t middle = (best.first + tooFar) / 2;
        tooFar = reaches(middle) ? tooFar : middle;
    }
    return best;
}

ShotKey keyOf(const CameraSample& sample) {
    ShotKey key{.time = sample.time, .interpolation = sample.holds ? Interpolation::Hold : Interpolation::Linear};
    const FittedValues values = valuesOf(sample);
    for (std::size_t i = 0; i < fitted.size(); ++i) {
        *valueOf(key, fitted[i]) = tidied(values[i]);
    }
    return key;
}

void setSlopes(ShotKey& key, double Tangent::*side, const FittedValues& slopes, bool hasFocus) {
    key.useTangents = key.brokenTangents = true;
    key.tangents.resize(fitted.size() - (hasFocus ? 0 : 1));
    for (std::size_t i = 0; i < key.tangents.size(); ++i) {
        key.tangents[i].channel = fitted[i];
        key.tangents[i].*side = slopes[i];
    }
}

} // namespace

Shot reducedToKeys(const CameraTake& take, const Tolerance& tolerance) {
    Shot shot{.frameRate = take.frameRate};
    std::vector<ShotKey> keys{keyOf(take.samples.front())};
    auto cut = take.samples.begin();
    for (auto from = take.samples.begin(); from + 1 != take.samples.end();) {
        cut = std::find_if(std::max(cut, from), take.samples.end() - 1,
                           [](const CameraSample& sample) { return sample.holds; });
        const auto [reach, fit] = longestStretch({from, cut + 1}, tolerance);
        from += static_cast<std::ptrdiff_t>(reach);
        ShotKey next = keyOf(*from);
        if (!fit.isStraight) {
            keys.back().interpolation = Interpolation::Smooth;
            setSlopes(keys.back(), &Tangent::leave, fit.leave, from->focus.has_value());
            setSlopes(next, &Tangent::arrive, fit.arrive, from->focus.has_value());
        }
        keys.push_back(std::move(next));
    }
    shot.keys.assign(keys.size(), {});
    for (std::size_t i = 0; i < keys.size(); ++i) {
        shot.keys.edit(i) = std::move(keys[i]);
    }
    return withJumpsAsCuts(shot);
}

} // namespace twoshot
