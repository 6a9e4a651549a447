#pragma once

#include "io/audit/parallel.h"

#include <QObject>

#include <future>
#include <list>

namespace twoshot {

/// Does one piece of work at a time on another thread.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// The work must own everything that it reads. The function that it returns is then called on the GUI thread.
    using Work = std::function<std::function<void()>(Progress&)>;

    using QObject::QObject;
    ~BackgroundJob() override { abandon(); }

    /// Both abandon any running work, without waiting for it.
    void start(Work work);
    void cancel();

    /// For the work to call: has `show` called on the GUI thread, if that work is then still the one that runs.
    void report(const Progress& progress, std::function<void()> show);

    bool isRunning() const { return !m_runs.empty() && !m_runs.back().progress.isCancelled; }
    int percentDone() const;

Q_SIGNALS:
    /// Also sent when work starts and ends.
    void progressed();

private:
    struct Run {
        Progress progress;
        std::atomic<bool> isOver = false;
        /// Declared last, so that its destructor waits for the thread before the others are destroyed.
        std::future<std::function<void()>> result;
    };

    void abandon();
    void collect();

    std::list<Run> m_runs;
};

} // namespace twoshot
