#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace twoshot::live {

// All that passes between a game and the editor.

constexpr std::size_t largestMessage = std::size_t{4} << 20U;

/// From the game, first of all and whenever it has loaded more: the names of its assets.
struct Hello {
    std::vector<std::string> assets;
};

/// From the editor.
struct NewAsset {
    std::string name;
    std::string text;
};

/// From the game, for an asset that it could not use.
struct Refusal {
    std::string name;
    std::string reason;
};

/// From the editor: whether the game should send its walls.
struct Survey {
    bool isOn = false;
};

/// Where a line of the survey met the level, and the direction out of it.
struct SurfacePoint {
    std::array<double, 3> position = {};
    std::array<double, 3> normal = {};
};

/// The survey's lines run along each axis, this many centimetres apart, through the middles of a grid's squares.
constexpr double surveySpacing = 20;

struct SeenActor {
    std::uint64_t id = 0;
    std::string name = {};
    std::array<double, 3> position = {};
    double yaw = 0;
    double frameHeight = 0;
    double height = 0;
    double radius = 0;
    bool isLockable = true;
    bool isTarget = false;
};

/// From the game, after each step that it has room to send.
struct Step {
    /// In real seconds, and on the world's own clock, which hit-stops hold back.
    double time = 0;
    double worldTime = 0;
    std::array<double, 2> look = {};
    /// The camera's x, y, z, pitch, yaw, roll and field of view.
    std::array<double, 7> pose = {};
    /// The names of the assets in force; either may be empty.
    std::string preset = {};
    std::string rig = {};
    std::string readout = {};
    std::vector<std::string> tags = {};
    /// The player is the first.
    std::vector<SeenActor> actors = {};
    /// The game's own, which leaves out what shots ask for.
    double timeScale = 1;
    /// What twoshot_library_get_requests gives.
    std::string requests = {};
    /// What the survey found during this step.
    std::vector<SurfacePoint> surfaces = {};
};

using Message = std::variant<Hello, NewAsset, Refusal, Step, Survey>;

/// Empty for one over `largestMessage`.
std::optional<std::string> encode(Message message);

/// Whether it is a plain file name, which could not be taken for a path.
bool isAssetName(std::string_view name);

/// Turns the bytes of one connection back into messages.
class Inbox {
public:
    void add(std::string_view bytes) { m_bytes.append(bytes); }

    /// Empty until a whole one has arrived, or once the inbox is broken. Every number in it is finite.
    std::optional<Message> take();

    /// The other side sent something that is not a message of this version, or is too long.
    bool isBroken() const { return m_isBroken; }

private:
    std::string m_bytes;
    bool m_isBroken = false;
};

} // namespace twoshot::live
