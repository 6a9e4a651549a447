#include "core/assets/shot/channels.h"

#include <algorithm>
#include <cmath>

namespace twoshot {
namespace {

const double* placedValueOf(const ShotKey& key, Channel channel) {
    using enum Channel;
    switch (channel) {
    case X:
        return &key.position.x;
    case Y:
        return &key.position.y;
    case Z:
        return &key.position.z;
    case Pitch:
        return &key.rotation.pitch;
    case Yaw:
        return &key.rotation.yaw;
    case Roll:
        return &key.rotation.roll;
    case FieldOfView:
        return &key.fieldOfView;
    case Focus:
        return &key.focusDistance;
    case Aperture:
        return &key.aperture;
    default:
        return nullptr;
    }
}

const double* composedValueOf(const ShotKey& key, Channel channel) {
    using enum Channel;
    const auto& [enabled, placement, aim, roll, lens, focus] = key.composed;
    const auto when = [](bool isRead, const double& value) { return isRead ? &value : nullptr; };
    const auto axisFrom = [channel](Channel x) { return static_cast<int>(channel) - static_cast<int>(x); };
    switch (channel) {
    case X:
        return when(isFixed(placement), placement.position.x);
    case Y:
        return when(isFixed(placement), placement.position.y);
    case Z:
        return when(isFixed(placement), placement.position.z);
    case Distance:
        return when(!isFixed(placement), placement.distance);
    case OrbitYaw:
        return when(orbits(placement), placement.yaw);
    case OrbitPitch:
        return when(orbits(placement), placement.pitch);
    case PlaceAcross:
        return when(isAtScreen(placement), placement.spot.x);
    case PlaceUp:
        return when(isAtScreen(placement), placement.spot.y);
    case AnchorX:
    case AnchorY:
    case AnchorZ:
        return when(!isFixed(placement), placeOf(placement.anchor)[axisFrom(AnchorX)]);
    case Growth:
        return when(!isFixed(placement), placement.growth);
    case Pitch:
        return when(!looksAt(aim), aim.pitch);
    case Yaw:
        return when(!looksAt(aim), aim.yaw);
    case AimAcross:
        return when(looksAt(aim), aim.spot.x);
    case AimUp:
        return when(looksAt(aim), aim.spot.y);
    case AimX:
    case AimY:
    case AimZ:
        return when(looksAt(aim), placeOf(aim.anchor)[axisFrom(AimX)]);
    case Roll:
        return &roll;
    case FieldOfView:
        return when(!fits(lens), key.fieldOfView);
    case FitFraction:
        return when(fits(lens), lens.fraction);
    case Focus:
        return when(!focusAnchorOf(key.composed), key.focusDistance);
    case Aperture:
        break;
    }
    return &key.aperture;
}

template <class Owner>
const Setting* row(std::string_view key) {
    return tableOf(TableTag<Owner>{}).find(key);
}

} // namespace

ChannelGroup groupOf(Channel channel) {
    if (channel < Channel::FieldOfView) {
        return channel < Channel::Pitch ? ChannelGroup::Placement : ChannelGroup::Aim;
    }
    return channel < Channel::Focus ? ChannelGroup::Lens : ChannelGroup::Focus;
}

const double* valueOf(const ShotKey& key, Channel channel) {
    return isPlaced(key) ? placedValueOf(key, channel) : composedValueOf(key, channel);
}

double* valueOf(ShotKey& key, Channel channel) {
    return const_cast<double*>(valueOf(static_cast<const ShotKey&>(key), channel));
}

const Setting& settingOf(Channel channel) {
    static const Setting* const position = row<ShotKey>("position");
    static const Setting* const offset = row<Anchor>("offset");
    static const Setting* const spot = row<KeyAim>("spot");
    static const std::array<const Setting*, channelCount> rows{position,
                                                               position,
                                                               position,
                                                               row<KeyPlacement>("distance"),
                                                               row<KeyPlacement>("yaw"),
                                                               row<KeyPlacement>("pitch"),
                                                               row<KeyPlacement>("spot"),
                                                               row<KeyPlacement>("spot"),
                                                               offset,
                                                               offset,
                                                               offset,
                                                               row<KeyPlacement>("growth"),
                                                               row<Rotation>("pitch"),
                                                               row<Rotation>("yaw"),
                                                               spot,
                                                               spot,
                                                               offset,
                                                               offset,
                                                               offset,
                                                               row<Rotation>("roll"),
                                                               row<ShotKey>("fieldOfView"),
                                                               row<KeyLens>("share"),
                                                               row<ShotKey>("focusDistance"),
                                                               row<ShotKey>("aperture")};
    return *rows[static_cast<std::size_t>(channel)];
}

std::optional<Slopes> ownSlopesOf(const ShotKey& key, Channel channel) {
    const auto found = std::ranges::find(key.tangents, channel, &Tangent::channel);
    if (!key.useTangents || found == key.tangents.end()) {
        return std::nullopt;
    }
    return Slopes{found->arrive, key.brokenTangents ? found->leave : found->arrive};
}

bool differIn(const ShotKey& first, const ShotKey& second, ChannelGroup group) {
    const Composed& one = first.composed;
    const Composed& other = second.composed;
    if (one.enabled != other.enabled) {
        return true;
    }
    const auto differs = [&](Channel channel) {
        const double* before = groupOf(channel) == group ? valueOf(first, channel) : nullptr;
        const double* after = before ? valueOf(second, channel) : nullptr;
        return after && *before != *after;
    };
    const auto isComposedAlike = [&] {
        switch (group) {
        case ChannelGroup::Placement:
            return one.placement == other.placement;
        case ChannelGroup::Aim:
            return one.aim == other.aim;
        case ChannelGroup::Lens:
            return one.lens == other.lens;
        case ChannelGroup::Focus:
            break;
        }
        return one.focus == other.focus;
    };
    return std::ranges::any_of(channels, differs) || (one.enabled && !isComposedAlike());
}

bool showSame(const ShotKey& first, const ShotKey& second) {
    return !differIn(first, second, ChannelGroup::Placement) && !differIn(first, second, ChannelGroup::Aim) &&
           !differIn(first, second, ChannelGroup::Lens);
}

std::optional<Channel> longTurnBetween(const ShotKey& from, const ShotKey& to) {
    if (from.interpolation == Interpolation::Hold || from.time == to.time || !areAlike(from, to)) {
        return std::nullopt;
    }
    const auto found = std::ranges::find_if(unwrappedChannels, [&](Channel channel) {
        return valueOf(from, channel) && std::abs(*valueOf(to, channel) - *valueOf(from, channel)) > 180;
    });
    return found == unwrappedChannels.end() ? std::nullopt : std::optional(*found);
}

} // namespace twoshot
