#pragma once

#include <QString>

#include <cstdint>

namespace Qt3DRender {
class QMaterial;
}

namespace twoshot {

enum class Compositing : std::uint8_t {
    /// Covers all before it, and resets the depth.
    Backdrop,
    Solid,
    /// The same, seen from either side.
    TwoSided,
    /// Blended, and hidden by what is solid before it.
    Glass,
    /// Blended over what is there, from premultiplied colours, with no regard to depth.
    Translucent,
};

/// A material from two files of resources/shaders, each prefixed with common.glsl.
Qt3DRender::QMaterial* makeMaterial(const QString& vertexShader, const QString& fragmentShader,
                                    Compositing compositing);

} // namespace twoshot
