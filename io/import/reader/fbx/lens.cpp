#include "io/import/reader/fbx/lens.h"

#include "core/base/angles.h"

namespace twoshot {
namespace {

/// In millimetres, as wide as an anamorphic lens makes it.
glm::dvec2 filmOf(const FbxObject& attribute) {
    constexpr double inch = 25.4;
    constexpr glm::dvec2 usual(0.816, 0.612);
    const glm::dvec2 film(attribute.number("FilmWidth", usual.x) * attribute.number("FilmSqueezeRatio", 1),
                          attribute.number("FilmHeight", usual.y));
    return (film.x > 0 && film.y > 0 ? film : usual) * inch;
}

double pictureAspectOf(const FbxObject& attribute, const glm::dvec2& film) {
    const double width = attribute.number("AspectWidth");
    const double height = attribute.number("AspectHeight");
    if (!attribute.sets("AspectWidth") || width <= 0 || height <= 0) {
        return film.x / film.y;
    }
    // With a fixed width or a fixed height, the other number is a ratio.
    const double pixel = attribute.number("PixelAspectRatio", 1);
    const std::array aspects{width / height, width / height, width / height * (pixel > 0 ? pixel : 1), 1 / height,
                             width};
    return aspects[attribute.choice("AspectRatioMode", 0, aspects.size() - 1)];
}

double gateWidthOf(const FbxObject& attribute, const glm::dvec2& film, double aspect) {
    const double byHeight = film.y * aspect;
    // None, vertical, horizontal, fill and overscan.
    const std::array widths{film.x, byHeight, film.x, std::min(film.x, byHeight), std::max(film.x, byHeight)};
    return widths[attribute.choice("GateFit", 0, widths.size() - 1)];
}

} // namespace

FbxLens::FbxLens(const FbxDocument& document, const FbxObject& attribute, const FbxTake& take)
    : m_focus(take.channel(attribute, "FocusDistance")), m_roll(take.channel(attribute, "Roll")) {
    const glm::dvec2 film = filmOf(attribute);
    m_aspect = pictureAspectOf(attribute, film);
    m_gateWidth = gateWidthOf(attribute, film, m_aspect);
    if (document.isFromBlender()) {
        // It writes a horizontal fit whatever the camera's is, and a focus that is a thousand times too far.
        m_guessesTheGate = m_aspect < 1;
        m_gateWidth *= std::min(m_aspect, 1.0);
        m_focusUnit = 1e-3;
    }

    // The file says which measure rules, but some programs key only the other.
    const auto stated = static_cast<Measure>(attribute.choice("ApertureMode", 2, 3));
    const Measure other = stated == Measure::FocalLength ? Measure::HorizontalAngle : Measure::FocalLength;
    const auto channelOf = [&](Measure measure) {
        constexpr std::array names{"FieldOfViewX", "FieldOfView", "FieldOfView", "FocalLength"};
        return take.channel(attribute, names[static_cast<std::size_t>(measure)]);
    };
    const auto weightOf = [](const FbxChannel& channel) {
        return std::pair(channel.varies(), channel.valueAt(0).x > 0);
    };
    m_measure = weightOf(channelOf(other)) > weightOf(channelOf(stated)) ? other : stated;
    m_zoom = channelOf(m_measure);
}

std::optional<double> FbxLens::halfWidthAt(double time) const {
    const double value = m_zoom.valueAt(time).x;
    if (m_measure == Measure::FocalLength) {
        return value > 0 ? std::optional(m_gateWidth / 2 / value) : std::nullopt;
    }
    const double widening = m_measure == Measure::VerticalAngle ? m_aspect : 1;
    return value > 0 && value < 180 ? std::optional(std::tan(toRadians(value) / 2) * widening) : std::nullopt;
}

} // namespace twoshot
