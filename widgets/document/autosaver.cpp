#include "widgets/document/autosaver.h"

namespace twoshot {

using namespace std::chrono_literals;

Autosaver::Autosaver(Document& document) : m_document(document) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(2s);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        const bool isBusy = m_writing.valid() && m_writing.wait_for(0s) != std::future_status::ready;
        isBusy ? m_delay.start() : start();
    });
    connect(&document, &Document::settled, this, &Autosaver::followDocument);
    // A save that is cut short between two files can then be finished, and never goes back to an older autosave.
    connect(&document, &Document::aboutToSave, this, &Autosaver::flush);
}

Autosaver::~Autosaver() {
    if (m_writing.valid()) {
        m_writing.wait();
    }
    m_file.remove();
}

bool Autosaver::flush() {
    start();
    return finish();
}

void Autosaver::followDocument() {
    if (m_document.unsavedPaths().isEmpty()) {
        start();
    } else if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Autosaver::start() {
    m_delay.stop();
    finish();
    if (m_document.unsavedPaths().isEmpty()) {
        m_file.remove();
        return;
    }
    m_writing = std::async(std::launch::async, [this, work = m_document.unsavedWork()] {
        std::optional<Issue> error = m_file.write(work);
        if (error) {
            QMetaObject::invokeMethod(
                this, [this] { finish(); }, Qt::QueuedConnection);
        }
        return error;
    });
}

/// It complains once, and not again until an autosave has gone well.
bool Autosaver::finish() {
    if (!m_writing.valid()) {
        return true;
    }
    const std::optional<Issue> error = m_writing.get();
    if (!std::exchange(m_hasFailed, error.has_value()) && error) {
        Q_EMIT m_document.refused(tr("autosave: %1").arg(Problem{m_file.path(), *error}.line()));
    }
    return !error;
}

} // namespace twoshot
