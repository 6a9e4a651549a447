#pragma once

#include "widgets/document/document.h"

#include <QTimer>

#include <future>

namespace twoshot {

/// Keeps a document's unsaved work on disk, a moment behind. An orderly end removes it.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(Document& document);
    ~Autosaver() override;

    /// Waits until all that is unsaved is on disk, and returns whether that went well.
    bool flush();

private:
    void followDocument();
    void start();
    bool finish();

    Document& m_document;
    AutosaveFile m_file;
    QTimer m_delay;
    /// On another thread, since a long shot takes a second to write.
    std::future<std::optional<Issue>> m_writing;
    bool m_hasFailed = false;
};

} // namespace twoshot
