#pragma once

#include "core/assets/shared_settings.h"

#include <string>

// A shot's tracks besides its keys: markers, shakes, time scales and sounds.

namespace twoshot {

/// Game time slows and stops with a hit-stop or slow motion. Real time does not.
enum class Clock : std::uint8_t { Game, Real };

/// The row for a member that names the marker which something moves with.
template <class Row>
constexpr Setting pinSetting{.key = "marker",
                             .field = field<&Row::marker>,
                             .refersTo = Reference::Marker,
                             .resets = false,
                             .label = uiText("Shot", "Pinned To"),
                             .tip = uiText("Shot", "It moves whenever this marker does.")};

enum class ClipEnd : std::uint8_t { End, Start };

struct ShotMarker {
    std::string name = {};
    double time = 0;
    /// The rest pins it to a moment of a fighter's clip. The tools keep `time` there; a game reads only `time`.
    std::string clip = {};
    std::string role = {};
    ClipEnd countsFrom = ClipEnd::End;
    /// If empty, the moment is wherever the marker is now.
    std::optional<double> clipTime = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const ShotMarker&) const = default;
};

struct Shake {
    double time = 0;
    double duration = 0.4;
    double amount = 1;
    double frequency = 14;
    Clock clock = Clock::Real;
    std::string marker = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const Shake&) const = default;
};

/// A stretch of the shot during which the world runs at another speed. The shot itself carries on.
struct TimeScale {
    double time = 0;
    double duration = 0.1;
    double scale = 0;
    std::string marker = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const TimeScale&) const = default;
};

constexpr double longestSound = 600;

/// A guide for timing, which the editor and its videos play and a game never gets.
struct ShotSound {
    std::string path = {};
    double time = 0;
    double from = 0;
    double duration = longestSound;
    double volume = 1;
    std::string marker = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const ShotSound&) const = default;
};

inline bool followsClip(const ShotMarker& marker) {
    return !marker.clip.empty();
}

const Table& tableOf(TableTag<ShotMarker>);
const Table& tableOf(TableTag<Shake>);
const Table& tableOf(TableTag<TimeScale>);
const Table& tableOf(TableTag<ShotSound>);

} // namespace twoshot
