// One lit floor in Qt 3D, stepped by hand as the viewport is. It prints the time of its first picture, then of a frame.

#include "tests/bench/frame_timing.h"
#include "viewport/render/opengl_support.h"

#include <QGuiApplication>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DExtras/QPhongMaterial>
#include <Qt3DExtras/QPlaneMesh>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QDirectionalLight>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>

namespace {

using namespace twoshot;

Qt3DCore::QEntity* litFloorIn(QWindow& window, Qt3DRender::QCamera* camera) {
    auto* root = new Qt3DCore::QEntity;
    auto* graph = new Qt3DExtras::QForwardRenderer;
    graph->setSurface(&window);
    graph->setCamera(camera);
    auto* settings = new Qt3DRender::QRenderSettings;
    settings->setActiveFrameGraph(graph);
    root->addComponent(settings);
    root->addComponent(new Qt3DRender::QDirectionalLight);

    auto* plane = new Qt3DExtras::QPlaneMesh;
    plane->setWidth(200);
    plane->setHeight(200);
    auto* floor = new Qt3DCore::QEntity(root);
    floor->addComponent(plane);
    floor->addComponent(new Qt3DExtras::QPhongMaterial);
    return root;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    if (!prepareOpenGL()) {
        return 1;
    }
    QWindow window;
    window.setSurfaceType(QSurface::OpenGLSurface);
    window.resize(test::probedSize);
    window.show();
    while (!window.isExposed()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    // About as the duel's camera stands.
    auto* camera = new Qt3DRender::QCamera;
    camera->lens()->setPerspectiveProjection(59, 16.0F / 9, 0.1F, 1000);
    camera->setPosition({0, 2, 0});
    camera->setViewCenter({0, 1, -6});
    Qt3DCore::QAspectEngine engine;
    engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine.registerAspect(new Qt3DRender::QRenderAspect);
    engine.setRootEntity(Qt3DCore::QEntityPtr(litFloorIn(window, camera)));
    const auto draw = [&](int /*frame*/) {
        camera->pan(0.2F, {0, 1, 0});
        engine.processFrame();
        QCoreApplication::processEvents();
    };
    constexpr int framesToWarmUp = 4;
    test::printTimeOf(framesToWarmUp, draw);
    test::printTimeOf(test::probedFrames, draw);
}
