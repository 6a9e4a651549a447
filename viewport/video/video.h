#pragma once

#include "core/fight/preview/take.h"
#include "io/project/output_guard.h"

#include <QSize>

class QImage;

namespace twoshot {

struct VideoJob {
    /// Its aspect must be that of the size.
    Take& take;
    /// It gets a frame at the start, and at every step of the rate up to the end.
    Interval times;
    double framesPerSecond;
    QSize size;
    /// An MP4, or PNGs with a run of # in the name for their numbers. Without ffmpeg an MP4 becomes those.
    QString path;
    /// It is asked about every file before any is drawn.
    OutputGuard& guard;
    /// When set, it is burned in with the frame's number and lens. The take's time `firstFrameTime` is frame 0.
    std::optional<QString> name = {};
    double firstFrameTime = 0;
};

struct VideoResult {
    /// What was written, in words. It is empty after a failure or a cancel.
    QString summary = {};
    std::optional<Problem> failure = {};
};

/// Both sides are even, as a video needs.
QSize pictureSizeFor(double aspect, int shorterSide);

/// Whether a video can be written to a path of this kind.
bool namesVideo(const QString& path);
/// `progress` is told the frames done and the number in all, and returns false to cancel, which leaves nothing behind.
VideoResult writeVideo(const VideoJob& job, const std::function<bool(int, int)>& progress);

/// Writes a name, a frame number and a lens along the foot of a picture.
void burnIn(QImage& picture, const QString& name, long frame, double fieldOfView);

} // namespace twoshot
