#include "core/evaluator/shot/anchors.h"

#include "core/base/easing.h"

#include <glm/common.hpp>

namespace twoshot {

Body AnchorFinder::bodyOf(std::string_view role) {
    const std::optional<Body> body = m_scene.localRole(role);
    m_missingRole = body || !m_missingRole.empty() ? m_missingRole : role;
    return body.value_or(Body{});
}

Vec3 AnchorFinder::boneOf(std::string_view role, std::string_view bone) {
    const std::optional<Vec3> offset = m_scene.findBone(role, bone);
    m_missingBone = offset || !m_missingBone.empty() ? m_missingBone : bone;
    // A mirrored shot still follows the same bone, so the mirror is undone here.
    return offset.value_or(Vec3(0)) * Vec3(1, m_scene.space.isMirrored ? -1 : 1, 1);
}

template <class Visit>
void AnchorFinder::forEachAnchoredBody(const Composed& key, Visit visit) {
    for (const Anchor* anchor :
         {isFixed(key.placement) ? nullptr : &key.placement.anchor, looksAt(key.aim) ? &key.aim.anchor : nullptr}) {
        if (anchor && anchor->kind == AnchorKind::Role) {
            visit(bodyOf(anchor->role));
        } else if (anchor && anchor->kind == AnchorKind::Centre) {
            for (const WeightedRole& member : anchor->roles) {
                visit(bodyOf(member.role));
            }
        } else if (anchor && anchor->kind == AnchorKind::Bodies) {
            for (const NamedRole& member : anchor->bodies) {
                visit(bodyOf(member.role));
            }
        }
    }
}

Vec3 AnchorFinder::pointOf(const Anchor& anchor, const Vec3& place) {
    const auto on = [&](std::string_view role) {
        const Body body = bodyOf(role);
        const double size = anchor.offsetGrows ? body.height / defaultHeight : 1;
        const Axes axes = axesOf({.yaw = body.yaw});
        const bool isOnBone = anchor.kind == AnchorKind::Role && !anchor.bone.empty();
        return (isOnBone ? body.feet + axes.toWorld(boneOf(role, anchor.bone)) : body.framePoint()) +
               axes.toWorld(place * size);
    };
    if (anchor.kind == AnchorKind::Bodies) {
        return middleOf(anchor.bodies);
    }
    if (anchor.kind != AnchorKind::Centre) {
        return anchor.kind == AnchorKind::Role ? on(anchor.role) : place;
    }
    Vec3 sum(0);
    double weight = 0;
    for (const WeightedRole& member : anchor.roles) {
        sum += on(member.role) * member.weight;
        weight += member.weight;
    }
    return sum / weight;
}

/// The centre of several bodies: over the mean of their feet, at half their height. A bounding box would shift as they
/// turned in the world.
Vec3 AnchorFinder::middleOf(const std::vector<NamedRole>& roles) {
    Vec3 feet(0);
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const NamedRole& member : roles) {
        const Body body = bodyOf(member.role);
        feet += body.feet / static_cast<double>(roles.size());
        low = std::min(low, body.feet.z);
        high = std::max(high, body.feet.z + body.height);
    }
    return {feet.x, feet.y, (low + high) / 2};
}

double AnchorFinder::growthOf(const Composed& key, double growth) {
    double tallest = 0;
    forEachAnchoredBody(key, [&](const Body& body) { tallest = std::max(tallest, body.height); });
    return tallest > 0 ? lerp(1.0, tallest / defaultHeight, growth) : 1;
}

double AnchorFinder::frameYawOf(const KeyPlacement& placement) const {
    return placement.frame.empty() ? 0 : m_scene.localRole(placement.frame).value_or(Body{}).yaw;
}

double AnchorFinder::frustumWidthOfBodies(const Composed& key, const Pose& camera) {
    const Axes axes = axesOf(camera.rotation);
    const Vec3 aside = axesOf({.yaw = camera.rotation.yaw}).right;
    Vec2 low(HUGE_VAL);
    Vec2 high(-HUGE_VAL);
    // Each body counts as a billboard, so that the lens does not breathe as they turn.
    const auto include = [&](const Body& body) {
        for (const double up : {0.0, body.height}) {
            for (const double across : {-body.radius, body.radius}) {
                const Vec3 local = axes.toLocal(body.feet + Vec3(0, 0, up) + aside * across - camera.position);
                const Vec2 seen = Vec2(local.y, local.z * m_scene.aspect) / std::max(local.x, nearPlane);
                low = glm::min(low, seen);
                high = glm::max(high, seen);
            }
        }
    };
    for (const NamedRole& fitted : key.lens.roles) {
        include(bodyOf(fitted.role));
    }
    if (key.lens.roles.empty()) {
        forEachAnchoredBody(key, include);
    }
    if (low.x > high.x) {
        include(bodyOf(playerRole));
        include(bodyOf(targetRole));
    }
    return std::max({high.x - low.x, high.y - low.y});
}

} // namespace twoshot
