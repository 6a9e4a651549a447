#include "core/evaluator/types/tick.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

namespace twoshot {

const Actor* StepScene::find(ActorId id) const {
    const auto found = std::ranges::find(m_after.others, id, &Actor::id);
    return found == m_after.others.end() ? nullptr : &*found;
}

const Actor* StepScene::findAnyone(ActorId id) const {
    const Actor* other = find(id);
    return other || id != m_after.player.id ? other : &m_after.player;
}

Body StepScene::bodyOf(const Actor& actor, double time) const {
    const ActorSnapshot now =
        &actor == &m_after.player ? between(m_playerBefore, actor, time) : snapshotAt(actor, time);
    return {now.position, now.yaw, now.frameHeight, actor.height, actor.radius};
}

Vec3 StepScene::player(double time) const {
    const ActorSnapshot now = between(m_playerBefore, m_after.player, time);
    return now.position + Vec3(0, 0, now.frameHeight);
}

Vec3 StepScene::pointOf(const Actor& other, std::uint32_t point, double time) const {
    const ActorSnapshot now = snapshotAt(other, time);
    if (point == 0 || point > other.lockPoints.size()) {
        return now.position + Vec3(0, 0, now.frameHeight);
    }
    return now.position + axesOf({.yaw = now.yaw}).toWorld(other.lockPoints[point - 1].offset);
}

Vec3 StepScene::topOf(const Actor& other, double time) const {
    return snapshotAt(other, time).position + Vec3(0, 0, other.height);
}

ActorSnapshot StepScene::between(const ActorSnapshot& before, const Actor& after, double time) const {
    if (m_seconds <= timeEpsilon || time == m_seconds) {
        return snapshotOf(after);
    }
    // Interpolated back from the end, so that the end of the step is exact.
    const double back = 1 - time / m_seconds;
    return {after.id, lerp(after.position, before.position, back),
            lerp(after.yaw, unwrapNear(before.yaw, after.yaw), back),
            lerp(after.frameHeight, before.frameHeight, back)};
}

ActorSnapshot StepScene::snapshotAt(const Actor& other, double time) const {
    // A fast path: hosts usually keep their actors in the same order.
    const auto place = static_cast<std::size_t>(&other - m_after.others.data());
    if (place < m_othersBefore.size() && m_othersBefore[place].id == other.id) {
        return between(m_othersBefore[place], other, time);
    }
    const auto before = std::ranges::find(m_othersBefore, other.id, &ActorSnapshot::id);
    return before == m_othersBefore.end() ? snapshotOf(other) : between(*before, other, time);
}

bool Tick::isInside(const LoadedVolume& volume, bool wasInside) const {
    const Vec3 point = volume.isInReferenceFrame ? player() : scene.input().reference.space.toWorld(player());
    const double margin = volume.place.margin.value_or(defaultMargin(static_cast<bool>(volume.view)));
    return contains(volume.place, point, wasInside ? margin : 0);
}

} // namespace twoshot
