#pragma once

// The default priorities of preset requests. Any source may give its own.
namespace twoshot::priority {

constexpr double base = 10;
constexpr double volume = 20;
constexpr double target = 30;
constexpr double push = 40;

// The priorities of views. A lock has the camera while its priority is at least that of the top view.
constexpr double defaultView = 10;
constexpr double lock = 30;
constexpr double gameplay = 50;

// The priorities of shots and overrides. They are ranked separately, and above every preset.
constexpr double overriding = 0;
constexpr double shot = 100;

} // namespace twoshot::priority
