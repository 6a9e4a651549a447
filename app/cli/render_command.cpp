#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "io/project/play_check.h"
#include "io/project/staging.h"
#include "viewport/render/still.h"
#include "viewport/video/video.h"
#include "widgets/look/theme.h"

#include <QBuffer>
#include <QImageReader>

#include <csignal>

namespace twoshot {
namespace {

/// A signal handler can reach nothing else.
volatile std::sig_atomic_t wasInterrupted = 0;

Exit renderPicture(Take& take, double time, const QSize& size, const QString& output, const PictureLook& look,
                   double frameRate) {
    StillCamera camera(size);
    const QImage picture = pictureAt(camera, take, time, frameRate, look);
    if (picture.isNull()) {
        return report({{output, StillCamera::whyItCannotDraw()}});
    }
    QBuffer png;
    picture.save(&png, "PNG");
    const std::optional<Issue> error = writeFile(output, png.data());
    return error ? report({{output, *error}}) : Exit::Fine;
}

QImage hudAt(const QString& file) {
    QImageReader reader(file);
    QImage image = reader.read();
    if (image.isNull()) {
        throw Stop(
            report({{file, errorAt("", uiText("File", "cannot be read: %1"), {reader.errorString().toStdString()})}}));
    }
    return image;
}

Exit renderVideo(const VideoJob& job) {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { wasInterrupted = 1; });
    }
    int tenthsTold = 0;
    const VideoResult result = writeVideo(job, [&](int done, int count) {
        if (const int tenths = 10 * done / count; tenths > std::exchange(tenthsTold, tenths)) {
            printMessage(QCoreApplication::translate("CommandLine", "Frame %1 of %2").arg(done).arg(count));
        }
        return wasInterrupted == 0;
    });
    if (result.failure) {
        return report({*result.failure});
    }
    printMessage(result.summary.isEmpty()
                     ? QCoreApplication::translate("CommandLine", "Cancelled. Nothing was written.")
                     : result.summary);
    return result.summary.isEmpty() ? Exit::Failed : Exit::Fine;
}

} // namespace

Exit renderCommand(Arguments& arguments, Application& application) {
    arguments.addOutput(QCoreApplication::translate(
        "CommandLine",
        "A .png for one picture, an .mp4 for a video, or a name such as frame_####.png for numbered pictures."));
    arguments.addOption(
        {"time"}, "T",
        QCoreApplication::translate("CommandLine", "The moment to draw, or the start of a video, in seconds."), "0");
    arguments.addOption({"until"}, "T",
                        QCoreApplication::translate("CommandLine", "Where a video ends, if not at the end."));
    arguments.addOption(
        {"size"}, "WxH",
        QCoreApplication::translate(
            "CommandLine",
            "The picture's size in pixels. The default has the fight's own shape, and is 720 on its shorter side."));
    arguments.addFrameRate();
    arguments.addFight(
        QCoreApplication::translate("CommandLine", "The fight to show a shot in, if not the one that plays it."));
    arguments.addForce();
    arguments.addOption({"burn-in"}, {},
                        QCoreApplication::translate("CommandLine", "Writes the name, frame and lens on the picture."));
    arguments.addOption({"hud"}, "IMAGE",
                        QCoreApplication::translate("CommandLine", "An image to lay over the picture."));
    arguments.addOption({"sharp"}, {}, QCoreApplication::translate("CommandLine", "Leaves out the depth of field."));
    const QString file = arguments.parseOneFile();
    const QString output = arguments.output();
    const std::optional<QSize> givenSize = arguments.has("size") ? std::optional(arguments.size("size")) : std::nullopt;
    const std::optional<double> givenRate = arguments.frameRate();
    if (!namesVideo(output) && !output.endsWith(".png", Qt::CaseInsensitive)) {
        arguments.refuse(
            QCoreApplication::translate("CommandLine", "The output must end in one of: %1").arg(".png, .mp4"));
    }
    if (!namesVideo(output) && arguments.has("until")) {
        arguments.refuse(QCoreApplication::translate("CommandLine",
                                                     "--until is for a video: give an .mp4, or a name with # in it."));
    }

    Inputs inputs;
    const QString stage = arguments.has("fight") ? fileUnlessNone(arguments.text("fight")) : fightThatShows(file);
    const Staging staging = inputs.staging(file, stage);
    const QSize size = givenSize.value_or(pictureSizeFor(staging.fight->aspect, 720));
    const double frameRate = givenRate.value_or(ownFrameRateOf(staging));
    Take take(staging, previewFrameRate, static_cast<double>(size.width()) / size.height());
    const double time = arguments.time("time", {0, take.duration()}, frameRate);
    const double until =
        arguments.has("until") ? arguments.time("until", {time, take.duration()}, frameRate) : take.duration();
    const auto name =
        arguments.has("burn-in") ? std::optional(QString::fromStdString(inputs.nameOf(file))) : std::nullopt;
    QStringList read{file, stage, arguments.text("hud")};
    read.removeAll(QString());
    OutputGuard guard(read, arguments.has("force"), inputs.findModel());
    if (const std::optional<Problem> refusal = guard.refusalOf(output)) {
        return report({*refusal});
    }
    application.openDisplay();
    theme::apply();
    const PictureLook look{!arguments.has("sharp"), arguments.has("hud") ? hudAt(arguments.text("hud")) : QImage(),
                           name};
    const Exit exit =
        namesVideo(output)
            ? renderVideo({take, {time, until}, frameRate, size, output, guard, look, inputs.soundtrack(file, take)})
            : renderPicture(take, time, size, output, look, frameRate);
    if (exit == Exit::Fine) {
        printMessage(
            QCoreApplication::translate("CommandLine", "Drawn %1.")
                .arg(conditionsOf(staging.solo ? std::optional(stage) : std::nullopt, frameRate, take.aspect())));
        report(warningsOf(file, unsolvedSpansOf(take)));
    }
    return exit;
}

} // namespace twoshot
