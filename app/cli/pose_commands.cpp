#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/base/numbers.h"
#include "core/evaluator/resting_frame.h"
#include "io/export/pose_csv.h"
#include "io/project/play_check.h"
#include "io/project/staging.h"

#include <iostream>

namespace twoshot {
namespace {

constexpr std::array pairColumns{"px", "py", "pz", "tx", "ty", "tz"};

[[noreturn]] void refuseLine(Text message, std::vector<std::string> arguments) {
    throw Stop(report(
        {{QCoreApplication::translate("CommandLine", "standard input"), errorAt("", message, std::move(arguments))}}));
}

/// A spreadsheet parts its cells with tabs or semicolons where the comma is the decimal mark.
QStringList cellsOf(QString line) {
    for (const QChar separator : {u';', u'\t'}) {
        if (line.contains(separator) && !line.contains(QString(',') + separator)) {
            return line.replace(',', '.').split(separator);
        }
    }
    return line.split(',');
}

/// The two frame points on a line of input. A blank line and a header give nothing.
std::optional<std::pair<Vec3, Vec3>> readPair(const QString& text, std::size_t lineNumber) {
    const QString line = QString(text).remove(QChar::ByteOrderMark).remove('"').trimmed();
    QStringList cells = cellsOf(line);
    while (!cells.isEmpty() && cells.back().trimmed().isEmpty()) {
        cells.pop_back();
    }
    const auto isCalled = [](const QString& cell, const char* name) { return cell.trimmed().toLower() == name; };
    if (cells.isEmpty() || std::ranges::equal(cells, pairColumns, isCalled)) {
        return std::nullopt;
    }
    if (std::ssize(cells) != std::ssize(pairColumns)) {
        refuseLine(uiText("CommandLine", "line %1: \"%2\" is not six numbers px,py,pz,tx,ty,tz with commas between"),
                   {std::to_string(lineNumber), excerpt(line.toStdString())});
    }
    std::array<double, pairColumns.size()> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::string cell = cells[static_cast<qsizetype>(i)].toStdString();
        const std::optional<double> number = parseNumber(cell);
        if (!number || !validCoordinate.contains(*number)) {
            refuseLine(uiText("CommandLine", "line %1: %2 is \"%3\"; it must be a number within %4 cm of 0"),
                       {std::to_string(lineNumber), pairColumns[i], excerpt(cell), shortestText(farthestCoordinate)});
        }
        numbers[i] = *number;
    }
    return std::pair(Vec3(numbers[0], numbers[1], numbers[2]), Vec3(numbers[3], numbers[4], numbers[5]));
}

} // namespace

Exit solveCommand(Arguments& arguments, Application& /*application*/) {
    arguments.addOption(
        {"rig"}, "FILE",
        QCoreApplication::translate(
            "CommandLine", "The player's camera, if not the rig beside the preset. \"none\" is the default rig."));
    arguments.addAspect();
    const QString file = arguments.parseOneFile();
    const double aspect = arguments.aspect().value_or(wideAspect);

    Inputs inputs;
    const Preset preset = inputs.preset(file);
    const QString rigFile = arguments.has("rig") ? fileUnlessNone(arguments.text("rig")) : rigFileBeside(file);
    const Rig rig = rigFile.isEmpty() ? Rig{} : inputs.rig(rigFile).settings();
    if (!arguments.has("rig") && !rigFile.isEmpty()) {
        printMessage(QCoreApplication::translate("CommandLine", "Solved with %1.").arg(rigFile));
    }
    printData(solveHeader);
    std::size_t number = 0;
    for (std::string text; std::getline(std::cin, text);) {
        // A carriage return alone ends a line too.
        for (const QString& line : QString::fromStdString(text).trimmed().split('\r')) {
            if (const auto pair = readPair(line, ++number)) {
                printData(solveRow(restingFrame(preset, rig, pair->first, pair->second, aspect)));
            }
        }
    }
    return finishData();
}

Exit playCommand(Arguments& arguments, Application& /*application*/) {
    arguments.addFrameRate(60);
    arguments.addAspect();
    arguments.addOption({"lock-on"}, "FILE", QCoreApplication::translate("CommandLine", "The lock-on preset to use."));
    arguments.addOption({"rig"}, "FILE", QCoreApplication::translate("CommandLine", "The player's camera to use."));
    arguments.addFight(QCoreApplication::translate("CommandLine", "The fight to play a shot in."));
    const QString file = arguments.parseOneFile();
    const double frameRate = *arguments.frameRate();
    const std::optional<double> givenAspect = arguments.aspect();

    Inputs inputs;
    Staging staging = inputs.staging(file, fileUnlessNone(arguments.text("fight")));
    if (arguments.has("lock-on")) {
        staging.preset = inputs.preset(arguments.text("lock-on"));
    }
    if (arguments.has("rig")) {
        staging.rig = inputs.rig(arguments.text("rig"));
    }
    const Take take(staging, frameRate, givenAspect.value_or(staging.fight->aspect));
    if (!givenAspect && take.aspect() != wideAspect) {
        printMessage(QCoreApplication::translate("CommandLine", "Played %1.")
                         .arg(conditionsOf(std::nullopt, frameRate, take.aspect())));
    }
    printData(playHeader);
    std::vector<UnsolvedSpan> unsolved;
    take.playThrough(
        take.duration(),
        [&](double time, const Input& /*input*/, const Frame& frame) {
            printData(playRow(take.fight(), time, frame));
            recordUnsolved(unsolved, take, time, frame.shot);
        },
        [] { return std::cout.good(); });
    report(warningsOf(file, unsolved));
    return finishData();
}

} // namespace twoshot
