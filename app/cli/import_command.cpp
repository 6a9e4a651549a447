#include "app/cli/commands.h"
#include "core/assets/asset_text.h"
#include "io/import/shot_import.h"
#include "io/project/output_guard.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace twoshot {
namespace {

QStringList unitSymbols() {
    QStringList symbols;
    std::ranges::transform(lengthUnits, std::back_inserter(symbols), &LengthUnit::symbol);
    return symbols;
}

void addChanOptions(Arguments& arguments) {
    const ChanOptions usual;
    arguments.addOption(
        {"order"}, "XYZ",
        QCoreApplication::translate("CommandLine", "The rotation order of a .chan, from the axis that turns first."),
        QString::fromStdString(usual.order));
    arguments.addOption({"sensor"}, "WxH",
                        QCoreApplication::translate("CommandLine", "The sensor of a .chan, in millimetres."),
                        QStringLiteral("%1x%2").arg(usual.sensor.x).arg(usual.sensor.y));
    arguments.addOption({"unit"}, unitSymbols().join('|'),
                        QCoreApplication::translate("CommandLine", "The unit of a .chan."), unitSymbols().front());
}

ChanOptions chanOptionsOf(const Arguments& arguments, const QString& file) {
    for (const char* option : {"order", "sensor", "unit"}) {
        if (arguments.has(option) && !isChanFile(file)) {
            arguments.refuse(QCoreApplication::translate("CommandLine",
                                                         "--%1 is only for a .chan, since other files state their own.")
                                 .arg(option));
        }
    }
    const auto choice = [&](const char* option, const QStringList& choices) {
        const auto found = std::ranges::find_if(
            choices, [&](const QString& one) { return one.compare(arguments.text(option), Qt::CaseInsensitive) == 0; });
        if (found == choices.end()) {
            arguments.refuse(QCoreApplication::translate("CommandLine", "--%1 must be one of %2, not \"%3\".")
                                 .arg(option, choices.join(", "), arguments.text(option)));
        }
        return static_cast<std::size_t>(found - choices.begin());
    };
    const QStringList sides = arguments.text("sensor").toLower().replace(',', '.').replace(u'×', 'x').split('x');
    const glm::dvec2 sensor(sides.value(0).toDouble(), sides.value(1).toDouble());
    if (sides.size() != 2 || !validSensorSide.contains(sensor.x) || !validSensorSide.contains(sensor.y)) {
        arguments.refuse(QCoreApplication::translate("CommandLine", "--sensor must be like 36x24, not \"%1\".")
                             .arg(arguments.text("sensor")));
    }
    return {.order = rotationOrders[choice("order", {rotationOrders.begin(), rotationOrders.end()})],
            .sensor = sensor,
            .unit = lengthUnits[choice("unit", unitSymbols())].centimetres};
}

} // namespace

Exit importCommand(Arguments& arguments, Application& /*application*/) {
    arguments.addOutput(QCoreApplication::translate("CommandLine", "The *.shot.json to write."));
    arguments.addOption(
        {"camera"}, "NAME",
        QCoreApplication::translate("CommandLine", "Which camera to take, if not the first that moves."));
    arguments.addOption({"take"}, "NAME",
                        QCoreApplication::translate("CommandLine", "Which of its takes, if not the likeliest."));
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
        QCoreApplication::translate("CommandLine", "The frame rate, if not the file's own. For a .chan it is 30."));
    addChanOptions(arguments);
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
        arguments.frameRate(),
        arguments.text("take").toStdString(),
        chanOptionsOf(arguments, file)};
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
