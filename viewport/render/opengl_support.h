#pragma once

#include <QSurfaceFormat>

#include <optional>

namespace twoshot {

struct OpenGLSupport {
    QSurfaceFormat format;
    int largestSide;
};

/// Tries OpenGL and prepares Qt 3D to use it. Qt 3D crashes without it, so nothing may be made when this fails.
std::optional<OpenGLSupport> prepareOpenGL();

} // namespace twoshot
