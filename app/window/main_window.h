#pragma once

#include "widgets/document/autosaver.h"
#include "widgets/document/preview.h"
#include "widgets/timeline/time_axis.h"

#include <QMainWindow>

class QTabWidget;

namespace twoshot {

class AssetList;
class AuditView;
class ImportCommand;
class KeyActions;
class LiveBar;
class Panel;
class ProjectCommands;
class Transport;
class Viewport;

/// Lays out the docks, and gathers their actions into menus. It opens on the starter project.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QString& path);
    /// Opens the project that was last open, and offers any unsaved work that a killed editor left.
    void resume();
    /// After it has closed to come back in another language: what was open, which is empty for the starter project.
    const std::optional<QString>& pathToReopen() const { return m_pathToReopen; }

    Document& document() { return m_document; }
    Autosaver& autosaver() { return m_autosaver; }
    Preview& preview() { return m_preview; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addDocks();
    void resetLayout();
    void addMenus();
    void addUndoActionsTo(QMenu& menu);
    void closeToReopen();
    void showProblems();
    void showAudit();
    void followAudit();
    void followDocument();

    Document m_document;
    Autosaver m_autosaver;
    Preview m_preview;
    TimeAxis m_timeAxis;
    ProjectCommands* m_commands;
    ImportCommand* m_import;
    Viewport* m_viewport;
    AssetList* m_assets;
    Panel* m_panel;
    KeyActions* m_keyActions;
    Transport* m_transport;
    LiveBar* m_liveBar;
    AuditView* m_audit;
    QTabWidget* m_tabs;
    QList<QDockWidget*> m_docks;
    std::optional<QString> m_pathToReopen;
};

} // namespace twoshot
