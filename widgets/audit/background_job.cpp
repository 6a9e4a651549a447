#include "widgets/audit/background_job.h"

namespace twoshot {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    m_poll.setInterval(30);
    connect(&m_poll, &QTimer::timeout, this, &BackgroundJob::collect);
}

void BackgroundJob::start(Work work) {
    abandon();
    Run& run = m_runs.emplace_back();
    run.result = std::async(std::launch::async, std::move(work), std::ref(run.progress));
    m_poll.start();
    Q_EMIT progressed();
}

void BackgroundJob::cancel() {
    abandon();
    Q_EMIT progressed();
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
        const bool isOver = run.result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        if (isOver && !run.progress.isCancelled) {
            finish = run.result.get();
        }
        return isOver;
    });
    if (m_runs.empty()) {
        m_poll.stop();
    }
    if (finish) {
        finish();
    }
    Q_EMIT progressed();
}

} // namespace twoshot
