#pragma once

#include "core/assets/fight.h"
#include "core/model/stage_model.h"

#include <QObject>

class QAction;

namespace twoshot {

class Document;
class ImportDialog;
class Preview;

/// File > Import: reads a 3D file with progress, asks what it is, and brings it in as one undo step.
class ImportCommand : public QObject {
    Q_OBJECT

public:
    ImportCommand(Document& document, Preview& preview, QWidget* window);

    QAction* action() const { return m_action; }
    void run(const QString& file);

private:
    void addShot(const QString& file, const ImportDialog& dialog);
    void addModel(const QString& file, const ImportDialog& dialog, const std::shared_ptr<const StageModel>& model,
                  Fight fight);

    Document& m_document;
    Preview& m_preview;
    QWidget* m_window;
    QAction* m_action;
};

} // namespace twoshot
