#pragma once

#include "core/fight/mannequin.h"
#include "widgets/look/picture.h"

#include <QImage>

namespace twoshot {

/// One view of the stage.
struct Pane {
    Picture picture;
    Pose camera;
};

/// Everything in one rendered frame.
struct Drawing {
    /// The size in which the panes are laid out.
    QSizeF size;
    /// Two at most. The second is drawn over the first.
    std::vector<Pane> panes;
    std::vector<Figure> figures;
    /// Laid over the whole, in Format_ARGB32_Premultiplied. It may be null.
    QImage overlay = {};
};

} // namespace twoshot
