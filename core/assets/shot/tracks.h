#pragma once

#include "core/settings/field.h"

#include <string>

// A shot's tracks besides its keys: markers, shakes and time scales.

namespace twoshot {

/// Game time slows and stops with a hit-stop or slow motion. Real time does not.
enum class Clock : std::uint8_t { Game, Real };

struct ShotMarker {
    std::string name = {};
    double time = 0;
    UnknownKeys unknownKeys = {};

    bool operator==(const ShotMarker&) const = default;
};

struct Shake {
    double time = 0;
    double duration = 0.4;
    double amount = 1;
    double frequency = 14;
    Clock clock = Clock::Real;
    UnknownKeys unknownKeys = {};

    bool operator==(const Shake&) const = default;
};

/// A stretch of the shot during which the world runs at another speed. The shot itself carries on.
struct TimeScale {
    double time = 0;
    double duration = 0.1;
    double scale = 0;
    UnknownKeys unknownKeys = {};

    bool operator==(const TimeScale&) const = default;
};

const Table& tableOf(TableTag<ShotMarker>);
const Table& tableOf(TableTag<Shake>);
const Table& tableOf(TableTag<TimeScale>);

} // namespace twoshot
