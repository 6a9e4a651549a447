#include "app/cli/commands.h"
#include "core/assets/asset_text.h"
#include "io/import/shot_import.h"
#include "io/project/output_guard.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace twoshot {

Exit importCommand(Arguments& arguments, Application& /*application*/) {
    arguments.addOutput(QCoreApplication::translate("CommandLine", "The *.shot.json to write."));
    arguments.addOption(
        {"camera"}, "NAME",
        QCoreApplication::translate("CommandLine", "Which camera to take, if not the first that moves."));
    arguments.addOption(
        {"centimetres"}, "N",
        QCoreApplication::translate("CommandLine", "How far the shot may stray from the file's position."),
        QString::number(Tolerance{}.centimetres));
    arguments.addOption({"degrees"}, "N",
                        QCoreApplication::translate("CommandLine", "The same for its rotation and its lens."),
                        QString::number(Tolerance{}.degrees));
    arguments.addOption({"scale"}, "N", QCoreApplication::translate("CommandLine", "Multiplies the file's unit."), "1");
    arguments.addOption(
        {"fps"}, "N",
        QCoreApplication::translate("CommandLine",
                                    "The frame rate, if not the one that its keys fall on. For a .chan it is 30."));
    arguments.addForce();
    const QString file = arguments.parseOneFile();
    const QString output = arguments.output();
    if (!output.endsWith(".json", Qt::CaseInsensitive) ||
        kindOfPath(output).value_or(AssetKind::Shot) != AssetKind::Shot) {
        arguments.refuse(
            QCoreApplication::translate("CommandLine", "The output must end in one of: %1").arg(".shot.json"));
    }
    const ShotImportOptions options{
        arguments.text("camera").toStdString(),
        {arguments.number("centimetres", validTolerance), arguments.number("degrees", validTolerance)},
        arguments.number("scale", validModelScale),
        arguments.frameRate()};
    if (const std::optional<Problem> refusal = OutputGuard({file}, arguments.has("force")).refusalOf(output)) {
        return report({*refusal});
    }

    ImportedShot imported = importShot(readCameras(file), options);
    if (!imported.shot) {
        return report({{file, imported.issues.front()}});
    }
    imported.shot->name = QFileInfo(file).completeBaseName().toStdString();
    if (const std::optional<Issue> error = writeFile(output, QByteArray::fromStdString(assetText(*imported.shot)))) {
        return report({{output, *error}});
    }
    for (const Phrase& remark : imported.remarks) {
        printMessage(output + ": " + translated(remark));
    }
    return Exit::Fine;
}

} // namespace twoshot
