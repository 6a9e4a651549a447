#include "widgets/document/model_loader.h"

#include <QFileInfo>

namespace twoshot {

ModelLoader::ModelLoader(QObject* parent) : QObject(parent) {
    m_quiet.setInterval(300);
    m_quiet.setSingleShot(true);
    connect(&m_quiet, &QTimer::timeout, this, &ModelLoader::readWhatChanged);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
}

ModelLoader::~ModelLoader() {
    cancel();
}

const ReadModel* ModelLoader::find(const QString& file) const {
    const auto found = m_entries.find(file);
    const std::optional<ReadModel>* read = found == m_entries.end() ? nullptr : &found->second.read;
    return read && *read ? &**read : nullptr;
}

const ReadModel* ModelLoader::request(const QString& file) {
    if (!m_entries.contains(file)) {
        readAgain(file);
    }
    return find(file);
}

std::optional<ModelLoader::Progress> ModelLoader::progress() const {
    const auto busy = std::ranges::find_if(m_entries, [](const auto& entry) { return entry.second.job != nullptr; });
    return busy == m_entries.end() ? std::nullopt : std::optional(Progress{busy->first, busy->second.job->fraction});
}

void ModelLoader::cancel() {
    for (auto& [file, entry] : m_entries) {
        if (entry.job) {
            entry.job->isCancelled = true;
        }
    }
}

void ModelLoader::readAgain(const QString& file) {
    Entry& entry = m_entries[file];
    if (entry.job) {
        entry.job->isCancelled = true;
    }
    entry.stamp = stampOf(file);
    entry.job = std::make_unique<Job>();
    entry.job->result = std::async(std::launch::async, [this, file, job = entry.job.get()] {
        const auto notify = [this] { QMetaObject::invokeMethod(this, &ModelLoader::collect, Qt::QueuedConnection); };
        notify();
        ReadModel read = readModel(file, [&](double fraction) {
            if (job->fraction.exchange(fraction) != fraction) {
                notify();
            }
            return !job->isCancelled;
        });
        job->isOver = true;
        notify();
        return read;
    });
    // The folder too, since a file that is replaced or not there yet cannot itself be watched.
    for (const QString& path : {file, QFileInfo(file).absolutePath()}) {
        if (QFileInfo::exists(path) && !path.startsWith(':')) {
            m_watcher.addPath(path);
        }
    }
}

void ModelLoader::clear() {
    cancel();
    m_entries.clear();
}

void ModelLoader::collect() {
    bool anyIsDone = false;
    for (auto& [file, entry] : m_entries) {
        if (entry.job && entry.job->isOver) {
            entry.read = std::exchange(entry.job, nullptr)->result.get();
            anyIsDone = true;
        }
    }

    Q_EMIT progressed();
    if (anyIsDone) {
        Q_EMIT loaded();
    }
}

void ModelLoader::readWhatChanged() {
    for (const auto& [file, entry] : m_entries) {
        if (entry.stamp != stampOf(file)) {
            readAgain(file);
        }
    }
}

} // namespace twoshot
