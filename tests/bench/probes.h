#pragma once

#include "core/assets/fight.h"

#include <QStringList>

namespace twoshot::test {

/// What another program cost.
struct Probed {
    /// In seconds, until it printed its first line.
    double startUp = 0;
    /// The most that it and its children had resident, in kilobytes. It is read from /proc.
    double memory = 0;
    QStringList lines = {};
};

/// Runs a program to its end, on the display.
Probed probe(const QString& program, const QStringList& arguments = {});

/// The first lock holds, while everyone walks their path back and forth.
Fight repeatedFor(Fight fight, double seconds);

} // namespace twoshot::test
