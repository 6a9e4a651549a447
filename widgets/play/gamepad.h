#pragma once

#include "core/play/controls.h"

#include <bitset>
#include <memory>

namespace twoshot {

/// Whichever gamepad is plugged in, through SDL. Pads may come and go at any time.
class Gamepad {
public:
    Gamepad();
    ~Gamepad();
    Gamepad(const Gamepad&) = delete;
    Gamepad& operator=(const Gamepad&) = delete;

    struct Reading {
        /// Empty while there is no pad.
        std::string name = {};
        Controls controls = {};
        bool keepsTake = false;
        bool dropsTake = false;
    };
    /// Buttons count once, as they go down.
    Reading read();

private:
    struct Device;

    std::unique_ptr<Device> m_device;
    bool m_isReady;
    std::bitset<32> m_down;
};

} // namespace twoshot
