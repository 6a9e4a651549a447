#include "widgets/play/gamepad.h"

#include <SDL.h>

namespace twoshot {

namespace {

constexpr double moveDeadZone = 0.2;
constexpr double lookDeadZone = 0.15;
constexpr Vec2 fullLook(200, 130);

constexpr std::array padBindings{
    std::pair(SDL_CONTROLLER_BUTTON_RIGHTSTICK, Button::Lock),
    std::pair(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::SwitchLeft),
    std::pair(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::SwitchRight),
    std::pair(SDL_CONTROLLER_BUTTON_B, Button::Dodge),
    std::pair(SDL_CONTROLLER_BUTTON_X, Button::Strike),
    std::pair(SDL_CONTROLLER_BUTTON_LEFTSTICK, Button::SwapShoulder),
    std::pair(SDL_CONTROLLER_BUTTON_Y, Button::Shot),
};

bool startSdl() {
    // SDL has no window of its own to be in front, and Ctrl+C is not its to catch.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

} // namespace

struct Gamepad::Device {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad{nullptr, SDL_GameControllerClose};
};

Gamepad::Gamepad() : m_device(std::make_unique<Device>()), m_isReady(startSdl()) {}

Gamepad::~Gamepad() {
    m_device.reset();
    if (m_isReady) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

Gamepad::Reading Gamepad::read() {
    if (!m_isReady) {
        return {};
    }
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    auto& pad = m_device->pad;
    if (SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE) {
        pad.reset();
    }
    for (int i = 0; !pad && i < SDL_NumJoysticks(); ++i) {
        pad.reset(SDL_IsGameController(i) == SDL_TRUE ? SDL_GameControllerOpen(i) : nullptr);
    }
    if (!pad) {
        m_down.reset();
        return {};
    }
    const auto stick = [&](SDL_GameControllerAxis across, SDL_GameControllerAxis down, double deadZone) {
        return outsideDeadZone(
            Vec2(SDL_GameControllerGetAxis(pad.get(), across), -SDL_GameControllerGetAxis(pad.get(), down)) /
                double{SDL_JOYSTICK_AXIS_MAX},
            deadZone);
    };
    const auto isDown = [&](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(pad.get(), button) != 0;
    };
    const auto goesDown = [&](SDL_GameControllerButton button) {
        const bool wasDown = m_down[static_cast<std::size_t>(button)];
        m_down[static_cast<std::size_t>(button)] = isDown(button);
        return isDown(button) && !wasDown;
    };
    // Squared, for fine aim near the middle.
    const Vec2 look = stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY, lookDeadZone);
    const char* name = SDL_GameControllerName(pad.get());
    Reading reading{name ? name : "?",
                    {stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, moveDeadZone),
                     look * length(look) * fullLook, isDown(SDL_CONTROLLER_BUTTON_A)},
                    goesDown(SDL_CONTROLLER_BUTTON_START),
                    goesDown(SDL_CONTROLLER_BUTTON_BACK)};
    for (const auto& [button, meaning] : padBindings) {
        if (goesDown(button)) {
            reading.controls.pressed.push_back(meaning);
        }
    }
    return reading;
}

} // namespace twoshot
