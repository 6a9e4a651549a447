#include "widgets/audit/background_job.h"

namespace twoshot {

void BackgroundJob::start(Work work) {
    abandon();
    Run& run = m_runs.emplace_back();
    run.progress.onAdvance = [this] { QMetaObject::invokeMethod(this, &BackgroundJob::collect, Qt::QueuedConnection); };
    run.result = std::async(std::launch::async, [&run, work = std::move(work)] {
        std::function<void()> finish = work(run.progress);
        run.isOver = true;
        run.progress.onAdvance();
        return finish;
    });
    Q_EMIT progressed();
}

void BackgroundJob::cancel() {
    abandon();
    Q_EMIT progressed();
}

void BackgroundJob::report(const Progress& progress, std::function<void()> show) {
    QMetaObject::invokeMethod(
        this,
        [this, from = &progress, show = std::move(show)] {
            if (isRunning() && &m_runs.back().progress == from) {
                show();
            }
        },
        Qt::QueuedConnection);
}

int BackgroundJob::percentDone() const {
    return isRunning() ? static_cast<int>(100 * m_runs.back().progress.done /
                                          std::max<std::size_t>(m_runs.back().progress.count, 1))
                       : 0;
}

void BackgroundJob::abandon() {
    for (Run& run : m_runs) {
        run.progress.isCancelled = true;
    }
}

void BackgroundJob::collect() {
    std::function<void()> finish;
    m_runs.remove_if([&](Run& run) {
        const bool isOver = run.isOver;
        if (isOver && !run.progress.isCancelled) {
            finish = run.result.get();
        }
        return isOver;
    });

    if (finish) {
        finish();
    }
    Q_EMIT progressed();
}

} // namespace twoshot
