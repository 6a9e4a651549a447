#include "app/window/commands/project_commands.h"

#include "app/window/dialogs/prompts.h"
#include "app/window/dialogs/recovery_offer.h"
#include "widgets/controls/actions.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace twoshot {
namespace {

constexpr const char* recentKey = "recentProjects";
constexpr const char* lastOpenKey = "lastOpen";
constexpr int maxRecent = 8;

QStringList filtered(QStringList paths, const std::function<bool(const QString&)>& keep) {
    paths.removeIf(std::not_fn(keep));
    return paths;
}

} // namespace

ProjectCommands::ProjectCommands(Document& document, Autosaver& autosaver, QWidget* window)
    : QObject(window), m_document(document), m_autosaver(autosaver), m_window(window) {}

QString ProjectCommands::pathToReopen() const {
    const Project& project = m_document.project();
    if (project.isBuiltIn() || project.isGone()) {
        return {};
    }
    QString file = project.fileOf(m_document.path());
    // A file would open with only its neighbours, unless a project file marks the root.
    const bool findsProject = !project.isWholeTree() || QFileInfo::exists(project.fileOf(projectFileName));
    if (findsProject && QFileInfo(file).isFile()) {
        return file;
    }
    return project.isWholeTree() || project.assets().empty() ? project.folder()
                                                             : project.fileOf(project.assets().begin()->first);
}

void ProjectCommands::remember() const {
    QSettings().setValue(lastOpenKey, pathToReopen());
}

void ProjectCommands::reopenLast() {
    const QFileInfo last(QSettings().value(lastOpenKey).toString());
    if (last.isDir()) {
        m_document.open(Project::inFolder(last.filePath()));
    } else if (last.isFile()) {
        Project project = Project::around(last.filePath());
        const QString path = project.pathOf(last.filePath());
        m_document.open(std::move(project), path);
    }
}

void ProjectCommands::addActionsTo(QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, const QList<QKeySequence>& keys, const auto& command) {
        QAction* action = makeAction(m_window, name, text, keys);
        connect(action, &QAction::triggered, this, command);
        menu.addAction(action);
    };
    QMenu* fresh = menu.addMenu(tr("New Project"));
    fresh->addAction(tr("Empty…"), this, [this] { startProject({}); })->setObjectName("newEmptyProject");
    fresh->addAction(tr("From The Starter…"), this, [this] { startProject(Project::starter().assets()); })
        ->setObjectName("newStarterProject");
    add("openFolder", tr("Open Project Folder…"), {QKeySequence::Open}, [this] {
        open(QFileDialog::getExistingDirectory(m_window, tr("Open Project Folder"),
                                               startFolderFor(m_document.project())));
    });
    add("openFile", tr("Open File…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, [this] {
        open(QFileDialog::getOpenFileName(m_window, tr("Open File"), startFolderFor(m_document.project()),
                                          tr("Twoshot assets (*.json)")));
    });
    QMenu* recent = menu.addMenu(tr("Open Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addSeparator();
    add("save", tr("Save"), {QKeySequence::Save}, [this] { save(); });
    add("saveInto", tr("Save Into A Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] {
        finishTyping();
        saveIntoChosenFolder(m_document.library());
    });
    add("reload", tr("Reload From Disk"), {Qt::Key_F5}, [this] { reload(); });
}

void ProjectCommands::open(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    const bool isFolder = QFileInfo(path).isDir();
    if (const QString inProject = m_document.project().pathOf(path);
        !isFolder && m_document.library().contains(inProject)) {
        m_document.openAsset(inProject);
        return;
    }
    const auto load = [&] { return isFolder ? Project::inFolder(path) : Project::around(path); };
    Project project = load();
    const QString wanted = isFolder ? QString() : project.pathOf(path);
    if (project.brokenPaths().contains(wanted)) {
        Problems problems = project.problemsOf({});
        std::erase_if(problems, [&](const Problem& problem) { return problem.path != wanted; });
        complain(m_window, tr("%1 cannot be opened.").arg(QDir::toNativeSeparators(path)), problems);
        return;
    }
    // Leaving may save into the very folder that is being opened.
    const bool maySave = !m_document.unsavedPaths().isEmpty();
    if (mayLeave()) {
        m_document.open(maySave ? load() : std::move(project), wanted);
        rememberFolder();
        offerRecovery(m_document, m_autosaver, RecoveryScope::OpenProject, m_window);
    }
}

void ProjectCommands::startProject(const Library& assets) {
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Choose A Folder For The New Project"),
                                                             startFolderFor(m_document.project()));
    if (folder.isEmpty() || !mayLeave()) {
        return;
    }
    Project project = Project::inFolder(folder);
    if (!project.knownPaths().isEmpty()) {
        complain(m_window, tr("That folder holds a project already. Open it, or choose another folder."), {});
        return;
    }
    Problems failures = project.save(assets);
    if (std::optional<Issue> error = project.markRoot()) {
        failures.push_back({folder, std::move(*error)});
    }
    if (!failures.empty()) {
        complain(m_window, tr("The project could not be made."), failures);
        return;
    }
    m_document.open(Project::inFolder(folder));
    rememberFolder();
}

bool ProjectCommands::mayLeave() {
    finishTyping();
    m_document.endGesture();
    const bool isGone = m_document.project().isGone();
    QStringList unsaved = m_document.unsavedPaths();
    if (unsaved.isEmpty()) {
        return true;
    }
    for (QString& path : unsaved) {
        path =
            m_document.library().contains(path) || path == projectFileName ? path : tr("%1 (to be deleted)").arg(path);
    }
    const auto answer = ask(m_window, tr("Save your changes first?"), unsaved,
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && (isGone ? saveIntoChosenFolder(m_document.library()) : save()));
}

bool ProjectCommands::save() {
    finishTyping();
    if (m_document.project().isBuiltIn()) {
        return saveStarter();
    }
    return mayOverwrite() && reportSave(m_document.save());
}

/// The starter is built in, so saving it makes a project of its own.
bool ProjectCommands::saveStarter() {
    const QStringList unsaved = m_document.unsavedPaths() << m_document.path();
    const std::set<QString> needed = withAllTheyName(m_document.library(), {unsaved.begin(), unsaved.end()});
    Library few = m_document.library();
    std::erase_if(few, [&](const auto& entry) { return !needed.contains(entry.first); });
    QStringList paths;
    std::ranges::transform(few, std::back_inserter(paths), &Library::value_type::first);
    const auto answer = choose(
        m_window,
        tr("The starter project is built in. Make a project of your work and what it uses, or of the whole starter?"),
        paths,
        {{QMessageBox::Save, tr("Only These (%1)").arg(few.size())},
         {QMessageBox::SaveAll, tr("The Whole Starter (%1)").arg(m_document.library().size())},
         {QMessageBox::Cancel, tr("Cancel")}});
    return answer != QMessageBox::Cancel &&
           saveIntoChosenFolder(answer == QMessageBox::Save ? few : m_document.library());
}

bool ProjectCommands::saveIntoChosenFolder(const Library& assets) {
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Choose A Folder For This Project"),
                                                             startFolderFor(m_document.project()));
    if (folder.isEmpty()) {
        return false;
    }
    if (folder == m_document.project().folder() && !QDir(folder).isEmpty()) {
        return save();
    }
    QStringList files;
    for (const auto& [path, asset] : assets) {
        const QString file = QDir::toNativeSeparators(QDir::cleanPath(folder + '/' + path));
        files.append(QFileInfo::exists(file) ? tr("%1 (to be replaced)").arg(file) : file);
    }
    // An asset that the project reaches with .. is written beside the folder.
    const bool staysInside =
        std::ranges::none_of(assets, [](const auto& entry) { return entry.first.startsWith("../"); });
    const bool mayWrite = (QDir(folder).isEmpty() && staysInside) ||
                          confirm(m_window, tr("Write these files among what is already there?"), files);
    return mayWrite && reportSave(m_document.saveInto(folder, assets));
}

void ProjectCommands::reload() {
    if (mayLeave()) {
        m_document.open(m_document.project().reloaded(), m_document.path());
    }
}

bool ProjectCommands::mayOverwrite() {
    const Project& project = m_document.project();
    const QStringList unsaved = m_document.unsavedPaths();
    const QStringList changed = filtered(unsaved, [&](const QString& path) { return project.changedOutside(path); });
    const QStringList commented = filtered(unsaved, [&](const QString& path) { return project.hasComments(path); });
    const QStringList removed = filtered(unsaved, [&](const QString& path) {
        return m_document.library().contains(path) && project.removedOutside(path);
    });
    return (removed.isEmpty() ||
            confirm(m_window,
                    tr("These files have been deleted or renamed outside Twoshot. Save them again under these names?"),
                    removed)) &&
           (changed.isEmpty() ||
            confirm(m_window, tr("These files have been changed outside Twoshot. Replace them with yours?"),
                    changed)) &&
           (commented.isEmpty() ||
            confirm(m_window, tr("Saving drops the comments in these files. Save all the same?"), commented));
}

bool ProjectCommands::reportSave(const Problems& failures) {
    if (!failures.empty()) {
        Q_EMIT m_document.refused(failures.front().line());
        complain(m_window,
                 tr("Not everything could be saved. Your changes are still here, and Save Into A Folder can put them "
                    "elsewhere."),
                 failures);
        return false;
    }
    rememberFolder();
    Q_EMIT m_document.remarked(tr("Saved in %1").arg(QDir::toNativeSeparators(m_document.project().folder())));
    Q_EMIT saved();
    return true;
}

void ProjectCommands::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& folder : QSettings().value(recentKey).toStringList()) {
        QAction* action =
            menu.addAction(QDir::toNativeSeparators(folder).replace('&', "&&"), this, [this, folder] { open(folder); });
        action->setEnabled(QFileInfo(folder).isDir());
    }
    menu.addSeparator();
    menu.addAction(tr("Starter Project"), this, [this] {
        if (mayLeave()) {
            openStarter();
            remember();
        }
    });
}

void ProjectCommands::openStarter() {
    m_document.open(Project::starter(), "duel.lockon.json");
}

void ProjectCommands::recover() {
    offerRecovery(m_document, m_autosaver, RecoveryScope::AnyProject, m_window);
}

void ProjectCommands::rememberFolder() const {
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(m_document.project().folder());
    recent.prepend(m_document.project().folder());
    settings.setValue(recentKey, recent.mid(0, maxRecent));
    remember();
}

} // namespace twoshot
