#pragma once

#include "core/assets/shot/composed.h"
#include "core/evaluator/shot/shot_scene.h"
#include "core/evaluator/types/body.h"

namespace twoshot {

/// Finds a composed key's anchors and bodies in the shot's upright space, and records any role or bone that is missing.
class AnchorFinder {
public:
    explicit AnchorFinder(const ShotScene& scene) : m_scene(scene) {}

    Vec3 pointOf(const Anchor& anchor) { return pointOf(anchor, placeOf(anchor)); }
    /// The same, with `place` replacing the anchor's own point or offset.
    Vec3 pointOf(const Anchor& anchor, const Vec3& place);
    /// What Grows With Size multiplies the distance by.
    double growthOf(const Composed& key, double growth);
    /// The heading that an orbit is counted from.
    double frameYawOf(const KeyPlacement& placement) const;
    /// The frustum width, at a depth of 1, that the key's fitted bodies span from `camera`.
    double frustumWidthOfBodies(const Composed& key, const Pose& camera);

    /// Empty if nothing is missing. It points into the key.
    std::string_view missingRole() const { return m_missingRole; }
    std::string_view missingBone() const { return m_missingBone; }

private:
    Body bodyOf(std::string_view role);
    Vec3 boneOf(std::string_view role, std::string_view bone);
    Vec3 middleOf(const std::vector<NamedRole>& roles);
    template <class Visit>
    void forEachAnchoredBody(const Composed& key, Visit visit);

    const ShotScene& m_scene;
    std::string_view m_missingRole;
    std::string_view m_missingBone;
};

} // namespace twoshot
