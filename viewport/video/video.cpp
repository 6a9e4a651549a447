#include "viewport/video/video.h"

#include "core/base/angles.h"
#include "viewport/render/still.h"
#include "viewport/video/frame_sink.h"
#include "widgets/look/theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QPainter>

namespace twoshot {
namespace {

class VideoWords {
    Q_DECLARE_TR_FUNCTIONS(Video)

public:
    static QString summary(int frames, const QString& path, bool lacksFfmpeg) {
        return tr("Wrote %1 frames to %2.").arg(QString::number(frames), QDir::toNativeSeparators(path)) +
               (lacksFfmpeg ? ' ' + tr("They are numbered PNGs, because ffmpeg was not found.") + ' ' + howToGetFfmpeg()
                            : QString());
    }
    static QString leftOver(const QString& path) {
        return tr("%1 and the frames after it are from an earlier video.").arg(QDir::toNativeSeparators(path));
    }
    static QString frame(long number) { return tr("frame %1").arg(number); }
    static QString lens(double fieldOfView) {
        return tr("%1°  %2 mm").arg(fieldOfView, 0, 'f', 1).arg(focalLengthOf(fieldOfView), 0, 'f', 0);
    }
};

bool namesMp4(const QString& path) {
    return path.endsWith(".mp4", Qt::CaseInsensitive);
}

MixedSound soundOf(const VideoJob& job, int frames) {
    if (job.soundtrack.empty()) {
        return {};
    }
    return {static_cast<int>(std::ceil(frames / job.framesPerSecond)),
            [&job](int second) { return mix(job.soundtrack, job.times.from + second, 1, mixingRate); }};
}

} // namespace

QSize pictureSizeFor(double aspect, int shorterSide) {
    const int longerSide = 2 * static_cast<int>(std::lround(shorterSide * std::max(aspect, 1 / aspect) / 2));
    return aspect >= 1 ? QSize(longerSide, shorterSide) : QSize(shorterSide, longerSide);
}

bool namesVideo(const QString& path) {
    return namesMp4(path) || isNumberedPng(path);
}

VideoResult writeVideo(const VideoJob& job, const std::function<bool(int, int)>& progress) {
    const QString ffmpeg = namesMp4(job.path) ? findFfmpeg() : QString();
    const bool lacksFfmpeg = namesMp4(job.path) && ffmpeg.isEmpty();
    const QString path = lacksFfmpeg ? job.path.chopped(4) + "_####.png" : job.path;
    const int count = static_cast<int>((job.times.to - job.times.from + timeEpsilon) * job.framesPerSecond) + 1;
    for (int i = 0; i < (ffmpeg.isEmpty() ? count : 1); ++i) {
        if (std::optional<Problem> refusal = job.guard.refusalOf(ffmpeg.isEmpty() ? numberedPath(path, i) : path)) {
            return {.failure = std::move(refusal)};
        }
    }
    StillCamera stills(job.size, 2);
    if (!stills.canDraw()) {
        return {.failure = Problem{path, StillCamera::whyItCannotDraw()}};
    }
    const std::unique_ptr<FrameSink> sink =
        ffmpeg.isEmpty() ? numberedPngSink(path) : mp4Sink(ffmpeg, path, job.framesPerSecond, soundOf(job, count));
    const auto failed = [&](Issue issue) { return VideoResult{.failure = Problem{path, std::move(issue)}}; };

    for (int i = 0; i < count; ++i) {
        if (!progress(i, count)) {
            return {};
        }
        const double time = job.times.from + i / job.framesPerSecond;
        const QImage picture = pictureAt(stills, job.take, time, job.framesPerSecond, job.look);
        if (picture.isNull()) {
            return failed(errorAt("", uiText("Video", "frame %1 could not be drawn"), {std::to_string(i)}));
        }
        if (std::optional<Issue> error = sink->add(picture)) {
            // A Ctrl+C in a terminal reaches ffmpeg too, and is no failure.
            return progress(i, count) ? failed(std::move(*error)) : VideoResult{};
        }
    }
    if (std::optional<Issue> error = sink->finish()) {
        return failed(std::move(*error));
    }
    progress(count, count);
    const bool hasOldFrames = ffmpeg.isEmpty() && QFileInfo::exists(numberedPath(path, count));
    return {VideoWords::summary(count, path, lacksFfmpeg) +
            (hasOldFrames ? ' ' + VideoWords::leftOver(numberedPath(path, count)) : QString())};
}

QImage pictureAt(StillCamera& camera, Take& take, double time, double framesPerSecond, const PictureLook& look) {
    const Frame frame = take.frameAt(time);
    QImage picture = camera.picture(frame.camera.pose, sceneryOf(take.staging(), take.fightTime(time), frame),
                                    look.hasDepthOfField ? frame.camera : CameraPose{});
    if (picture.isNull()) {
        return picture;
    }
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawScreenCover(painter, {picture.rect()}, frame.screen.letterbox, frame.screen.fade);
    drawHud(painter, {picture.rect()}, look.hud);
    painter.end();
    if (look.name) {
        burnIn(picture, *look.name, std::lround((time - look.firstFrameTime) * framesPerSecond),
               frame.camera.pose.fieldOfView);
    }
    return picture;
}

void burnIn(QImage& picture, const QString& name, long frame, double fieldOfView) {
    QFont font = theme::strongFont();
    font.setPixelSize(std::max(std::min(picture.height() / 36, picture.width() / 40), 8));
    const int margin = font.pixelSize();
    const QRect strip(0, picture.height() - 2 * margin, picture.width(), 2 * margin);
    const QRect room = strip.adjusted(margin, 0, -margin, 0);
    QPainter painter(&picture);
    painter.fillRect(strip, theme::faded(theme::well, 0.7));
    painter.setFont(font);
    painter.setPen(theme::visor);
    constexpr int line = Qt::AlignVCenter | Qt::TextSingleLine;
    painter.drawText(room, line | Qt::AlignLeft,
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, room.width() * 2 / 5 - margin));
    // From a fixed edge, so that the word holds still while the number runs.
    painter.drawText(room.adjusted(room.width() * 9 / 20, 0, 0, 0), line | Qt::AlignLeft, VideoWords::frame(frame));
    painter.drawText(room, line | Qt::AlignRight, VideoWords::lens(fieldOfView));
}

} // namespace twoshot
