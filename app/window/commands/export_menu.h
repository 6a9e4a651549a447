#pragma once

#include "io/export/export.h"

#include <QMenu>

namespace twoshot {

class Document;
class Preview;
class VideoDialog;

/// Exports the assets as they are on screen, and remembers how, in the project file if there is one.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Document& document, Preview& preview, QWidget* window);

    /// Makes again each export that follows the saves. It asks nothing, and leaves any problem in the status line.
    void followSave();

private:
    QString subject() const;
    QString subjectName() const;
    QString startFolder() const;
    bool isFitToExport();
    void chooseAndExport(bool isDemo);
    void exportAgain();
    enum class Manner : std::uint8_t { Asked, Forced, OnSave };
    ExportResult attempt(const ExportChoice& choice, Manner manner) const;
    ExportResult run(const ExportChoice& choice, QWidget* parent);
    void remember(ExportChoice choice);
    void followDocument();
    void exportVideo();

    Document& m_document;
    Preview& m_preview;
    QString m_lastFolder;
    /// As ProjectSettings has them.
    std::vector<ExportChoice> m_exports;
    QAction* m_export;
    QAction* m_again;
    QAction* m_demo;
    QAction* m_video;
    VideoDialog* m_videoDialog = nullptr;
};

} // namespace twoshot
