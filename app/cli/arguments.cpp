#include "app/cli/arguments.h"

#include "core/assets/shared_settings.h"

#include <QDir>

namespace twoshot {
namespace {

std::optional<double> numberIn(const QString& text) {
    return parseNumber(text.toStdString());
}

/// The shells of Windows leave * and ? to the program.
QStringList filesMatching(const QString& given) {
    const QFileInfo pattern(given);
    QStringList files;
    if (!pattern.exists() && (given.contains('*') || given.contains('?'))) {
        for (const QString& name :
             pattern.dir().entryList({pattern.fileName()}, QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
            files.append(given.chopped(pattern.fileName().size()) + name);
        }
    }
    return files.isEmpty() ? QStringList{given} : files;
}

} // namespace

Arguments::Arguments(QString usage, QString summary, QStringList given)
    : m_usage(std::move(usage)), m_summary(std::move(summary)), m_given(std::move(given)) {
    addOption({"h", "help"}, {}, tr("Shows this help."));
}

void Arguments::addOption(const QStringList& names, const QString& valueName, const QString& help,
                          const QString& fallback) {
    const QString described = fallback.isEmpty() ? help : tr("%1 The default is %2.").arg(help, fallback);
    m_parser.addOption({names, described, valueName, fallback});
}

void Arguments::addAspect() {
    addOption({"aspect"}, "W:H", tr("The shape of the picture. The default is a fight's own, or else 16:9."));
}

void Arguments::addFrameRate(std::optional<int> fallback) {
    if (fallback) {
        addOption({"fps"}, "N", tr("Frames a second."), QString::number(*fallback));
    } else {
        addOption({"fps"}, "N", tr("Frames a second. The default is a shot's own, or else 30."));
    }
}

void Arguments::addForce() {
    addOption({"force"}, {}, tr("Lets the output replace an asset. An input is never replaced."));
}

void Arguments::addFight(const QString& help) {
    addOption({"fight"}, "FILE", tr("%1 \"none\" is the default stage.").arg(help));
}

void Arguments::addOutput(const QString& help) {
    addOption({"o", "output"}, "PATH", help);
}

QStringList Arguments::parseFiles() {
    const bool understood = m_parser.parse(QStringList("twoshot") + m_given);
    if (has("help")) {
        // Qt's own first line knows nothing of commands.
        const QString options = m_parser.helpText().section('\n', 1).trimmed();
        printData(tr("Usage: %1\n\n%2\n\n%3").arg(m_usage, m_summary, options).toStdString());
        throw Stop(finishData());
    }
    if (!understood) {
        refuse(m_parser.errorText());
    }
    if (m_parser.positionalArguments().isEmpty()) {
        refuse(tr("No file was given."));
    }
    QStringList files;
    for (const QString& given : m_parser.positionalArguments()) {
        files += filesMatching(given);
    }
    return files;
}

QString Arguments::parseOneFile() {
    const QStringList files = parseFiles();
    if (files.size() > 1) {
        refuse(tr("Only one file may be given, but \"%1\" is a second.").arg(files[1]));
    }
    return files.front();
}

QString Arguments::requiredText(const QString& option) const {
    if (text(option).isEmpty()) {
        refuse(tr("--%1 is needed.").arg(option));
    }
    return text(option);
}

double Arguments::number(const QString& option, const Range& range) const {
    const std::optional<double> value = numberIn(text(option));
    if (!value || !range.contains(*value)) {
        refuse(tr("--%1 must be a number from %2 to %3, not \"%4\".")
                   .arg(option, QString::number(range.min), QString::number(range.max), text(option)));
    }
    return *value;
}

double Arguments::time(const QString& option, const Range& range, double framesPerSecond) const {
    const std::optional<double> frames = text(option).endsWith('f') ? numberIn(text(option).chopped(1)) : std::nullopt;
    return frames && range.contains(*frames / framesPerSecond) ? *frames / framesPerSecond : number(option, range);
}

unsigned Arguments::count(const QString& option, unsigned most) const {
    bool isWhole = false;
    const unsigned value = text(option).toUInt(&isWhole);
    if (!isWhole || value > most) {
        refuse(tr("--%1 must be a whole number from 0 to %2, not \"%3\".")
                   .arg(option, QString::number(most), text(option)));
    }
    return value;
}

QSize Arguments::size(const QString& option) const {
    constexpr Range sides{16, 8192};
    const QStringList parts = text(option).toLower().split('x');
    const QSize size = parts.size() == 2 ? QSize(parts[0].toInt(), parts[1].toInt()) : QSize();
    if (!sides.contains(size.width()) || !sides.contains(size.height())) {
        refuse(tr("--%1 must be like 1280x720, each side from %2 to %3, not \"%4\".")
                   .arg(option, QString::number(sides.min), QString::number(sides.max), text(option)));
    }
    return size;
}

std::optional<double> Arguments::aspect() const {
    if (!has("aspect")) {
        return std::nullopt;
    }
    const QStringList parts = text("aspect").split(':');
    const double width = numberIn(parts.front()).value_or(0);
    const double height = parts.size() == 1 ? 1 : numberIn(parts.back()).value_or(0);
    if (parts.size() > 2 || height <= 0 || !validAspect.contains(width / height)) {
        refuse(tr("--aspect must be like 16:9 or 2.39, from 1:10 to 10:1, not \"%1\".").arg(text("aspect")));
    }
    return width / height;
}

std::optional<double> Arguments::frameRate() const {
    return has("fps") || !text("fps").isEmpty() ? std::optional(number("fps", {0.1, 10000})) : std::nullopt;
}

void Arguments::refuse(const QString& reason) const {
    printMessage(tr("twoshot: %1\nUsage: %2").arg(reason, m_usage));
    throw Stop(Exit::WrongUsage);
}

} // namespace twoshot
