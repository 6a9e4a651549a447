#pragma once

#include "io/import/reader/fbx/take.h"

namespace twoshot {

/// A camera's lens, focus and roll over one take.
class FbxLens {
public:
    /// `attribute` is the camera's NodeAttribute.
    FbxLens(const FbxDocument& document, const FbxObject& attribute, const FbxTake& take);

    /// Of the picture.
    double aspect() const { return m_aspect; }
    /// Whether the picture's width had to be taken from what Blender does by default.
    bool guessesTheGate() const { return m_guessesTheGate; }

    /// The tangent of half the horizontal angle, or nothing if the file gives no lens.
    std::optional<double> halfWidthAt(double time) const;
    const FbxChannel& zoom() const { return m_zoom; }

    /// In the file's unit.
    double focusAt(double time) const { return m_focus.valueAt(time).x * m_focusUnit; }
    const FbxChannel& focus() const { return m_focus; }
    const FbxChannel& roll() const { return m_roll; }

private:
    enum class Measure : std::uint8_t { BothAngles, HorizontalAngle, VerticalAngle, FocalLength };

    double m_aspect = 1;
    /// The width of film that the picture covers, in millimetres.
    double m_gateWidth = 0;
    bool m_guessesTheGate = false;
    double m_focusUnit = 1;
    Measure m_measure = Measure::FocalLength;
    FbxChannel m_zoom;
    FbxChannel m_focus;
    FbxChannel m_roll;
};

} // namespace twoshot
