#pragma once

#include "core/fight/preview/take.h"
#include "io/project/output_guard.h"
#include "io/sound/soundtrack.h"

#include <QImage>

namespace twoshot {

class StillCamera;

/// What a picture of a take has besides the fight.
struct PictureLook {
    bool hasDepthOfField = true;
    /// It may be null.
    QImage hud = {};
    /// When set, it is burned in with the frame's number and lens. The take's time `firstFrameTime` is frame 0.
    std::optional<QString> name = {};
    double firstFrameTime = 0;
};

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
    PictureLook look = {};
    /// In the take's time. Numbered PNGs go without.
    Soundtrack soundtrack = {};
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

/// The picture at a time, with its letterbox and fade. It is null if it cannot be drawn.
QImage pictureAt(StillCamera& camera, Take& take, double time, double framesPerSecond, const PictureLook& look);

/// Writes a name, a frame number and a lens along the foot of a picture.
void burnIn(QImage& picture, const QString& name, long frame, double fieldOfView);

} // namespace twoshot
