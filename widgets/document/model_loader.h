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
        double fraction;
    };
    /// Of one of the files that are being read.
    std::optional<Progress> progress() const;
    /// Files that are being read count as failed, until they change or are read again.
    void cancel();
    void readAgain(const QString& file);
    void clear();

Q_SIGNALS:
    /// A file has been read, well or not.
    void loaded();
    void progressed();

private:
    struct Job {
        std::atomic<double> fraction = 0;
        std::atomic<bool> isCancelled = false;
        std::atomic<bool> isOver = false;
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
    /// Waits for an exporter to finish writing.
    QTimer m_quiet;
};

} // namespace twoshot
