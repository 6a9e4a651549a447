#pragma once

#include "io/project/files.h"
#include "io/project/models.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

#include <atomic>
#include <future>

namespace twoshot {

/// Reads 3D files in the background, keeps them, and reads one again when it changes on disk.
class ModelLoader : public QObject {
    Q_OBJECT

public:
    explicit ModelLoader(QObject* parent = nullptr);
    ~ModelLoader() override;

    /// Null until it has first been read.
    const ReadModel* find(const QString& file) const;
    /// The same, and starts to read one that has not been asked for before.
    const ReadModel* request(const QString& file);

    struct Progress {
        QString file;
        double share;
    };
    /// Of one of the files that are being read.
    std::optional<Progress> progress() const;
    /// What is being read counts as failed, until it changes or is read again.
    void cancel();
    void readAgain(const QString& file);
    void clear();

Q_SIGNALS:
    /// A file has been read, well or not.
    void loaded();
    void progressed();

private:
    struct Job {
        std::atomic<double> share = 0;
        std::atomic<bool> isCancelled = false;
        /// Last, so that it is waited for before the others go.
        std::future<ReadModel> result;
    };
    struct Entry {
        std::optional<ReadModel> read;
        /// The file's time and size when it was last read.
        FileStamp stamp;
        std::unique_ptr<Job> job;
    };

    void collect();
    void readWhatChanged();

    std::map<QString, Entry> m_entries;
    QFileSystemWatcher m_watcher;
    QTimer m_poll;
    /// Waits for an exporter to finish writing.
    QTimer m_quiet;
};

} // namespace twoshot
