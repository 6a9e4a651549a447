#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "io/export/exporter.h"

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

} // namespace twoshot
