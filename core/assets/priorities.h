#pragma once

// The rungs of the ladder on which presets are claimed. Any source may bring a number of its own.
namespace twoshot::priority {

constexpr double base = 10;
constexpr double volume = 20;
constexpr double target = 30;
constexpr double push = 40;

// Shots and overrides have a ladder of their own, above every preset.
constexpr double view = 0;
constexpr double shot = 100;

} // namespace twoshot::priority
