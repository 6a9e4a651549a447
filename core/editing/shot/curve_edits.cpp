#include "core/editing/shot/curve_edits.h"

#include "core/base/numbers.h"
#include "core/editing/shot/key_shapes.h"
#include "core/evaluator/shot/sampling.h"

namespace twoshot {
namespace {

constexpr std::array positionChannels{Channel::X, Channel::Y, Channel::Z};

std::vector<Tangent> tangentsInForce(const Shot& shot, std::size_t key) {
    std::vector<Tangent> tangents;
    for (const Channel channel : channels) {
        if (valueOf(shot.keys[key], channel)) {
            const Slopes slopes = slopesAt(shot, key, channel);
            tangents.push_back({channel, tidySlope(slopes.arrive), tidySlope(slopes.leave)});
        }
    }
    return tangents;
}

} // namespace

ShotEdit offsetChannel(const Shot& shot, const Rows& keys, Channel channel, double amount) {
    ShotEdit edit{shot, {keys}};
    const Setting& setting = settingOf(channel);
    for (const std::size_t key : keys) {
        if (double* value = amount != 0 ? valueOf(edit.shot.keys.edit(key), channel) : nullptr) {
            *value = std::clamp(roundTo(*value + amount, setting.unit == Unit::ScreenFraction ? 4 : 2),
                                setting.range.min, setting.range.max);
            releaseShape(edit.shot, key);
        }
    }
    return edit;
}

TangentMode tangentModeOf(const ShotKey& key) {
    if (!key.useTangents) {
        return TangentMode::Automatic;
    }
    return key.brokenTangents ? TangentMode::Broken : TangentMode::Joined;
}

ShotEdit setTangentMode(const Shot& shot, const Rows& keys, TangentMode mode) {
    ShotEdit edit{shot, {keys}};
    for (const std::size_t index : keys) {
        ShotKey& key = edit.shot.keys.edit(index);
        key.useTangents = mode != TangentMode::Automatic;
        key.brokenTangents = mode == TangentMode::Broken;
        key.keepsShape = false;
        key.tangents = key.useTangents ? tangentsInForce(shot, index) : std::vector<Tangent>{};
        for (Tangent& tangent : key.tangents) {
            if (!key.brokenTangents) {
                tangent.arrive = tangent.leave = tidySlope((tangent.arrive + tangent.leave) / 2);
            }
        }
    }
    return edit;
}

bool shapesCurve(const Shot& shot, std::size_t key, Channel channel, Side side) {
    if (side == Side::Arrive ? key == 0 : key + 1 == shot.keys.size()) {
        return false;
    }
    const ShotKey& from = shot.keys[side == Side::Arrive ? key - 1 : key];
    const ShotKey& to = shot.keys[side == Side::Arrive ? key : key + 1];
    return from.interpolation == Interpolation::Smooth && from.time != to.time && areAlike(from, to) &&
           valueOf(from, channel) && valueOf(to, channel);
}

double handleReach(const Shot& shot, std::size_t key, Side side) {
    return (shot.keys[side == Side::Arrive ? key - 1 : key + 1].time - shot.keys[key].time) / 3;
}

double slopeOf(const Shot& shot, std::size_t key, Channel channel, Side side) {
    const Slopes slopes = slopesAt(shot, key, channel);
    return side == Side::Arrive ? slopes.arrive : slopes.leave;
}

ShotEdit setSlope(const Shot& shot, std::size_t key, Channel channel, Side side, double slope) {
    ShotEdit edit{shot, {{key}}};
    ShotKey& changed = edit.shot.keys.edit(key);
    changed.keepsShape = false;
    if (!ownSlopesOf(changed, channel)) {
        changed.tangents = tangentsInForce(shot, key);
        changed.useTangents = true;
    }
    Tangent& tangent = *std::ranges::find(changed.tangents, channel, &Tangent::channel);
    tangent.arrive = side == Side::Arrive || !changed.brokenTangents ? tidySlope(slope) : tangent.arrive;
    tangent.leave = side == Side::Leave || !changed.brokenTangents ? tidySlope(slope) : tangent.leave;
    return edit;
}

std::optional<Vec3> pathHandleOf(const Shot& shot, std::size_t key, Side side) {
    if (!shapesCurve(shot, key, Channel::X, side)) {
        return std::nullopt;
    }
    Vec3 tip(0);
    for (int axis = 0; axis < 3; ++axis) {
        const Channel channel = positionChannels[static_cast<std::size_t>(axis)];
        tip[axis] =
            *valueOf(shot.keys[key], channel) + slopeOf(shot, key, channel, side) * handleReach(shot, key, side);
    }
    return tip;
}

ShotEdit setPathHandle(const Shot& shot, std::size_t key, Side side, const Vec3& tip) {
    ShotEdit edit{shot};
    for (int axis = 0; axis < 3; ++axis) {
        const Channel channel = positionChannels[static_cast<std::size_t>(axis)];
        edit = setSlope(edit.shot, key, channel, side,
                        (tip[axis] - *valueOf(shot.keys[key], channel)) / handleReach(shot, key, side));
    }
    return edit;
}

} // namespace twoshot
