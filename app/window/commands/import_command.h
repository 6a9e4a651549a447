#pragma once

#include "io/import/fight_import.h"
#include "io/import/shot_import.h"

#include <QObject>

#include <deque>

class QAction;

namespace twoshot {

class Document;
class ImportDialog;
class Preview;

/// File > Import: reads 3D files with progress, asks what each is, and brings it in as one undo step.
class ImportCommand : public QObject {
    Q_OBJECT

public:
    ImportCommand(Document& document, Preview& preview, QWidget* window);

    QAction* action() const { return m_action; }
    /// Clip files that come with a character, or with other clips, go to the same actor unasked.
    void run(QStringList files);

private:
    struct ReadFile {
        QString file;
        ReadModel read;
        CameraSource cameras;
    };

    /// Gives nothing if it is cancelled.
    std::optional<std::deque<ReadFile>> readAll(const QStringList& files);
    void addShot(const QString& file, const ImportDialog& dialog);
    /// The first file is the dialog's, and any others are clips.
    void addModels(std::span<const ImportedFile> files, const ImportDialog& dialog);
    /// The one whom the open character plays, or the selected one.
    std::size_t likelyActor() const;

    Document& m_document;
    Preview& m_preview;
    QWidget* m_window;
    QAction* m_action;
};

} // namespace twoshot
