#pragma once

#include "core/evaluator/projection/camera_pose.h"
#include "core/fight/preview/scenery.h"
#include "widgets/look/picture.h"

#include <QImage>

namespace twoshot {

/// One view of the stage.
struct Pane {
    Picture picture;
    Pose camera;
    /// The editor's free view, which sees through walls and never hides the player.
    bool isOfStage = false;
    /// If it has an aperture, the plane of focus is tinted and whatever is out of focus is dimmed.
    CameraPose focus = {};
    /// It is a small picture over another pane.
    bool isInset = false;
    /// If it has an aperture, what is out of its focus is blurred.
    CameraPose lens = {};
};

constexpr std::size_t maxPanes = 5;

/// Everything in one rendered frame.
struct Drawing {
    /// The size in which the panes are laid out.
    QSizeF size;
    /// Each is drawn over those before it.
    std::vector<Pane> panes;
    Scenery scenery;
    /// Laid over the whole, in Format_ARGB32_Premultiplied. It may be null.
    QImage overlay = {};
};

} // namespace twoshot
