#pragma once

// The rungs of the ladder on which presets are claimed. Any source may bring a number of its own.
namespace twoshot::priority {

constexpr double base = 10;
constexpr double volume = 20;
constexpr double target = 30;
constexpr double push = 40;

} // namespace twoshot::priority
