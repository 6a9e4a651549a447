#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "io/export/exporter.h"
#include "io/project/files.h"
#include "viewport/render/still.h"

#include <QBuffer>

namespace twoshot {
namespace {

const Exporter& chosenExporter(const Arguments& arguments, const QStringList& keys) {
    const Exporter* exporter = exporterFor(arguments.requiredText("to"));
    if (!exporter) {
        arguments.refuse(QCoreApplication::translate("CommandLine", "--to must be one of: %1; not \"%2\".")
                             .arg(keys.join(", "), arguments.text("to")));
    }
    if (!exporter->accepts(arguments.output())) {
        arguments.refuse(QCoreApplication::translate("CommandLine", "The output must end in one of: %1")
                             .arg(exporter->suffixList()));
    }
    return *exporter;
}

} // namespace

Exit exportCommand(Arguments& arguments, Application& /*application*/) {
    QStringList keys;
    std::ranges::transform(exporters(), std::back_inserter(keys), &Exporter::key);
    arguments.addOption({"to"}, "FORMAT",
                        QCoreApplication::translate("CommandLine", "One of: %1.").arg(keys.join(", ")));
    arguments.addOutput(QCoreApplication::translate("CommandLine", "The file to write."));
    arguments.addFrameRate(30);
    arguments.addAspect();
    const QString file = arguments.parseOneFile();
    const Exporter& exporter = chosenExporter(arguments, keys);
    const double frameRate = arguments.frameRate();
    const double aspect = arguments.aspect();

    Inputs inputs;
    Take take(inputs.staging(file), frameRate, aspect);
    if (const std::optional<Problem> failure = exporter.write({take, inputs.nameOf(file), arguments.output()})) {
        return report({*failure});
    }
    printMessage(
        QCoreApplication::translate("CommandLine", "Wrote %1. %2").arg(arguments.output(), translated(exporter.drops)));
    return Exit::Fine;
}

Exit renderCommand(Arguments& arguments, Application& application) {
    arguments.addOutput(QCoreApplication::translate("CommandLine", "The PNG file to write."));
    arguments.addOption({"time"}, "T", QCoreApplication::translate("CommandLine", "The moment to draw, in seconds."),
                        "0");
    arguments.addOption({"size"}, "WxH", QCoreApplication::translate("CommandLine", "The picture's size in pixels."),
                        "1280x720");
    const QString file = arguments.parseOneFile();
    const QString output = arguments.output();
    const QSize size = arguments.size("size");
    if (!output.endsWith(".png", Qt::CaseInsensitive)) {
        arguments.refuse(QCoreApplication::translate("CommandLine", "The output must end in one of: %1").arg(".png"));
    }

    Take take(Inputs().staging(file), previewFrameRate, static_cast<double>(size.width()) / size.height());
    const double time = arguments.number("time", {0, take.duration()});
    application.openDisplay();
    const QImage picture =
        renderStill(take.frameAt(time).camera.pose, sceneryOf(take.fight(), take.fightTime(time)), size);
    if (picture.isNull()) {
        return report(
            {{output,
              errorAt("",
                      uiText("CommandLine",
                             "cannot be drawn: OpenGL 3.3 is missing here, or cannot make a picture this large"))}});
    }

    QBuffer png;
    picture.save(&png, "PNG");
    const std::optional<Issue> error = writeFile(output, png.data());
    return error ? report({{output, *error}}) : Exit::Fine;
}

} // namespace twoshot
