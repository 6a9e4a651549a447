#pragma once

#include "app/cli/console.h"
#include "core/settings/setting.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QSize>

#include <stdexcept>

namespace twoshot {

/// Ends a command early, once the reason has been printed.
struct Stop : std::exception {
    explicit Stop(Exit code) : exit(code) {}

    Exit exit;
};

/// One command's arguments. Wrong usage prints what is right and throws Stop, and so does `--help`.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments(QString usage, QString summary, QStringList given);

    /// With no `valueName` it is a switch.
    void addOption(const QStringList& names, const QString& valueName, const QString& help,
                   const QString& fallback = {});
    void addAspect();
    /// With no `fallback`, a shot's own rate holds.
    void addFrameRate(std::optional<int> fallback = {});
    void addOutput(const QString& help);
    void addForce();
    void addFight(const QString& help);

    /// Both are called after the options are added, and before any is read.
    QString parseOneFile();
    QStringList parseFiles();

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    QString requiredText(const QString& option) const;
    double number(const QString& option, const Range& range) const;
    /// In seconds, or in frames as in `8f`.
    double time(const QString& option, const Range& range, double framesPerSecond) const;
    unsigned count(const QString& option, unsigned most) const;
    QSize size(const QString& option) const;
    /// These two are empty if the option was not given and has no default.
    std::optional<double> aspect() const;
    std::optional<double> frameRate() const;
    QString output() const { return requiredText("output"); }

    [[noreturn]] void refuse(const QString& reason) const;

private:
    QString m_usage;
    QString m_summary;
    QStringList m_given;
    QCommandLineParser m_parser;
};

} // namespace twoshot
