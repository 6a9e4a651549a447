#pragma once

#include "io/audit/parallel.h"

#include <QObject>
#include <QTimer>

#include <future>
#include <list>

namespace twoshot {

/// Does one piece of work at a time on another thread.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// It must own all that it reads. What it gives is then called on the job's own thread.
    using Work = std::function<std::function<void()>(Progress&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override { abandon(); }

    /// Both drop any work in hand, and neither waits for it.
    void start(Work work);
    void cancel();

    bool isRunning() const { return !m_runs.empty() && !m_runs.back().progress.isCancelled; }
    int percentDone() const;

Q_SIGNALS:
    /// Also as it starts and ends.
    void progressed();

private:
    struct Run {
        Progress progress;
        /// Last, so that it is waited for before the other goes.
        std::future<std::function<void()>> result;
    };

    void abandon();
    void collect();

    std::list<Run> m_runs;
    QTimer m_poll;
};

} // namespace twoshot
