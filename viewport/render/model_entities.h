#pragma once

#include "core/fight/preview/scenery.h"

#include <map>

namespace Qt3DCore {
class QEntity;
}
namespace Qt3DRender {
class QLayer;
class QMaterial;
} // namespace Qt3DRender

namespace twoshot {

/// The level and the characters of a scene. Each model is one entity, which holds all of its textures as one array.
class ModelEntities {
public:
    explicit ModelEntities(Qt3DCore::QEntity* root);
    ~ModelEntities();
    ModelEntities(const ModelEntities&) = delete;
    ModelEntities& operator=(const ModelEntities&) = delete;

    Qt3DRender::QLayer* levelLayer() const { return m_levelLayer; }
    Qt3DRender::QLayer* characterLayer() const { return m_characterLayer; }

    /// Returns whether it made an entity, which Qt 3D needs some frames to take up.
    bool show(const Scenery& scenery);

private:
    class Entity;
    /// A model, and whether it is the level.
    using Key = std::pair<std::shared_ptr<const StageModel>, bool>;

    Qt3DCore::QEntity* m_root;
    Qt3DRender::QLayer* m_levelLayer;
    Qt3DRender::QLayer* m_characterLayer;
    Qt3DRender::QMaterial* m_prototype;
    std::map<Key, std::unique_ptr<Entity>> m_entities;
};

} // namespace twoshot
