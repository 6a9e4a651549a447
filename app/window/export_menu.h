#pragma once

#include <QMenu>

namespace twoshot {

class Document;
class Preview;
class VideoDialog;

/// Bakes the camera on show: the open shot's, or that of the fight being previewed.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Document& document, Preview& preview, QWidget* window);

    QAction* videoAction() const { return m_video; }

private:
    QString subject() const;
    QString subjectName() const;
    QString startFolder() const;
    bool isFitToExport();
    void exportGltf();
    void exportVideo();

    Document& m_document;
    Preview& m_preview;
    QString m_lastFolder;
    QAction* m_video;
    VideoDialog* m_videoDialog = nullptr;
};

} // namespace twoshot
