#include "core/evaluator/lockon/group.h"

namespace twoshot {

Group groupRound(ActorId target, const Vec3& targetPoint, const GroupFraming& settings, const Tick& tick) {
    constexpr double fadesOver = 0.25;
    constexpr double handoverDistance = 40;
    Group group;
    if (!settings.enabled) {
        return group;
    }
    const auto most = static_cast<std::size_t>(settings.mostMembers);
    const auto distanceOf = [&](const Group::Member& member) { return distance(member.point, targetPoint); };

    double nextNearest = settings.radius + handoverDistance;
    for (const Actor& other : tick.scene.input().others) {
        if (other.id == target || !other.lockable) {
            continue;
        }
        Group::Member newcomer{other.id, tick.scene.pointOf(other, 0, tick.time)};
        if (distanceOf(newcomer) >= settings.radius) {
            continue;
        }
        for (std::size_t i = 0; i < group.count; ++i) {
            if (distanceOf(newcomer) < distanceOf(group.slots[i])) {
                std::swap(newcomer, group.slots[i]);
            }
        }
        if (group.count < most) {
            group.slots[group.count++] = newcomer;
        } else {
            nextNearest = std::min(nextNearest, distanceOf(newcomer));
        }
    }
    for (Group::Member& member : std::span(group.slots.data(), group.count)) {
        const double away = distanceOf(member);
        member.weight = std::min(smoothstep(0, settings.radius * fadesOver, settings.radius - away),
                                 smoothstep(0, handoverDistance, nextNearest - away));
    }
    return group;
}

} // namespace twoshot
