#pragma once

#include "core/assets/lineage.h"
#include "core/assets/rig/first_person.h"
#include "core/assets/rig/fixed_view.h"
#include "core/assets/rig/layer.h"
#include "core/assets/rig/modifier.h"
#include "core/assets/rig/rail_view.h"
#include "core/assets/rig/top_down.h"

#include <optional>
#include <string>

namespace twoshot {

enum class ViewKind : std::uint8_t { ThirdPerson, FirstPerson, Fixed, Rail, TopDown };
enum class AspectPolicy : std::uint8_t { KeepHorizontal, KeepVertical };
enum class ViewCurve : std::uint8_t { Cut, Linear, EaseIn, EaseOut, EaseInOut };

/// How the camera keeps out of the level, and what it may do to keep the fight in view.
struct WallAvoidance {
    bool enabled = true;
    double swingUpTo = 180;
    double riseUpTo = 75;
    double widenUpTo = 104;
    double looksAhead = 0.6;
    double playerFade = 0.8;
    double probeRadius = 20;
    double minDistance = 25;
    double inSpeed = 10;
    double outSpeed = 1;
    double patience = 0.4;
    bool countsProps = false;
    bool swingsWithNoLock = false;
    bool movesPlacedViews = false;

    bool operator==(const WallAvoidance&) const = default;
};

/// What becomes of the player's look input, with or without a lock.
struct LookControl {
    double yawSensitivity = 1;
    double pitchSensitivity = 1;
    bool invertsYaw = false;
    bool invertsPitch = false;

    bool operator==(const LookControl&) const = default;
};

enum class IdleKind : std::uint8_t { Drift, Shot };

struct Idle {
    bool enabled = false;
    double delay = 10;
    IdleKind kind = IdleKind::Drift;
    double driftRate = 4;
    std::string shot = {};
    double blendTime = 1;

    bool operator==(const Idle&) const = default;
};

/// When the director shows a view, and how it gets there.
struct Directing {
    std::optional<double> priority = {};
    std::optional<double> blendTime = {};
    ViewCurve curve = ViewCurve::EaseInOut;
    double changeSpeed = 8;

    bool operator==(const Directing&) const = default;
};

constexpr double defaultViewBlendTime = 0.6;

inline double blendTimeOf(const Directing& view) {
    return view.curve == ViewCurve::Cut ? 0 : view.blendTime.value_or(defaultViewBlendTime);
}

/// The player's camera: what a lock or a shot starts from and returns to.
struct Rig {
    std::string name = {};
    ViewKind view = ViewKind::ThirdPerson;
    double fieldOfView = 90;
    bool inheritsLens = false;
    double nearPlane = 10;
    AspectPolicy aspectPolicy = AspectPolicy::KeepHorizontal;
    ThirdPerson thirdPerson = {};
    FirstPerson firstPerson = {};
    FixedView fixed = {};
    RailView rail = {};
    TopDown topDown = {};
    WallAvoidance walls = {};
    LookControl look = {};
    Idle idle = {};
    std::vector<RigState> states = {};
    std::vector<Modifier> modifiers = {};
    Directing director = {};
    Lineage basedOn = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const Rig&) const = default;
};

template <ViewKind Kind>
bool hasView(const Rig& rig) {
    return rig.view == Kind;
}

/// False for a headset view, where the headset supplies the rotation.
inline bool isOnScreen(const Rig& rig) {
    return rig.view != ViewKind::FirstPerson || !rig.firstPerson.headset;
}

/// Whether the view follows the player, and so can change to another rig's values without a blend.
inline bool travelsWithPlayer(const Rig& rig) {
    return rig.view <= ViewKind::FirstPerson;
}

inline bool hasArm(const Rig& rig) {
    return rig.view == ViewKind::ThirdPerson || rig.view == ViewKind::TopDown;
}

/// Whether the view stands where it was put in the level, or on a rail there.
inline bool isPlacedInLevel(const Rig& rig) {
    return rig.view == ViewKind::Fixed || rig.view == ViewKind::Rail;
}

Text labelOf(ViewKind kind);

const Table& tableOf(TableTag<WallAvoidance>);
const Table& tableOf(TableTag<LookControl>);
const Table& tableOf(TableTag<Idle>);
const Table& tableOf(TableTag<Directing>);
const Table& tableOf(TableTag<Rig>);
void checkRules(const Rig& rig, Issues& issues);

} // namespace twoshot
