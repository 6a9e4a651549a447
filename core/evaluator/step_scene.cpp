#include "core/evaluator/step_scene.h"

#include "core/base/easing.h"

namespace twoshot {
namespace {

const Actor* findActor(std::span<const Actor> actors, ActorId id) {
    const auto found = std::ranges::find(actors, id, &Actor::id);
    return found == actors.end() ? nullptr : &*found;
}

} // namespace

Vec3 StepScene::other(ActorId id, double time) const {
    const Actor* before = findActor(m_othersBefore, id);
    const Actor* after = findActor(m_after.others, id);
    if (before && after) {
        return between(*before, *after, time);
    }
    const Actor* only = after ? after : before;
    return only ? only->framePoint() : player(time);
}

bool StepScene::has(ActorId id) const {
    return findActor(m_after.others, id) != nullptr;
}

Vec3 StepScene::between(const Actor& before, const Actor& after, double time) const {
    // Counted back from the end, so that the end is exact.
    return m_seconds > instant ? lerp(after.framePoint(), before.framePoint(), 1 - time / m_seconds)
                               : after.framePoint();
}

} // namespace twoshot
