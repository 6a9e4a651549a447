#include "app/window/main_window.h"

#include "app/window/commands/disk_watcher.h"
#include "app/window/commands/export_menu.h"
#include "app/window/commands/help_menu.h"
#include "app/window/commands/import_command.h"
#include "app/window/commands/languages.h"
#include "app/window/commands/project_commands.h"
#include "app/window/docks.h"
#include "app/window/key_routing.h"
#include "app/window/status_line.h"
#include "viewport/viewport.h"
#include "widgets/assets/asset_actions.h"
#include "widgets/assets/asset_list.h"
#include "widgets/audit/audit_view.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/layouts.h"
#include "widgets/diagram/bone_map.h"
#include "widgets/diagram/diagram.h"
#include "widgets/diagram/layer_table.h"
#include "widgets/diagram/model_facts.h"
#include "widgets/diagram/part_list.h"
#include "widgets/diagram/side_diagram.h"
#include "widgets/diagram/turn_diagram.h"
#include "widgets/live/live_bar.h"
#include "widgets/look/icons.h"
#include "widgets/panel/panel.h"
#include "widgets/problems/problem_list.h"
#include "widgets/timeline/curve_editor.h"
#include "widgets/timeline/key_actions.h"
#include "widgets/timeline/timeline.h"
#include "widgets/timeline/transport.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace twoshot {
namespace {

enum Dock : std::uint8_t { AssetsDock, PanelDock, TimelineDock };
enum Tab : std::uint8_t { TimelineTab, CurvesTab, AuditTab, ProblemsTab };

constexpr const char* geometryKey = "window/geometry";
constexpr const char* layoutKey = "window/layout";

QStringList droppedPaths(const QDropEvent& event) {
    QStringList paths;
    std::ranges::transform(event.mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    paths.removeAll(QString());
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : m_autosaver(m_document), m_preview(m_document), m_commands(new ProjectCommands(m_document, m_autosaver, this)),
      m_import(new ImportCommand(m_document, m_preview, this)), m_viewport(new Viewport(m_document, m_preview)),
      m_assets(new AssetList(m_document)),
      m_panel(new Panel(m_document, m_preview, new Diagram(m_document, m_preview))),
      m_keyActions(new KeyActions(m_document, m_preview)), m_transport(new Transport(m_document, m_preview)),
      m_liveBar(new LiveBar(m_document, m_preview)), m_audit(new AuditView(m_document, m_preview, *m_keyActions)),
      m_tabs(new QTabWidget) {
    setWindowIcon(icon("twoshot"));
    setAcceptDrops(true);
    setCentralWidget(m_viewport);
    setStatusBar(new StatusLine(m_document));
    new KeyRouting(this);
    new DiskWatcher(m_document, this);
    m_panel->illustrate(AssetKind::LockOn, "/camera/armLength", new SideDiagram(m_document, m_preview));
    m_panel->illustrate(AssetKind::LockOn, "/look/turnSpeed", new TurnPicture(m_document));
    m_panel->illustrate(AssetKind::Rig, "/states", new LayerTable(m_document, m_preview));
    m_panel->illustrate(AssetKind::Fight, "/rig", new LayerTable(m_document, m_preview));
    m_panel->illustrate(AssetKind::Fight, "/level/path", new ModelFacts(m_document, "/level"));
    m_panel->illustrate(AssetKind::Fight, "/actors/*/model/path", new ModelFacts(m_document, "/actors/*/model"));
    m_panel->illustrate(AssetKind::Fight, "/levelParts", new PartList(m_document, AssetKind::Fight));
    m_panel->illustrate(AssetKind::Character, "/model/path", new ModelFacts(m_document, "/model"));
    m_panel->illustrate(AssetKind::Character, "/hiddenParts", new PartList(m_document, AssetKind::Character));
    m_panel->illustrate(AssetKind::Character, "/bones", new BoneMap(m_document));
    addDocks();
    addMenus();

    connect(m_assets, &AssetList::brokenFileChosen, this, &MainWindow::showProblems);
    connect(&m_audit->auditor(), &Auditor::auditedChanged, this, &MainWindow::followAudit);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        if (tab == AuditTab) {
            showAudit();
        }
    });
    connect(&m_preview, &Preview::takeChanged, this, [this] { setTypedFrameRate(*this, m_preview.rulerRate()); });
    connect(&m_document, &Document::settled, this, &MainWindow::followDocument);
    connect(&m_document, &Document::opened, this,
            [this] { m_tabs->setCurrentIndex(hasErrors(m_document.problems()) ? ProblemsTab : TimelineTab); });
    m_commands->openStarter();

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        resize(screen()->availableSize());
        setWindowState(Qt::WindowMaximized);
    }
    resetLayout();
    restoreState(settings.value(layoutKey).toByteArray());
    m_viewport->setFocus();
}

// The views refer to the document and the preview, so they must go first.
MainWindow::~MainWindow() {
    m_document.cancelGesture();
    qDeleteAll(m_docks);
    delete m_viewport;
}

void MainWindow::open(const QString& path) {
    m_commands->open(path);
}

void MainWindow::resume() {
    m_commands->reopenLast();
    m_commands->recover();
}

void MainWindow::closeToReopen() {
    if (!close()) {
        Q_EMIT m_document.remarked(tr("The language will change when Twoshot next starts."));
        return;
    }
    m_pathToReopen = m_commands->pathToReopen();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_commands->mayLeave());
    if (event->isAccepted()) {
        m_commands->remember();
        QSettings settings;
        settings.setValue(geometryKey, saveGeometry());
        settings.setValue(layoutKey, saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, paths = droppedPaths(*event)] {
        QStringList models = paths;
        // Textures and buffers that are dragged along with a model are read through it.
        models.removeIf([&](const QString& path) {
            return !QFileInfo(path).isFile() || path.endsWith(".json", Qt::CaseInsensitive) ||
                   (paths.size() > 1 && mayBelongToModel(path));
        });
        if (models.isEmpty()) {
            open(paths.value(0));
        } else {
            m_import->run(models);
        }
    });
}

void MainWindow::addDocks() {
    QToolButton* add = iconButton("add", tr("New Asset"));
    add->setMenu(m_assets->assetActions().newMenu());
    add->setPopupMode(QToolButton::InstantPopup);

    auto* lanes = new Timeline(m_document, m_preview, *m_keyActions, m_timeAxis);
    auto* curves = new CurveEditor(m_document, m_preview, *m_keyActions, m_timeAxis);
    connect(&m_audit->auditor(), &Auditor::shownChanged, lanes, [this, lanes, curves] {
        lanes->showFindings(m_audit->auditor().shown().findings);
        curves->showFindings(m_audit->auditor().shown().findings);
    });
    m_tabs->addTab(lanes, tr("Timeline"));
    m_tabs->addTab(curves, tr("Curves"));
    m_tabs->addTab(m_audit, tr("Audit"));
    m_tabs->addTab(new ProblemList(m_document), {});
    m_tabs->setCornerWidget(m_transport);
    m_tabs->setIconSize({14, 14});
    m_tabs->tabBar()->setAccessibleName(tr("Timeline And Problems"));
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_tabs->setUsesScrollButtons(false);

    auto* timeline = new QWidget;
    QBoxLayout* column = columnLayout(timeline, 0);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_keyActions);

    auto* settings = new QWidget;
    column = columnLayout(settings, 0);
    column->addWidget(m_panel, 1);
    column->addWidget(m_liveBar);

    m_docks = {titledDock("assets", tr("Assets"), m_assets, add), grippedDock("panel", tr("Settings"), settings),
               grippedDock("timeline", tr("Timeline And Problems"), timeline)};
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void MainWindow::resetLayout() {
    const std::array areas{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea};
    // Tab goes in this order, and the panel's later pages join it at the end.
    for (const Dock dock : {AssetsDock, TimelineDock, PanelDock}) {
        addDockWidget(areas[dock], m_docks[dock]);
        m_docks[dock]->setFloating(false);
        m_docks[dock]->show();
    }
    resizeDocks({m_docks[AssetsDock], m_docks[PanelDock]}, {std::max(width() / 9, 164), std::max(width() / 4, 384)},
                Qt::Horizontal);
    resizeDocks({m_docks[TimelineDock]}, {height() / 5}, Qt::Vertical);
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addMenu(m_assets->assetActions().newMenu());
    m_commands->addActionsTo(*file);
    file->addSeparator();
    auto* exports = new ExportMenu(m_document, m_preview, this);
    connect(m_commands, &ProjectCommands::saved, exports, &ExportMenu::followSave);
    file->addAction(m_import->action());
    file->addActions(exports->actions());
    file->addSeparator();
    file->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    addUndoActionsTo(*edit);
    edit->addSeparator();
    m_viewport->addShotActionsTo(*edit);
    m_keyActions->addActionsTo(*edit);
    edit->addSeparator();
    m_viewport->addFightActionsTo(*edit->addMenu(tr("Add To The Fight")));
    edit->addSeparator();
    m_assets->assetActions().addActionsTo(*edit);
    edit->addSeparator();
    edit->addAction(m_panel->findAction());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    m_viewport->addViewActionsTo(*view);
    view->addSeparator();
    for (const QDockWidget* dock : std::as_const(m_docks)) {
        view->addAction(dock->toggleViewAction());
    }
    QAction* audit = makeAction(this, "showAudit", tr("Audit"), {Qt::Key_F7});
    connect(audit, &QAction::triggered, this, &MainWindow::showAudit);
    view->addAction(audit);
    view->addAction(tr("Reset The Layout"), this, &MainWindow::resetLayout);
    auto* languages = new LanguageMenu(this);
    connect(languages, &LanguageMenu::languageChosen, this, &MainWindow::closeToReopen, Qt::QueuedConnection);
    view->addSeparator();
    view->addMenu(languages);

    QMenu* play = menuBar()->addMenu(tr("&Play"));
    play->addAction(m_viewport->takeOverAction());
    play->addAction(m_liveBar->switchAction());
    play->addSeparator();
    m_transport->addActionsTo(*play);

    menuBar()->addMenu(exports);
    menuBar()->addMenu(new HelpMenu(this));
}

void MainWindow::addUndoActionsTo(QMenu& menu) {
    QAction* undo = makeAction(this, "undo", {}, {QKeySequence::Undo});
    QAction* redo = makeAction(this, "redo", {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    menu.addActions({undo, redo});
    connect(undo, &QAction::triggered, &m_document, &Document::undo);
    connect(redo, &QAction::triggered, &m_document, &Document::redo);

    const QUndoStack& history = m_document.history();
    const auto follow = [&history, undo, redo] {
        undo->setText(tr("Undo %1").arg(history.undoText()).trimmed());
        undo->setEnabled(history.canUndo());
        redo->setText(tr("Redo %1").arg(history.redoText()).trimmed());
        redo->setEnabled(history.canRedo());
    };
    connect(&m_document, &Document::historyChanged, this, follow);
    follow();
}

void MainWindow::showProblems() {
    m_docks[TimelineDock]->show();
    m_tabs->setCurrentIndex(ProblemsTab);
}

void MainWindow::showAudit() {
    constexpr int roomForList = 270;
    m_docks[TimelineDock]->show();
    m_tabs->setCurrentIndex(AuditTab);
    resizeDocks({m_docks[TimelineDock]}, {std::max(m_docks[TimelineDock]->height(), roomForList)}, Qt::Vertical);
}

void MainWindow::followAudit() {
    const std::size_t errors = m_audit->auditor().audited().report.count(Severity::Error);
    m_tabs->setTabText(AuditTab, errors == 0 ? tr("Audit") : tr("Audit (%1)").arg(errors));
    m_tabs->setTabIcon(AuditTab, errors == 0 ? QIcon() : iconOf(Severity::Error));
}

void MainWindow::followDocument() {
    const Project& project = m_document.project();
    QString name = project.isBuiltIn() ? tr("Starter Project") : QDir(project.folder()).dirName();
    // Doubling Qt's "modified" placeholder escapes it.
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Twoshot");
    setWindowModified(!m_document.unsavedPaths().isEmpty());

    const Problems& problems = m_document.problems();
    m_tabs->setTabText(ProblemsTab, problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
    m_tabs->setTabIcon(ProblemsTab,
                       problems.empty() ? QIcon() : iconOf(hasErrors(problems) ? Severity::Error : Severity::Warning));
}

} // namespace twoshot
