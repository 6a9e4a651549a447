#include "tests/bench/probes.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>

#include <algorithm>

namespace twoshot::test {
namespace {

double residentKilobytesOf(qint64 process) {
    QFile status(QString("/proc/%1/status").arg(process));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    double kilobytes = text.section("VmRSS:", 1).section("kB", 0, 0).toDouble();
    QFile children(QString("/proc/%1/task/%1/children").arg(process));
    for (const QByteArray& child :
         children.open(QIODevice::ReadOnly) ? children.readAll().split(' ') : QByteArrayList()) {
        kilobytes += child.toLongLong() > 0 ? residentKilobytesOf(child.toLongLong()) : 0;
    }
    return kilobytes;
}

} // namespace

Probed probe(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("QT_QPA_PLATFORM");
    QProcess process;
    process.setProcessEnvironment(environment);
    QElapsedTimer clock;
    clock.start();
    process.start(program, arguments);
    Probed probed;
    while (process.state() != QProcess::NotRunning) {
        if (process.waitForReadyRead(50) && probed.startUp == 0) {
            probed.startUp = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        }
        probed.memory = std::max(probed.memory, residentKilobytesOf(process.processId()));
    }
    probed.lines = QString(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
    return probed;
}

Fight repeatedFor(Fight fight, double seconds) {
    for (FightActor& actor : fight.actors) {
        const std::vector<PathPoint> once = std::exchange(actor.path, {});
        const double round = 2 * fight.duration + 2;
        for (int lap = 0; lap * round < seconds; ++lap) {
            const auto add = [&](const PathPoint& point, double time) {
                actor.path.emplace_back(point).time = lap * round + time;
            };
            std::ranges::for_each(once, [&](const PathPoint& point) { add(point, point.time); });
            std::for_each(once.rbegin(), once.rend(),
                          [&](const PathPoint& point) { add(point, round - 1 - point.time); });
        }
    }
    fight.events = {{.kind = EventKind::ToggleLock}};
    fight.duration = seconds;
    return fight;
}

} // namespace twoshot::test
