#include "viewport/render/scene_renderer.h"

#include "core/evaluator/projection/depth_of_field.h"
#include "viewport/render/materials.h"
#include "viewport/render/meshes.h"
#include "viewport/render/model_entities.h"
#include "viewport/render/texture_image.h"
#include "viewport/render/texture_target.h"
#include "widgets/look/theme.h"

#include <QAspectEngine>
#include <QBlitFramebuffer>
#include <QClearBuffers>
#include <QCoreApplication>
#include <QEntity>
#include <QGeometryRenderer>
#include <QLayer>
#include <QLayerFilter>
#include <QMaterial>
#include <QNoDraw>
#include <QParameter>
#include <QRenderAspect>
#include <QRenderCapture>
#include <QRenderPassFilter>
#include <QRenderSettings>
#include <QRenderSurfaceSelector>
#include <QTexture>
#include <QVector2D>
#include <QVector3D>
#include <QViewport>
#include <Qt3DCore/QBuffer>

namespace twoshot {
namespace {

using namespace Qt3DRender;

QVector3D vectorOf(const Vec3& value) {
    return {static_cast<float>(value.x), static_cast<float>(value.y), static_cast<float>(value.z)};
}

/// The depth of the focus and of both ends of what is sharp, or nothing for no depth of field.
Vec3 sharpnessOf(const CameraPose& camera) {
    const SharpRange sharp = sharpRangeOf(camera);
    return camera.inverseFStop > 0 ? Vec3(camera.focus, sharp.from, std::min(sharp.to, farthestCoordinate)) : Vec3(0);
}

/// The blur shader's numbers, or nothing if no blur would show in a pane that many pixels wide.
Vec3 blurOf(const Pane& pane, const Scenery& scenery, double pixels) {
    constexpr double largestRadius = 0.016;
    constexpr double unseenRadius = 0.75;
    constexpr double nearestBlurred = 40;
    const double scale = blurScaleOf(pane.lens) / 2;
    const double focus = std::max(pane.lens.focus, nearPlane);
    // The circles are largest at the horizon, or on a fighter who stands well in front of the focus.
    double nearest = focus / 2;
    const View view(pane.camera, pane.picture.aspect());
    for (const Figure& figure : scale > 0 ? std::span(scenery.figures) : std::span<const Figure>()) {
        for (const Limb& limb : figure.limbs) {
            const double depth = view.depthOf(limb.from);
            nearest = depth > 0 ? std::min(nearest, std::max(depth, nearestBlurred)) : nearest;
        }
    }
    const double radius = std::min(scale * (1 / nearest - 1 / focus), largestRadius);
    return radius * pixels > unseenRadius ? Vec3(1 / focus, scale, radius) : Vec3(0);
}

/// A branch of the frame graph that draws some layers, in order, into a rectangle.
class PaneBranch {
public:
    PaneBranch(QFrameGraphNode* parent, std::initializer_list<QLayer*> layers)
        : m_skip(new QNoDraw(parent)), m_viewport(new QViewport(m_skip)) {
        auto* uniforms = new QRenderPassFilter(m_viewport);
        const std::array names{"eye", "forward", "right", "up", "halfSpread", "sharpness", "feet", "worldUp", "blur"};
        for (std::size_t i = 0; i < names.size(); ++i) {
            m_camera[i] = new QParameter(names[i], QVector3D());
            uniforms->addParameter(m_camera[i]);
        }
        uniforms->addParameter(m_seesThroughWalls);
        uniforms->addParameter(m_playerFade);
        uniforms->addParameter(m_playersLimbs);
        uniforms->addParameter(m_playersVertices);
        for (QLayer* layer : layers) {
            (new QLayerFilter(uniforms))->addLayer(layer);
        }
    }

    void setVisible(bool visible) { m_skip->setEnabled(!visible); }

    void show(const Pane& pane, const Drawing& drawing, const Vec3& blur) {
        const QSizeF& whole = drawing.size;
        const Scenery& scenery = drawing.scenery;
        const QRectF& rect = pane.picture.rect;
        // Qt 3D truncates to pixels, so aim a little past each edge.
        constexpr double past = 0.01;
        m_viewport->setNormalizedRect({(rect.x() + past) / whole.width(), (rect.y() - 2 * past) / whole.height(),
                                       (rect.width() + past) / whole.width(), (rect.height() + past) / whole.height()});
        const View view(pane.camera, pane.picture.aspect());
        const std::array values{view.eye(),
                                view.axes().forward,
                                view.axes().right,
                                view.axes().up,
                                Vec3(view.lens().frustumSize() / 2.0, pane.isOfStage ? nearPlane : scenery.nearPlane),
                                sharpnessOf(pane.focus),
                                scenery.feet,
                                scenery.worldUp,
                                blur};
        const Figure* faded = scenery.playerFade > 0 && !pane.isOfStage ? &scenery.figures.front() : nullptr;
        m_playerFade->setValue(static_cast<float>(scenery.playerFade));
        m_playersLimbs->setValue(faded ? static_cast<int>(faded->limbs.size()) : 0);
        m_playersVertices->setValue(faded ? static_cast<int>(faded->skin.size()) : 0);
        m_seesThroughWalls->setValue(pane.isOfStage ? 1.0F : 0.0F);
        for (std::size_t i = 0; i < values.size(); ++i) {
            m_camera[i]->setValue(vectorOf(values[i]));
        }
    }

private:
    QNoDraw* m_skip;
    QViewport* m_viewport;
    std::array<QParameter*, 9> m_camera{};
    QParameter* m_seesThroughWalls = new QParameter("seesThroughWalls", 0.0F);
    QParameter* m_playerFade = new QParameter("playerFade", 0.0F);
    QParameter* m_playersLimbs = new QParameter("playersLimbs", QVariant(0));
    QParameter* m_playersVertices = new QParameter("playersVertices", QVariant(0));
};

QMaterial* wallMaterial(Compositing compositing) {
    QMaterial* material = makeMaterial("wall.vert", "wall.frag", compositing);
    material->addParameter(new QParameter("wallColour", theme::wall));
    material->addParameter(new QParameter("edgeColour", theme::wall.lighter(170)));
    material->addParameter(new QParameter("isGlass", compositing == Compositing::Glass ? 1.0F : 0.0F));
    return material;
}

QMaterial* backdropMaterial(QParameter* hasGround) {
    QMaterial* material = makeMaterial("screen.vert", "backdrop.frag", Compositing::Backdrop);
    material->addParameter(new QParameter("skyColour", theme::skyTop));
    material->addParameter(new QParameter("horizonColour", theme::horizon));
    material->addParameter(new QParameter("floorColour", theme::floor));
    material->addParameter(new QParameter("gridColour", theme::gridLine));
    material->addParameter(hasGround);
    return material;
}

QMaterial* blurMaterial(const TextureTarget& source, QParameter* hasGround) {
    QMaterial* material = makeMaterial("screen.vert", "blur.frag", Compositing::Translucent);
    material->addParameter(new QParameter("picture", source.colours()));
    material->addParameter(new QParameter("depths", source.depths()));
    material->addParameter(hasGround);
    return material;
}

QMaterial* overlayMaterial(TextureImage* image) {
    QMaterial* material = makeMaterial("screen.vert", "overlay.frag", Compositing::Translucent);
    auto* texture = new QTexture2D(material);
    texture->addTextureImage(image);
    material->addParameter(new QParameter("overlay", texture));
    return material;
}

} // namespace

class SceneRenderer::Scene {
public:
    Scene(QObject& surface, const QSize& textureSize)
        : m_root(new Qt3DCore::QEntity), m_limbs(new Qt3DCore::QBuffer(m_root)), m_capsules(makeCapsule()),
          m_shadows(makeSquare()), m_walls(new Qt3DCore::QBuffer(m_root)), m_cubes(makeCube()),
          m_overlay(new TextureImage) {
        m_limbs->setUsage(Qt3DCore::QBuffer::StreamDraw);
        repeatForEachLimb(*m_capsules, m_limbs);
        repeatForEachLimb(*m_shadows, m_limbs);
        repeatForEachWall(*m_cubes, m_walls);

        auto* selector = new QRenderSurfaceSelector;
        selector->setSurface(&surface);
        selector->setExternalRenderTargetSize(textureSize);
        QFrameGraphNode* output = selector;
        if (textureSize.isValid()) {
            auto* texture = new TextureTarget(selector, 1);
            texture->resize(textureSize);
            output = texture;
        }
        buildFrameGraph(output);

        auto* settings = new QRenderSettings;
        settings->setActiveFrameGraph(selector);
        settings->setRenderPolicy(QRenderSettings::Always);
        m_root->addComponent(settings);

        m_engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine.registerAspect(new QRenderAspect);
        m_engine.setRootEntity(Qt3DCore::QEntityPtr(m_root));
    }

    void draw(const Drawing& drawing, const QSize& pixels, bool smooths) {
        m_smoothed->setEnabled(smooths);
        m_resolve->setEnabled(smooths);
        if (smooths) {
            m_smoothed->resize(pixels);
            m_resolve->setSourceRect(QRect({}, pixels));
            m_resolve->setDestinationRect(QRect({}, pixels));
        }
        showPanes(drawing, pixels);
        const Instances walls = instancesOf(drawing.scenery.walls);
        if (walls.bytes != m_walls->data()) {
            m_walls->setData(walls.bytes);
            m_cubes->setInstanceCount(walls.count);
        }
        m_hasGround->setValue(drawing.scenery.hasGround ? 1.0F : 0.0F);
        const Instances limbs = instancesOf(drawing.scenery.figures);
        m_limbs->setData(limbs.bytes);
        m_capsules->setInstanceCount(limbs.count);
        m_shadows->setInstanceCount(drawing.scenery.hasGround || drawing.scenery.level ? limbs.count : 0);
        m_isWarm = !m_models.show(drawing.scenery) && m_isWarm;
        m_overlay->setImage(drawing.overlay);

        // Qt 3D spends its first frames finding techniques and compiling shaders.
        constexpr int framesToWarmUp = 4;
        for (int i = std::exchange(m_isWarm, true) ? 1 : framesToWarmUp; i > 0; --i) {
            m_engine.processFrame();
        }
    }

    QImage capture(const Drawing& drawing) {
        constexpr int maxFrames = 10;
        draw(drawing, drawing.size.toSize(), false);
        const std::unique_ptr<QRenderCaptureReply> reply(m_capture->requestCapture());
        for (int i = 0; i < maxFrames && !reply->isComplete(); ++i) {
            m_engine.processFrame();
            QCoreApplication::processEvents();
        }
        return reply->image();
    }

private:
    /// With any blur, the panes are drawn into a texture first, and then again from that.
    void showPanes(const Drawing& drawing, const QSize& pixels) {
        std::vector<Vec3> blurs;
        for (const Pane& pane : drawing.panes) {
            blurs.push_back(
                blurOf(pane, drawing.scenery, pane.picture.rect.width() * pixels.width() / drawing.size.width()));
        }
        const bool hasBlur = std::ranges::any_of(blurs, [](const Vec3& blur) { return blur != Vec3(0); });
        m_isWarm = m_isWarm && (!hasBlur || m_hasBlurred);
        m_hasBlurred = m_hasBlurred || hasBlur;
        m_sharp->setEnabled(hasBlur);
        m_resolve->setDestination(hasBlur ? m_sharp->target() : nullptr);
        m_clearForBlur->setBuffers(hasBlur ? QClearBuffers::ColorDepthBuffer : QClearBuffers::None);
        if (hasBlur) {
            m_sharp->resize(pixels);
        }
        for (std::size_t i = 0; i < m_panes.size(); ++i) {
            const bool isShown = i < drawing.panes.size();
            m_panes[i].setVisible(isShown);
            m_blurredPanes[i].setVisible(isShown && hasBlur);
            if (isShown) {
                m_panes[i].show(drawing.panes[i], drawing, Vec3(0));
            }
            if (isShown && hasBlur) {
                m_blurredPanes[i].show(drawing.panes[i], drawing, blurs[i]);
            }
        }
    }

    static QClearBuffers* addClearing(QFrameGraphNode* parent) {
        auto* clear = new QClearBuffers(parent);
        clear->setBuffers(QClearBuffers::ColorDepthBuffer);
        clear->setClearColor(theme::well);
        new QNoDraw(clear);
        return clear;
    }

    QLayer* addEntity(QGeometryRenderer* mesh, QMaterial* material) {
        auto* entity = new Qt3DCore::QEntity(m_root);
        auto* layer = new QLayer(entity);
        entity->addComponent(mesh);
        entity->addComponent(material);
        entity->addComponent(layer);
        return layer;
    }

    void buildFrameGraph(QFrameGraphNode* target) {
        m_sharp = new TextureTarget(target, 1);
        m_smoothed = new TextureTarget(m_sharp, 4);
        addClearing(m_smoothed);

        const std::initializer_list<QLayer*> layers{
            addEntity(makeSquare(), backdropMaterial(m_hasGround)),
            addEntity(m_cubes, wallMaterial(Compositing::Solid)),
            m_models.levelLayer(),
            addEntity(m_shadows, makeMaterial("shadow.vert", "shadow.frag", Compositing::Glass)),
            addEntity(m_capsules, makeMaterial("limb.vert", "limb.frag", Compositing::Solid)),
            m_models.characterLayer(),
            addEntity(m_cubes, wallMaterial(Compositing::Glass))};
        while (m_panes.size() < maxPanes) {
            m_panes.emplace_back(m_smoothed, layers);
        }

        m_resolve = new QBlitFramebuffer(target);
        m_resolve->setSource(m_smoothed->target());
        new QNoDraw(m_resolve);

        m_clearForBlur = addClearing(target);
        QLayer* blur = addEntity(makeSquare(), blurMaterial(*m_sharp, m_hasGround));
        while (m_blurredPanes.size() < maxPanes) {
            m_blurredPanes.emplace_back(target, std::initializer_list<QLayer*>{blur});
        }

        (new QLayerFilter(target))->addLayer(addEntity(makeSquare(), overlayMaterial(m_overlay)));
        m_capture = new QRenderCapture(target);
        new QNoDraw(m_capture);
    }

    /// The engine must be its only owner: a scene that outlives its engine crashes as it goes.
    Qt3DCore::QEntity* m_root;
    Qt3DCore::QBuffer* m_limbs;
    QGeometryRenderer* m_capsules;
    QGeometryRenderer* m_shadows;
    Qt3DCore::QBuffer* m_walls;
    QGeometryRenderer* m_cubes;
    QParameter* m_hasGround = new QParameter("hasGround", 1.0F);
    ModelEntities m_models{m_root};
    TextureImage* m_overlay;
    std::vector<PaneBranch> m_panes;
    std::vector<PaneBranch> m_blurredPanes;
    TextureTarget* m_sharp = nullptr;
    QClearBuffers* m_clearForBlur = nullptr;
    TextureTarget* m_smoothed = nullptr;
    QBlitFramebuffer* m_resolve = nullptr;
    QRenderCapture* m_capture = nullptr;
    bool m_isWarm = false;
    bool m_hasBlurred = false;
    Qt3DCore::QAspectEngine m_engine;
};

SceneRenderer::SceneRenderer(QObject& surface, const QSize& textureSize)
    : m_scene(std::make_unique<Scene>(surface, textureSize)) {}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::draw(const Drawing& drawing, const QSize& pixels, bool smooths) {
    m_scene->draw(drawing, pixels, smooths);
}

QImage SceneRenderer::capture(const Drawing& drawing) {
    return m_scene->capture(drawing);
}

} // namespace twoshot
