#pragma once

#include "core/settings/field.h"

#include <string>
#include <vector>

// A key that says how the picture should look. Points and directions are in the shot's space.

namespace twoshot {

constexpr std::string_view playerRole = "player";
constexpr std::string_view targetRole = "target";
/// The height for which distances and offsets that grow with size are authored.
constexpr double defaultHeight = 180;

struct WeightedRole {
    std::string role{targetRole};
    double weight = 1;
    UnknownKeys unknownKeys = {};

    bool operator==(const WeightedRole&) const = default;
};

struct NamedRole {
    std::string role{targetRole};
    UnknownKeys unknownKeys = {};

    bool operator==(const NamedRole&) const = default;
};

enum class AnchorKind : std::uint8_t { Role, Centre, Bodies, Point };

struct Anchor {
    AnchorKind kind = AnchorKind::Role;
    std::string role = {};
    std::vector<WeightedRole> roles = {};
    std::vector<NamedRole> bodies = {};
    Vec3 point{0};
    Vec3 offset{0};
    bool offsetGrows = false;
    std::string bone = {};

    bool operator==(const Anchor&) const = default;
};

struct Zones {
    bool enabled = false;
    Vec2 deadZone{0.1};
    Vec2 softZone{0.3};
    Vec2 speed{5};

    bool operator==(const Zones&) const = default;
};

enum class PlacementMode : std::uint8_t { AnchorOrbit, AnchorAtScreen, Fixed };

struct KeyPlacement {
    PlacementMode mode = PlacementMode::AnchorOrbit;
    Anchor anchor{.role = std::string(playerRole)};
    Vec3 position{0};
    double distance = 200;
    Spot spot{0};
    double yaw = 180;
    double pitch = 0;
    std::string frame = {};
    double growth = 0;
    double distanceSpeed = 0;
    Zones zones = {};

    bool operator==(const KeyPlacement&) const = default;
};

enum class AimMode : std::uint8_t { LookAt, Keyed };

struct KeyAim {
    AimMode mode = AimMode::LookAt;
    Anchor anchor{.role = std::string(targetRole)};
    Spot spot{0};
    double pitch = 0;
    double yaw = 0;
    Zones zones = {};

    bool operator==(const KeyAim&) const = default;
};

enum class LensMode : std::uint8_t { FieldOfView, Fit };

struct KeyLens {
    LensMode mode = LensMode::FieldOfView;
    double fraction = 0.5;
    std::vector<NamedRole> roles = {};

    bool operator==(const KeyLens&) const = default;
};

enum class FocusMode : std::uint8_t { Aim, Placement, Anchor, Distance };

struct KeyFocus {
    FocusMode mode = FocusMode::Aim;
    Anchor anchor{.role = std::string(targetRole)};

    bool operator==(const KeyFocus&) const = default;
};

struct Composed {
    bool enabled = false;
    KeyPlacement placement = {};
    KeyAim aim = {};
    double roll = 0;
    KeyLens lens = {};
    KeyFocus focus = {};

    bool operator==(const Composed&) const = default;
};

/// The vector that an anchor's kind reads: its point, or else its offset.
template <class AnyAnchor>
auto& placeOf(AnyAnchor& anchor) {
    return anchor.kind == AnchorKind::Point ? anchor.point : anchor.offset;
}

/// Whether two anchors follow the same thing, ignoring their offsets.
bool followSame(const Anchor& first, const Anchor& second);

inline bool orbits(const KeyPlacement& placement) {
    return placement.mode == PlacementMode::AnchorOrbit;
}
inline bool isAtScreen(const KeyPlacement& placement) {
    return placement.mode == PlacementMode::AnchorAtScreen;
}
inline bool isFixed(const KeyPlacement& placement) {
    return placement.mode == PlacementMode::Fixed;
}
inline bool looksAt(const KeyAim& aim) {
    return aim.mode == AimMode::LookAt;
}
inline bool fits(const KeyLens& lens) {
    return lens.mode == LensMode::Fit;
}
/// Whether it is Anchor At Screen with no look-at aim on a different anchor, which cannot be solved.
bool needsAnotherAnchor(const Composed& key);
/// Null when the focus is a distance, or is to be on an anchor that the key does not use.
const Anchor* focusAnchorOf(const Composed& composed);

const Table& tableOf(TableTag<WeightedRole>);
const Table& tableOf(TableTag<NamedRole>);
const Table& tableOf(TableTag<Anchor>);
const Table& tableOf(TableTag<Zones>);
const Table& tableOf(TableTag<KeyPlacement>);
const Table& tableOf(TableTag<KeyAim>);
const Table& tableOf(TableTag<KeyLens>);
const Table& tableOf(TableTag<KeyFocus>);
const Table& tableOf(TableTag<Composed>);

} // namespace twoshot
