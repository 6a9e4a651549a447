#pragma once

#include "core/base/issue.h"
#include "core/model/model.h"
#include "core/settings/setting.h"

#include <QByteArray>

#include <variant>

namespace twoshot {

/// What a .chan does not say. The defaults are those of Nuke and of Twoshot's own export.
struct ChanOptions {
    double frameRate = 30;
    /// Starting with the axis that is turned about first.
    std::string order = "ZXY";
    /// In millimetres. Only its shape matters, which turns the vertical lens into a horizontal one.
    glm::dvec2 sensor{36, 20.25};
    /// In centimetres.
    double unit = 100;
};

inline constexpr std::array rotationOrders{"XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"};
constexpr Range validSensorSide{0.1, 1000};

struct LengthUnit {
    const char* symbol;
    double centimetres;
};
inline constexpr std::array lengthUnits{LengthUnit{"m", 100}, LengthUnit{"cm", 1}, LengthUnit{"mm", 0.1},
                                        LengthUnit{"in", 2.54}, LengthUnit{"ft", 30.48}};

/// Reads lines of `frame tx ty tz rx ry rz`, with Y up and optionally a vertical lens, as a model of one camera.
std::variant<Model, Issue> readChan(const QByteArray& bytes, const ChanOptions& options);

} // namespace twoshot
