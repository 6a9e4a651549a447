#include "core/editing/shot/key_shapes.h"

#include "core/base/numbers.h"
#include "core/editing/shot/curve_edits.h"
#include "core/editing/shot/reframing.h"
#include "core/evaluator/shot/solving.h"
#include "core/settings/checking.h"

#include <utility>

namespace twoshot {
namespace {

constexpr int valueDecimals = 5;

std::size_t indexOf(Channel channel) {
    return static_cast<std::size_t>(channel);
}

void setSlopesOf(ShotKey& key, Channel channel, const Slopes& slopes) {
    if (!key.useTangents) {
        releaseTangents(key);
        key.useTangents = key.keepsShape = true;
    }
    if (slopes.arrive != slopes.leave && !std::exchange(key.brokenTangents, true)) {
        std::ranges::for_each(key.tangents, [](Tangent& joined) { joined.leave = joined.arrive; });
    }
    const auto found = std::ranges::find(key.tangents, channel, &Tangent::channel);
    Tangent& tangent = found == key.tangents.end() ? key.tangents.emplace_back(Tangent{channel}) : *found;
    tangent.arrive = slopes.arrive;
    tangent.leave = slopes.leave;
}

/// A copy that is tied to nothing.
ShotKey plainCopyAt(ShotKey key, double time) {
    key.time = time;
    key.marker.clear();
    key.unknownKeys.clear();
    key.pace = {};
    key.onBlendAt = 0;
    releaseTangents(key);
    return key;
}

bool looksSame(const Pose& first, const Pose& second) {
    return distance(first.position, second.position) < 0.1 && std::abs(first.fieldOfView - second.fieldOfView) < 0.01 &&
           distance(axesOf(first.rotation).forward, axesOf(second.rotation).forward) < 2e-4;
}

/// The slopes of a segment's curves at a point inside it.
KeySlopes slopesWithin(const Segment& segment, double curveTime) {
    const double reach = std::min({1e-5, (curveTime - segment.from().time) / 2, (segment.to().time - curveTime) / 2});
    KeySlopes slopes;
    for (const Channel channel : channels) {
        if (valueOf(segment.from(), channel) && valueOf(segment.to(), channel) && reach > 0 &&
            segment.from().interpolation == Interpolation::Smooth) {
            slopes.arrive[indexOf(channel)] = slopes.leave[indexOf(channel)] =
                (segment.valueAt(channel, curveTime + reach).value_or(0) -
                 segment.valueAt(channel, curveTime - reach).value_or(0)) /
                (2 * reach);
        }
    }
    return slopes;
}

/// The paces of the two parts of a segment that is split a fraction of the way through its time.
std::pair<KeyPace, KeyPace> split(const KeyPace& pace, double fraction) {
    constexpr double step = 1e-6;
    const auto travelledAt = [&](double x) { return hermiteStep(x, pace.leaves, pace.arrives); };
    const double speed = (travelledAt(fraction + step) - travelledAt(fraction - step)) / (2 * step);
    const auto against = [](double own, double mean) {
        return mean > 0 ? std::clamp(roundTo(own / mean, 5), 0.0, fastestPace) : 1;
    };
    const double first = travelledAt(fraction) / fraction;
    const double second = (1 - travelledAt(fraction)) / (1 - fraction);
    return {{true, against(pace.leaves, first), against(speed, first)},
            {true, against(speed, second), against(pace.arrives, second)}};
}

bool differsOnlyInChannels(ShotKey one, const ShotKey& other) {
    for (const Channel channel : channels) {
        if (valueOf(one, channel) && valueOf(other, channel)) {
            *valueOf(one, channel) = *valueOf(other, channel);
        }
    }
    return one.composed == other.composed && one.interpolation == other.interpolation && !one.pace.enabled &&
           !other.pace.enabled;
}

bool playAlike(const Shot& one, const Shot& other, double time) {
    return std::ranges::all_of(channels, [&](Channel channel) {
        const Unit unit = settingOf(channel).unit;
        const double unseen = unit == Unit::ScreenFraction || unit == Unit::None ? 1e-4 : 0.005;
        const auto valueIn = [&](const Shot& shot) {
            return Segment(shot, keyIndexAt(shot.keys, time)).valueAt(channel, time).value_or(0);
        };
        return std::abs(valueIn(one) - valueIn(other)) < unseen;
    });
}

} // namespace

double tidySlope(double slope) {
    return tableOf(TableTag<Tangent>{}).find("arrive")->range.clamped(roundTo(slope, 4));
}

KeySlopes KeySlopes::stretched(double before, double after) const {
    KeySlopes slopes;
    for (std::size_t i = 0; i < channelCount; ++i) {
        slopes.arrive[i] = arrive[i] ? std::optional(arrive[i].value_or(0) / before) : std::nullopt;
        slopes.leave[i] = leave[i] ? std::optional(leave[i].value_or(0) / after) : std::nullopt;
    }
    return slopes;
}

KeySlopes slopesInForce(const Shot& shot, std::size_t key, bool evenIfUnused) {
    KeySlopes all;
    for (const Channel channel : channels) {
        if (valueOf(shot.keys[key], channel)) {
            const Slopes slopes = slopesAt(shot, key, channel);
            const auto counts = [&](Side side) { return evenIfUnused || shapesCurve(shot, key, channel, side); };
            all.arrive[indexOf(channel)] = counts(Side::Arrive) ? std::optional(slopes.arrive) : std::nullopt;
            all.leave[indexOf(channel)] = counts(Side::Leave) ? std::optional(slopes.leave) : std::nullopt;
        }
    }
    return all;
}

void keepSlopes(Shot& shot, std::size_t key, const KeySlopes& slopes) {
    if (shot.keys[key].keepsShape) {
        releaseTangents(shot.keys.edit(key));
    }
    for (const Channel channel : channels) {
        const std::optional<double>& arrive = slopes.arrive[indexOf(channel)];
        const std::optional<double>& leave = slopes.leave[indexOf(channel)];
        if (!valueOf(shot.keys[key], channel)) {
            continue;
        }
        const Slopes now = slopesAt(shot, key, channel);
        constexpr double same = 2e-4;
        if (std::abs(arrive.value_or(now.arrive) - now.arrive) > same ||
            std::abs(leave.value_or(now.leave) - now.leave) > same) {
            setSlopesOf(shot.keys.edit(key), channel,
                        {tidySlope(arrive.value_or(leave.value_or(0))), tidySlope(leave.value_or(arrive.value_or(0)))});
        }
    }
}

void releaseShape(Shot& shot, std::size_t key) {
    const std::size_t block = blockOfKey(shot, key);
    for (std::size_t near = key - (key > 0 ? 1 : 0); near <= std::min(key + 1, shot.keys.size() - 1); ++near) {
        if (shot.keys[near].keepsShape && blockOfKey(shot, near) == block) {
            releaseTangents(shot.keys.edit(near));
        }
        if (shot.keys[near].onBlendAt > 0) {
            shot.keys.edit(near).onBlendAt = 0;
        }
    }
    if (!shot.blocks.empty() && shot.keys[key].time == spanOf(shot, block).from) {
        shot.blocks[block].keysBefore.clear();
    } else if (!shot.blocks.empty() && shot.keys[key].time == spanOf(shot, block).to) {
        shot.blocks[block].keysAfter.clear();
    }
}

void releaseTangents(ShotKey& key) {
    key.useTangents = key.brokenTangents = key.keepsShape = false;
    key.tangents.clear();
}

ShotKey keyBetween(const Shot& shot, double time, const ShotScene& scene) {
    const Segment segment(shot, keyIndexAt(shot.keys, time));
    ShotKey key = plainCopyAt(segment.from(), time);
    const double curveTime = segment.curveTimeAt(time);
    for (const Channel channel : channels) {
        if (double* value = segment.isMixed() ? nullptr : valueOf(key, channel)) {
            *value = roundTo(segment.valueAt(channel, curveTime).value_or(*value), valueDecimals);
        }
    }
    // Reframe the key to make up for anything that has no curve, such as a change of lens mode.
    const ShotSolution played = solveShot({.keys = shot.keys}, time, scene);
    const ShotSolution own = solveKey(key, scene);
    const bool differs =
        segment.isMixed() || (own.fault == ShotFault::None && !looksSame(own.camera.pose, played.camera.pose));
    const ShotKey shown = differs && played.fault == ShotFault::None ? keyShowing(key, played.camera, scene) : key;
    // A picture at the edge of the world may need numbers that are out of range.
    Issues issues;
    checkRecord(shown, issues);
    return firstError(issues) ? key : shown;
}

std::size_t insertOnPath(Shot& shot, double time, const ShotScene& scene) {
    const Shot before = shot;
    const std::size_t from = keyIndexAt(shot.keys, time);
    const Segment segment(before, from);
    shot.keys.insert(from + 1, keyBetween(before, time, scene));
    // In a paced segment, a part's share of the time is not its share of the curves.
    const double curveTime = segment.curveTimeAt(time);
    const bool isPaced = curveTime != time;
    const double first = isPaced ? (time - segment.from().time) / (curveTime - segment.from().time) : 1;
    const double second =
        isPaced ? (segment.to().time - time) / std::max(segment.to().time - curveTime, timeEpsilon) : 1;
    keepSlopes(shot, from, slopesInForce(before, from).stretched(1, first));
    if (from + 1 < before.keys.size()) {
        keepSlopes(shot, from + 2, slopesInForce(before, from + 1).stretched(second, 1));
    }
    if (segment.hasCurves()) {
        keepSlopes(shot, from + 1, slopesWithin(segment, curveTime).stretched(first, second));
    }
    if (isPaced) {
        std::tie(shot.keys.edit(from).pace, shot.keys.edit(from + 1).pace) =
            split(segment.from().pace, fractionOf(time - segment.from().time, segment.to().time - segment.from().time));
    }
    return from + 1;
}

void continueTo(Shot& shot, double time) {
    const Shot before = shot;
    const bool isLater = time > durationOf(before);
    const std::size_t edge = isLater ? before.keys.size() - 1 : 0;
    const ShotKey& last = before.keys[edge];
    const Segment segment(before, edge - (edge > 0 ? 1 : 0));
    const bool isLinear = segment.from().interpolation == Interpolation::Linear;
    const double step = isLater ? -1e-7 : 1e-7;
    const double nearEdge = segment.curveTimeAt(last.time + step);

    ShotKey key = plainCopyAt(last, time);
    key.interpolation = isLinear ? Interpolation::Linear : Interpolation::Smooth;
    KeySlopes atEdge = slopesInForce(before, edge);
    KeySlopes atKey;
    for (const Channel channel : channels) {
        if (double* value = valueOf(key, channel)) {
            const double speed = segment.hasCurves()
                                     ? tidySlope((segment.valueAt(channel, nearEdge).value_or(*value) - *value) / step)
                                     : 0;
            *value = settingOf(channel).range.clamped(roundTo(*value + speed * (time - last.time), valueDecimals));
            (isLater ? atEdge.leave : atEdge.arrive)[indexOf(channel)] =
                (isLater ? atKey.arrive : atKey.leave)[indexOf(channel)] =
                    isLinear ? std::nullopt : std::optional(speed);
        }
    }
    if (isLater) {
        shot.keys.edit(edge).interpolation = key.interpolation;
        shot.keys.edit(edge).pace = {};
    }
    shot.keys.insert(isLater ? edge + 1 : 0, std::move(key));
    keepSlopes(shot, isLater ? edge : 1, atEdge);
    keepSlopes(shot, isLater ? edge + 1 : 0, atKey);
}

void removeIfRedundant(Shot& shot, std::size_t key) {
    if (key == 0 || !Segment(shot, key - 1).hasCurves() || !Segment(shot, key).hasCurves() ||
        !shot.keys[key].marker.empty() || !differsOnlyInChannels(shot.keys[key - 1], shot.keys[key])) {
        return;
    }
    Shot without = shot;
    without.keys.erase(key);
    keepSlopes(without, key - 1, slopesInForce(shot, key - 1));
    keepSlopes(without, key, slopesInForce(shot, key + 1));
    const double time = shot.keys[key].time;
    const std::array tried{(shot.keys[key - 1].time + time) / 2, time, (time + shot.keys[key + 1].time) / 2};
    if (std::ranges::all_of(tried, [&](double when) { return playAlike(shot, without, when); })) {
        shot = std::move(without);
    }
}

} // namespace twoshot
