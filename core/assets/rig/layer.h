#pragma once

#include "core/assets/tag.h"
#include "core/base/space.h"

#include <string>
#include <vector>

namespace twoshot {

// States and layers: changes to a rig's arm, socket offset, tilt and lens, each on top of what lies below.

enum class ChangeMode : std::uint8_t { Replace, Add, Scale };

/// The values that a layer can change.
enum class Layered : std::uint8_t { Arm, Socket, Tilt, Lens };

template <Layered Which>
struct ValueChange {
    using Value = std::conditional_t<Which == Layered::Socket, Vec3, double>;

    bool enabled = false;
    ChangeMode mode = ChangeMode::Replace;
    Value value{Which == Layered::Arm ? 350.0 : (Which == Layered::Lens ? 90.0 : 0.0)};

    bool operator==(const ValueChange&) const = default;
};

enum class LayerCurve : std::uint8_t { CubicInOut, Smooth, EaseIn, EaseOut, Linear, Custom };

/// The curve runs in straight lines from 0, 0 through its points to 1, 1.
struct BlendPoint {
    double fraction = 0.5;
    double weight = 0.5;
    UnknownKeys unknownKeys = {};

    bool operator==(const BlendPoint&) const = default;
};

struct RigLayer {
    std::string label = {};
    double priority = 0;
    double blendIn = 0.5;
    double blendOut = 0.75;
    LayerCurve curve = LayerCurve::CubicInOut;
    std::vector<BlendPoint> customCurve = {};
    ValueChange<Layered::Arm> armLength = {};
    ValueChange<Layered::Socket> socketOffset = {};
    ValueChange<Layered::Tilt> tilt = {};
    ValueChange<Layered::Lens> fieldOfView = {};

    bool operator==(const RigLayer&) const = default;
};

/// A layer that tags switch on.
struct RigState : RigLayer {
    std::vector<GameplayTag> requiredTags = {};
    std::vector<GameplayTag> blockedTags = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const RigState&) const = default;
};

constexpr std::size_t maxStates = 64;

inline bool changesAnything(const RigLayer& layer) {
    return layer.armLength.enabled || layer.socketOffset.enabled || layer.tilt.enabled || layer.fieldOfView.enabled;
}

/// Applies a change at full weight to `below`.
template <Layered Which, class Value>
Value changed(const ValueChange<Which>& change, const Value& below) {
    if (change.mode == ChangeMode::Replace) {
        return change.value;
    }
    return change.mode == ChangeMode::Add ? below + change.value : below * change.value;
}

/// A layer's weight when `fraction` of its blend time has passed.
double weightOf(const RigLayer& layer, double fraction);

void checkLayer(const RigLayer& layer, const std::string& pointer, Issues& issues);
void checkState(const RigState& state, const std::string& pointer, Issues& issues);

const Table& tableOf(TableTag<ValueChange<Layered::Arm>>);
const Table& tableOf(TableTag<ValueChange<Layered::Socket>>);
const Table& tableOf(TableTag<ValueChange<Layered::Tilt>>);
const Table& tableOf(TableTag<ValueChange<Layered::Lens>>);
const Table& tableOf(TableTag<BlendPoint>);
const Table& tableOf(TableTag<RigLayer>);
const Table& tableOf(TableTag<RigState>);

} // namespace twoshot
