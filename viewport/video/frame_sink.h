#pragma once

#include "core/base/issue.h"
#include "io/sound/soundtrack.h"

#include <QString>

#include <memory>

class QImage;

namespace twoshot {

/// Where a video's frames go. Nothing reaches its place until it is finished, so giving up leaves what was there.
class FrameSink {
public:
    virtual ~FrameSink() = default;

    // Each gives the reason if it fails.
    virtual std::optional<Issue> add(const QImage& frame) = 0;
    virtual std::optional<Issue> finish() = 0;
};

/// A video's sound, at the mixing rate. It is asked for a second at a time, so that a long one needs little memory.
struct MixedSound {
    int seconds = 0;
    std::function<std::vector<StereoSample>(int second)> samplesOf = {};
};

/// Empty when ffmpeg is not on the path.
QString findFfmpeg();
/// One sentence, with the command for this system.
QString howToGetFfmpeg();
std::unique_ptr<FrameSink> mp4Sink(const QString& ffmpeg, const QString& path, double framesPerSecond,
                                   MixedSound sound = {});
/// The last run of # in the file's name becomes the frame's number, from 0.
std::unique_ptr<FrameSink> numberedPngSink(const QString& pattern);
QString numberedPath(const QString& pattern, int number);
bool isNumberedPng(const QString& path);

} // namespace twoshot
