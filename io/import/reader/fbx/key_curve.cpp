#include "io/import/reader/fbx/key_curve.h"

#include "core/model/camera_samples.h"
#include "io/import/reader/refusal.h"

#include <algorithm>
#include <bit>

namespace twoshot {
namespace {

using CurveKey = FbxCurve::Key;

/// A key's flags, and its four numbers. For a cubic key those are its slope out, the next key's slope in, and two
/// weights packed into one float; or else tension, continuity and bias.
struct KeyStyle {
    enum Flag : std::uint32_t {
        Constant = 0x2,
        Cubic = 0x8,
        TakesNextValue = 0x100,
        Tcb = 0x200,
        User = 0x400,
        FlatWhenLevel = 0x1000,
        TimeIndependent = 0x2000,
        NeverOvershoots = 0x4000,
        WeightedOut = 0x100'0000,
        NextWeightedIn = 0x200'0000,
    };

    bool has(Flag flag) const { return (flags & flag) != 0; }
    double weight(unsigned shift) const {
        const auto packed = std::bit_cast<std::uint32_t>(static_cast<float>(numbers[2]));
        return std::min(1.0, (packed >> shift & 0xFFFFU) / 10000.0);
    }

    std::uint32_t flags = 0;
    std::array<double, 4> numbers = {};
};

/// Keys that are alike share a style, so the file lists each with the length of its run.
std::vector<KeyStyle> stylesOf(const FbxRecord& curve, std::size_t count) {
    const std::vector<double>& flags = curve["KeyAttrFlags"].array;
    const std::vector<double>& numbers = curve["KeyAttrDataFloat"].array;
    const std::vector<double>& runs = curve["KeyAttrRefCount"].array;
    std::vector<KeyStyle> styles;
    for (std::size_t i = 0; i < std::min({flags.size(), numbers.size() / 4, runs.size()}); ++i) {
        KeyStyle style{static_cast<std::uint32_t>(FbxField::ofNumber(flags[i]).whole)};
        std::ranges::transform(std::span(numbers).subspan(4 * i, 4), style.numbers.begin(),
                               [](double number) { return std::abs(number) < 1e30 ? number : 0; });
        const double run =
            std::clamp(FbxField::ofNumber(runs[i]).number, 0.0, static_cast<double>(count - styles.size()));
        styles.insert(styles.end(), static_cast<std::size_t>(run), style);
    }
    styles.resize(count);
    return styles;
}

double chordSlope(const CurveKey& from, const CurveKey& to) {
    return to.time > from.time ? (to.value - from.value) / (to.time - from.time) : 0;
}

/// An automatic tangent is not stored, and follows from the neighbours. At an end, the key is its own neighbour.
double automaticSlope(const CurveKey& before, const CurveKey& key, const CurveKey& after, const KeyStyle& style) {
    const double in = chordSlope(before, key);
    const double out = chordSlope(key, after);
    const bool isEnd = before.time >= key.time || after.time <= key.time;
    if (isEnd) {
        return style.has(KeyStyle::NeverOvershoots) ? 0 : in + out;
    }
    constexpr double level = 0.05;
    if (style.has(KeyStyle::FlatWhenLevel) &&
        std::min(std::abs(key.value - before.value), std::abs(after.value - key.value)) <= level) {
        return 0;
    }
    double slope = chordSlope(before, after);
    if (!style.has(KeyStyle::TimeIndependent)) {
        slope = (slope + std::lerp(in, out, (key.time - before.time) / (after.time - before.time))) / 2;
        const double bias = style.numbers[0] / 100;
        slope = std::lerp(slope, bias > 0 ? out : in, std::abs(bias));
    }
    if (style.has(KeyStyle::NeverOvershoots)) {
        const double sign = std::copysign(1.0, slope);
        constexpr double shortest = 1e-4;
        const double steepest =
            std::min(sign * in / std::max(key.weightIn, shortest), sign * out / std::max(key.weightOut, shortest));
        slope = sign * std::min(std::abs(slope), std::max(steepest, 0.0));
    }
    return slope;
}

/// Kochanek and Bartels's tangents.
void setTcbSlopes(const CurveKey& before, CurveKey& key, const CurveKey& after, const KeyStyle& style) {
    const auto [tension, continuity, bias, unused] = style.numbers;
    const double share = (before.time < key.time && key.time < after.time ? 0.5 : 1) * (1 - tension);
    const double in = share * (1 + bias) * chordSlope(before, key);
    const double out = share * (1 - bias) * chordSlope(key, after);
    key.slopeIn = in * (1 - continuity) + out * (1 + continuity);
    key.slopeOut = in * (1 + continuity) + out * (1 - continuity);
}

/// Shapes the segment that starts at `key`.
void shapeSegment(const CurveKey& before, CurveKey& key, CurveKey& after, const KeyStyle& style) {
    if (style.has(KeyStyle::Constant)) {
        key.segment = FbxCurve::Segment::Step;
        return;
    }
    if (!style.has(KeyStyle::Cubic)) {
        key.slopeOut = after.slopeIn = chordSlope(key, after);
        return;
    }
    key.segment = FbxCurve::Segment::Bezier;
    if (style.has(KeyStyle::Tcb)) {
        setTcbSlopes(before, key, after, style);
        return;
    }
    key.weightOut = style.has(KeyStyle::WeightedOut) ? style.weight(0) : key.weightOut;
    after.weightIn = style.has(KeyStyle::NextWeightedIn) ? style.weight(16) : after.weightIn;
    key.slopeOut = style.numbers[0];
    after.slopeIn = style.numbers[1];
    if (!style.has(KeyStyle::User)) {
        key.slopeIn = key.slopeOut = automaticSlope(before, key, after, style);
    }
}

double cubicBezier(double from, double first, double second, double to, double at) {
    const double rest = 1 - at;
    return rest * rest * (rest * from + 3 * at * first) + at * at * (3 * rest * second + at * to);
}

/// Where on a segment its time has reached `fraction`. Handles of a third leave time linear.
double bezierParameter(double weightOut, double weightIn, double fraction) {
    if (weightOut == CurveKey{}.weightOut && weightIn == CurveKey{}.weightIn) {
        return fraction;
    }
    Interval range{0, 1};
    for (int halving = 0; halving < 48; ++halving) {
        const double middle = (range.from + range.to) / 2;
        (cubicBezier(0, weightOut, 1 - weightIn, 1, middle) < fraction ? range.from : range.to) = middle;
    }
    return range.from;
}

} // namespace

FbxCurve::FbxCurve(const FbxObject& curve, double ticksPerSecond) {
    const FbxRecord& record = *curve.record;
    const std::vector<double>& times = record["KeyTime"].array;
    const std::vector<double>& values = record["KeyValueFloat"].array;
    const auto isFinite = [](double number) { return std::isfinite(number); };
    if (times.size() != values.size() || !std::ranges::all_of(times, isFinite) ||
        !std::ranges::all_of(values, isFinite) || !std::ranges::is_sorted(times)) {
        refuse(ModelLoss::Damaged, "AnimationCurve " + std::to_string(record.field(0).whole));
    }
    const std::vector<KeyStyle> styles = stylesOf(record, times.size());
    Key before;
    Key after;
    for (std::size_t i = 0; i < times.size(); ++i) {
        Key key = i == 0 ? Key{times[0] / ticksPerSecond, values[0]} : after;
        const std::size_t next = std::min(i + 1, times.size() - 1);
        after = {times[next] / ticksPerSecond, values[next]};
        shapeSegment(i == 0 ? key : before, key, after, styles[i]);
        m_keys.push_back(before = key);
        // Such a key shows its own value on its frame alone, so the step is put just after it.
        constexpr double justAfter = 2.5 * cutGap;
        if (key.segment == Segment::Step && styles[i].has(KeyStyle::TakesNextValue) &&
            key.time + justAfter < after.time) {
            m_keys.push_back({key.time + justAfter, after.value, Segment::Step});
        }
    }
    const auto extrapolationIn = [](const FbxRecord& side) {
        return Extrapolation{side["Type"].field(0).whole,
                             side["Repetition"].name.empty() ? -1 : side["Repetition"].field(0).number};
    };
    m_before = extrapolationIn(record["Pre-Extrapolation"]);
    m_after = extrapolationIn(record["Post-Extrapolation"]);
}

bool FbxCurve::varies() const {
    return m_keys.size() > 1 && std::ranges::any_of(m_keys, [this](const Key& key) {
               return key.value != m_keys.front().value || key.slopeIn != 0 || key.slopeOut != 0;
           });
}

double FbxCurve::valueAt(double time) const {
    return time < m_keys.front().time || time > m_keys.back().time ? beyond(time) : between(time);
}

double FbxCurve::between(double time) const {
    const auto next = std::ranges::upper_bound(m_keys, time, {}, &Key::time);
    const Key& from = next == m_keys.begin() ? *next : *(next - 1);
    if (next == m_keys.begin() || next == m_keys.end() || from.segment == Segment::Step) {
        return from.value;
    }
    const double span = next->time - from.time;
    const double fraction = (time - from.time) / span;
    if (from.segment == Segment::Line) {
        return std::lerp(from.value, next->value, fraction);
    }
    return cubicBezier(from.value, from.value + from.slopeOut * from.weightOut * span,
                       next->value - next->slopeIn * next->weightIn * span, next->value,
                       bezierParameter(from.weightOut, next->weightIn, fraction));
}

double FbxCurve::beyond(double time) const {
    constexpr char keepsSlope = 'K';
    constexpr char repeats = 'R';
    constexpr char mirrors = 'M';
    constexpr char accumulates = 'A';
    const Key& first = m_keys.front();
    const Key& last = m_keys.back();
    const bool isBefore = time < first.time;
    const auto [mode, mostRepeats] = isBefore ? m_before : m_after;
    const Key& end = isBefore ? first : last;
    if (mode == keepsSlope) {
        return end.value + (isBefore ? first.slopeOut : last.slopeIn) * (time - end.time);
    }
    const double length = last.time - first.time;
    if ((mode != repeats && mode != mirrors && mode != accumulates) || length <= 0) {
        return end.value;
    }
    // The slack keeps a frame that falls on the end of a cycle in that cycle.
    constexpr double slack = 1e-9;
    const double away = std::min(std::abs(time - end.time) / length, mostRepeats < 0 ? HUGE_VAL : mostRepeats);
    const double cycles = std::max(0.0, std::ceil(away - slack));
    const bool isReversed = mode == mirrors && std::fmod(cycles, 2) == 1;
    const double into = away + 1 - cycles;
    const double value = between(first.time + length * (isBefore == isReversed ? into : 1 - into));
    return mode == accumulates ? value + (isBefore ? -cycles : cycles) * (last.value - first.value) : value;
}

} // namespace twoshot
