#include "viewport/render/opengl_support.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace twoshot {

std::optional<OpenGLSupport> prepareOpenGL() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);

    QOpenGLContext context;
    context.setFormat(format);
    QOffscreenSurface surface;
    surface.setFormat(format);
    surface.create();
    if (!context.create() || context.format().version() < format.version() || !context.makeCurrent(&surface)) {
        return std::nullopt;
    }
    int largestSide = 0;
    context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largestSide);
    const QByteArray renderer(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    context.doneCurrent();

    // In software, multisampling costs a third of the frame rate, so there only a picture at rest is smoothed.
    const bool isSoftware =
        renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("SwiftShader");
    format.setSamples(isSoftware ? 0 : 4);
    QSurfaceFormat::setDefaultFormat(format);

    // Qt 3D's other renderer loses the second view, and captures upside down.
    if (!qEnvironmentVariableIsSet("QT3D_RENDERER")) {
        qputenv("QT3D_RENDERER", "opengl");
    }
    return OpenGLSupport{format, largestSide};
}

} // namespace twoshot
