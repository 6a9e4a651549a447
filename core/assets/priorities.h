#pragma once

// The rungs of the ladder on which presets are claimed. Any source may bring a number of its own.
namespace twoshot::priority {

constexpr double base = 10;
constexpr double volume = 20;
constexpr double target = 30;
constexpr double push = 40;

// The director's ladder, of views. A lock frames the picture while it stands at least as high as the view on top.
constexpr double defaultView = 10;
constexpr double lock = 30;
constexpr double gameplay = 50;

// Shots and overrides have a ladder of their own, above every preset.
constexpr double overriding = 0;
constexpr double shot = 100;

} // namespace twoshot::priority
