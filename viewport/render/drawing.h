#pragma once

#include "core/evaluator/camera_pose.h"
#include "core/fight/scenery.h"
#include "widgets/look/picture.h"

#include <QImage>

namespace twoshot {

/// One view of the stage.
struct Pane {
    Picture picture;
    Pose camera;
    /// It is not the game's camera: it sees through walls, and never hides the player.
    bool isOfTheStage = false;
    /// With an opening, its plane of focus is tinted and what is not sharp is dimmed.
    CameraPose focus = {};
    /// It lies small over another.
    bool isInset = false;
};

constexpr std::size_t mostPanes = 5;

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
