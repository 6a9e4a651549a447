#include "viewport/render/model_entities.h"

#include "viewport/render/materials.h"
#include "viewport/render/model_mesh.h"
#include "viewport/render/texture_image.h"

#include <QEntity>
#include <QGeometryRenderer>
#include <QLayer>
#include <QMaterial>
#include <QMatrix4x4>
#include <QParameter>
#include <QTexture>
#include <QTextureWrapMode>

#include <set>

namespace twoshot {
namespace {

using namespace Qt3DRender;

/// Qt 3D would make every layer's mipmaps again for each layer that it uploads, so they are made here.
QAbstractTexture* textureArrayOf(const ModelTextures& textures) {
    static const ModelTextures blank{1, {0}};
    const ModelTextures& shown = textures.count() > 0 ? textures : blank;
    const auto side = static_cast<int>(shown.side);
    auto* array = new QTexture2DArray;
    array->setSize(side, side);
    array->setLayers(static_cast<int>(shown.count()));
    array->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    array->setMagnificationFilter(QAbstractTexture::Linear);
    array->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    for (std::size_t layer = 0; layer < shown.count(); ++layer) {
        const auto* texels = reinterpret_cast<const uchar*>(&shown.texels[layer * shown.side * shown.side]);
        QImage image = QImage(texels, side, side, QImage::Format_ARGB32_Premultiplied).copy();
        for (int level = 0; side >> level > 0; ++level) {
            image = image.scaled(side >> level, side >> level, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            auto* content = new TextureImage;
            content->setLayer(static_cast<int>(layer));
            content->setMipLevel(level);
            content->setImage(image);
            array->addTextureImage(content);
        }
    }
    return array;
}

} // namespace

class ModelEntities::Entity {
public:
    Entity(const ModelEntities& owner, const Model& model, bool isLevel)
        : m_entity(new Qt3DCore::QEntity(owner.m_root)) {
        auto* material = new QMaterial;
        material->setEffect(owner.m_prototype->effect());
        material->addParameter(m_placement);
        material->addParameter(m_holdsPlayer);
        material->addParameter(new QParameter("isLevel", isLevel ? 1.0F : 0.0F));
        material->addParameter(new QParameter("textures", textureArrayOf(model.textures)));
        m_entity->addComponent(m_mesh.renderer());
        m_entity->addComponent(material);
        m_entity->addComponent(isLevel ? owner.m_levelLayer : owner.m_characterLayer);
    }

    /// Otherwise it goes with the root.
    void leaveScene() const { delete m_entity; }

    void showLevel(const Scenery& scenery) {
        if (std::exchange(m_parts, scenery.levelParts) != scenery.levelParts) {
            m_mesh.set(scenery.level->mesh, drawnIndices(scenery.level->model, scenery.levelParts));
        }
        m_placement->setValue(QMatrix4x4(&glm::mat4(transpose(scenery.levelPlacement))[0][0]));
    }

    void showFigures(std::span<const Figure> figures, const StageModel& model) {
        std::vector<MeshVertex> vertices;
        std::vector<std::uint32_t> indices;
        for (const Figure& figure : figures) {
            if (figure.model.get() == &model) {
                std::ranges::transform(figure.triangles, std::back_inserter(indices),
                                       [first = static_cast<std::uint32_t>(vertices.size())](std::uint32_t index) {
                                           return first + index;
                                       });
                vertices.insert(vertices.end(), figure.skin.begin(), figure.skin.end());
            }
        }
        m_mesh.set(vertices, indices);
        m_holdsPlayer->setValue(figures.front().model.get() == &model ? 1.0F : 0.0F);
    }

private:
    Qt3DCore::QEntity* m_entity;
    ModelMesh m_mesh;
    PartUses m_parts;
    QParameter* m_placement = new QParameter("placement", QMatrix4x4());
    QParameter* m_holdsPlayer = new QParameter("holdsPlayer", 0.0F);
};

ModelEntities::ModelEntities(Qt3DCore::QEntity* root)
    : m_root(root), m_levelLayer(new QLayer(root)), m_characterLayer(new QLayer(root)),
      m_prototype(makeMaterial("mesh.vert", "mesh.frag", Compositing::TwoSided)) {
    m_prototype->setParent(root);
}

ModelEntities::~ModelEntities() = default;

bool ModelEntities::show(const Scenery& scenery) {
    std::set<Key> wanted{{scenery.level, true}};
    for (const Figure& figure : scenery.figures) {
        wanted.emplace(figure.model, false);
    }
    std::erase_if(wanted, [](const Key& key) { return !key.first; });
    std::erase_if(m_entities, [&](const auto& entry) {
        if (!wanted.contains(entry.first)) {
            entry.second->leaveScene();
        }
        return !wanted.contains(entry.first);
    });
    const bool hasNew = wanted.size() > m_entities.size();
    for (const Key& key : wanted) {
        const auto& [model, isLevel] = key;
        std::unique_ptr<Entity>& entity = m_entities[key];
        if (!entity) {
            entity = std::make_unique<Entity>(*this, model->model, isLevel);
        }
        if (isLevel) {
            entity->showLevel(scenery);
        } else {
            entity->showFigures(scenery.figures, *model);
        }
    }
    return hasNew;
}

} // namespace twoshot
