#pragma once

#include "core/assets/shot/key.h"
#include "core/settings/setting.h"

namespace twoshot {

inline constexpr std::array<Channel, channelCount> channels = [] {
    std::array<Channel, channelCount> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = static_cast<Channel>(i);
    }
    return all;
}();

inline constexpr std::array<Option, channelCount> channelOptions{{
    {"x", uiText("Channel", "X")},
    {"y", uiText("Channel", "Y")},
    {"z", uiText("Channel", "Z")},
    {"distance", uiText("Channel", "Distance")},
    {"orbitYaw", uiText("Channel", "Orbit Yaw")},
    {"orbitPitch", uiText("Channel", "Orbit Pitch")},
    {"placeAcross", uiText("Channel", "Anchor Across")},
    {"placeUp", uiText("Channel", "Anchor Up")},
    {"anchorX", uiText("Channel", "Anchor X")},
    {"anchorY", uiText("Channel", "Anchor Y")},
    {"anchorZ", uiText("Channel", "Anchor Z")},
    {"growth", uiText("Channel", "Growth")},
    {"pitch", uiText("Channel", "Pitch")},
    {"yaw", uiText("Channel", "Yaw")},
    {"aimAcross", uiText("Channel", "Aim Across")},
    {"aimUp", uiText("Channel", "Aim Up")},
    {"aimX", uiText("Channel", "Aim X")},
    {"aimY", uiText("Channel", "Aim Y")},
    {"aimZ", uiText("Channel", "Aim Z")},
    {"roll", uiText("Channel", "Roll")},
    {"fieldOfView", uiText("Channel", "Field Of View")},
    {"share", uiText("Channel", "Fit Share")},
    {"focus", uiText("Channel", "Focus")},
    {"aperture", uiText("Channel", "Aperture")},
}};

inline Text labelOf(Channel channel) {
    return channelOptions[static_cast<std::size_t>(channel)].label;
}

/// The stages of the solve, in order.
enum class ChannelGroup : std::uint8_t { Placement, Aim, Lens, Focus };
ChannelGroup groupOf(Channel channel);

/// Where a key keeps a channel. Null when it does not read it.
const double* valueOf(const ShotKey& key, Channel channel);
double* valueOf(ShotKey& key, Channel channel);
/// The row that gives the channel's unit and range.
const Setting& settingOf(Channel channel);

/// The key's own tangents, if it has any. Joined tangents have the same slope on both sides.
std::optional<Slopes> ownSlopesOf(const ShotKey& key, Channel channel);
/// Whether two keys differ in a group of channels.
bool differIn(const ShotKey& first, const ShotKey& second, ChannelGroup group);
/// The same for anything that moves the picture.
bool showSame(const ShotKey& first, const ShotKey& second);

/// The angles that are not wrapped, so that a key can ask for several turns.
inline constexpr std::array<Channel, 4> unwrappedChannels{Channel::Pitch, Channel::Yaw, Channel::Roll,
                                                          Channel::OrbitYaw};
/// The first angle that turns more than half way round from one key to the next.
std::optional<Channel> longTurnBetween(const ShotKey& from, const ShotKey& to);

} // namespace twoshot
