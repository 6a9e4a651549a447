#pragma once

#include <QMenu>

namespace twoshot {

class Document;
class Preview;

/// Bakes the camera on show: the open shot's, or that of the fight being previewed.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Document& document, Preview& preview, QWidget* window);

private:
    QString subject() const;
    void exportGltf();

    Document& m_document;
    Preview& m_preview;
    QString m_lastFolder;
};

} // namespace twoshot
