#include "widgets/document/document.h"

#include "core/settings/access.h"
#include "io/project/clip_following.h"
#include "io/project/family_edits.h"
#include "io/project/model_problems.h"
#include "io/project/packing.h"
#include "widgets/document/outside_change.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace twoshot {
namespace {

/// A folder that has thresholds of its own keeps them, and every waiver is kept.
AuditRules joinedWith(const AuditRules& ours, AuditRules theirs) {
    theirs.thresholds = theirs.thresholds == Thresholds{} ? ours.thresholds : theirs.thresholds;
    for (const Waiver& waiver : ours.waivers) {
        theirs.waivers.insert(theirs.waivers.end(), std::ranges::count(theirs.waivers, waiver) == 0 ? 1 : 0, waiver);
    }
    return theirs;
}

} // namespace

Document::Document(QObject* parent) : QObject(parent), m_history([this](const State& state) { setState(state); }) {
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::historyChanged);
    connect(&m_models, &ModelLoader::loaded, this, &Document::settle);
    connect(&m_models, &ModelLoader::loaded, this, &Document::followClips);
}

// The undo stack emits signals as it is destroyed, which must not reach a half-destroyed document.
Document::~Document() {
    m_history.disconnect(this);
}

void Document::open(Project project, const QString& path) {
    cancelGesture();
    m_history.clear();
    m_project = std::move(project);
    m_models.clear();
    m_companions.clear();
    const Library& assets = m_project.assets();
    m_savedIds = {};
    m_savedIds.follow(assets);
    Q_EMIT closing();
    const QString first = assets.contains(path) ? path : firstAssetOf(assets);
    const bool isSamePath = first == m_state.path;
    setState({assets, first, {}, m_project.auditRules(), m_savedIds});
    // In another project it is another asset all the same.
    if (isSamePath) {
        Q_EMIT assetOpened();
    }
    Q_EMIT opened();
    followClips();
}

OutputGuard Document::outputGuard() const {
    OutputGuard guard;
    guard.addProject(m_project, library());
    // The dialogs ask about those.
    guard.allowForeignFiles(true);
    return guard;
}

QStringList Document::unsavedPaths() const {
    QStringList paths = m_project.unsavedPaths(library());
    if (auditRules() != m_project.auditRules()) {
        paths.append(projectFileName);
    }
    return paths;
}

Problems Document::save() {
    endGesture();
    Q_EMIT aboutToSave();
    // If the project's drive has gone, making the folder again would write to the wrong place.
    if (!m_project.hasFolder()) {
        return {{m_project.folder(), errorAt("", uiText("File", "the project's folder is no longer there"))}};
    }
    Problems failures = m_project.save(library(), m_savedIds.movesTo(m_state.ids));
    noteWhatIsSaved();
    if (std::optional<Issue> error = m_project.saveAuditRules(auditRules())) {
        failures.push_back({m_project.fileOf(projectFileName), std::move(*error)});
    }
    // Also keeps the next step from merging into one that has been saved.
    m_history.setClean();
    settle();
    return failures;
}

Problems Document::saveInto(const QString& folder, const Library& assets) {
    endGesture();
    const Packing packing =
        packingOf(m_project, assets, folder, [this, reading = readingModels()](const QString& file) {
            return m_models.find(file) ? m_models.find(file) : reading(file);
        });
    if (const std::optional<Problem> failure = copyFiles(packing)) {
        return {*failure};
    }
    Project moved = Project::inFolder(folder);
    // Whatever else is there stays as it is.
    Library joined = packing.library;
    joined.insert(moved.assets().begin(), moved.assets().end());
    Problems failures = moved.save(joined);
    if (std::optional<Issue> error = failures.empty() ? moved.markRoot() : std::nullopt) {
        failures.push_back({folder, std::move(*error)});
    }
    const AuditRules rules = joinedWith(auditRules(), moved.auditRules());
    if (std::optional<Issue> error = failures.empty() ? moved.saveAuditRules(rules) : std::nullopt) {
        failures.push_back({moved.fileOf(projectFileName), std::move(*error)});
    }
    if (!failures.empty()) {
        return failures;
    }
    // Undo would delete the assets that were already in the folder, and its model paths would be wrong, so the history
    // is cleared.
    if (joined.size() > library().size() || packing.library != library() || rules != auditRules()) {
        m_history.clear();
    }
    m_project = std::move(moved);
    m_history.setClean();
    State state{{}, joined.contains(path()) ? path() : firstAssetOf(joined), m_state.selection, rules, m_state.ids};
    state.setLibrary(joined, {});
    m_savedIds = state.ids;
    setState(state);
    return {};
}

QStringList Document::conflictsAmong(const QStringList& paths) const {
    QStringList conflicts = unsavedPaths();
    conflicts.removeIf([&](const QString& path) { return !paths.contains(path); });
    Project theirs = m_project;
    for (const QString& path : std::as_const(conflicts)) {
        theirs.reload(path);
    }
    const QStringList changed = differingPaths(theirs.assets(), m_project.assets());
    const QStringList notOurs = differingPaths(theirs.assets(), library());
    conflicts.removeIf([&](const QString& path) {
        return path == projectFileName
                   ? theirs.auditRules() == m_project.auditRules() || theirs.auditRules() == auditRules()
                   : !changed.contains(path) || !notOurs.contains(path);
    });
    return conflicts;
}

QStringList Document::takeFromDisk(const QStringList& paths, const QStringList& kept) {
    endGesture();
    const Project before = m_project;
    for (const QString& path : paths) {
        m_project.reload(path);
    }
    OutsideChange change{m_project.assets(), m_savedIds, differingPaths(m_project.assets(), before.assets())};
    for (const auto& [from, to] : m_savedIds.movesTo(m_state.ids)) {
        change.renamedHere.append(from);
    }
    change.renamedThere = renamesBetween(before.assets(), m_project.assets(), kept);
    for (const QString& path : kept) {
        change.taken.removeOne(path);
        if (const auto rename = change.renamedThere.find(path); rename != change.renamedThere.end()) {
            change.taken.removeOne(rename->second);
        } else {
            m_project.expect(path, before.digestAt(path));
        }
    }
    if (m_project.auditRules() != before.auditRules() && !kept.contains(projectFileName)) {
        change.auditRules = m_project.auditRules();
    }
    QStringList changed = change.taken;
    std::ranges::transform(change.renamedThere, std::back_inserter(changed), &Moves::value_type::second);
    changed += change.auditRules ? QStringList{projectFileName} : QStringList();
    if (changed.isEmpty()) {
        settle();
        return {};
    }
    // The ids of deleted files are needed until every undo step has been rewritten.
    Library known = before.assets();
    known.insert(m_project.assets().begin(), m_project.assets().end());
    m_savedIds.follow(known, change.renamedThere);
    m_history.rewrite([&](State& state) { change.applyTo(state); });
    State state = m_state;
    change.applyTo(state);
    m_savedIds.follow(m_project.assets());
    setState(state);
    followClips();
    return changed;
}

void Document::noteWhatIsSaved() {
    m_savedIds.adopt(m_state.ids, m_project.assets());
    m_savedIds.follow(m_project.assets());
}

UnsavedWork Document::unsavedWork() const {
    UnsavedWork work = unsavedWorkOf(m_project, library(), auditRules());
    work.openPath = path();
    return work;
}

void Document::recover(const UnsavedWork& work) {
    Project project = Project::at(work.folder, work.isWholeTree);
    for (const auto& [path, file] : work.files) {
        if (const auto there = entryAt(project.assets(), path);
            there && !(file.asset && stateTheSame(*there, *file.asset))) {
            project.expect(path, file.digest);
        }
    }
    open(std::move(project), work.openPath);
    Library recovered = library();
    for (const auto& [path, file] : work.files) {
        setEntry(recovered, path, file.asset);
    }
    State state = m_state;
    state.setLibrary(recovered, movesBetween(library(), recovered));
    state.path = state.library.contains(work.openPath) ? work.openPath : firstAssetOf(state.library);
    state.auditRules = work.auditRules.value_or(state.auditRules);
    commit(tr("Recover"), m_state, state, {});
}

const Asset* Document::asset() const {
    const auto found = library().find(path());
    return found == library().end() ? nullptr : found->second.get();
}

void Document::openAsset(const QString& path) {
    if (path != m_state.path && library().contains(path)) {
        cancelGesture();
        m_state.path = path;
        m_state.selection.clear();
        m_companions.clear();
        Q_EMIT changed();
        Q_EMIT assetOpened();
    }
}

bool Document::isLikeOpenAsset(const QString& path) const {
    const std::shared_ptr<const Asset> other = entryAt(library(), path);
    return other && asset() && path != m_state.path && lineageOf(*other) && kindOf(*other) == kindOf(*asset());
}

void Document::setCompanions(QStringList paths) {
    paths.removeIf([this](const QString& path) { return !isLikeOpenAsset(path); });
    if (std::exchange(m_companions, paths) != paths) {
        Q_EMIT selectionChanged();
    }
}

Rows Document::selectedRows(std::string_view list) const {
    const std::size_t count = asset() ? rowCountAt(settingsOf(*asset()), list) : 0;
    const auto chosen = m_state.selection.find(list);
    Rows rows = chosen == m_state.selection.end() ? Rows{0} : chosen->second;
    std::erase_if(rows, [count](std::size_t row) { return row >= count; });
    return rows;
}

void Document::selectRows(std::string_view list, Rows rows) {
    if (rows != selectedRows(list)) {
        m_state.selection[std::string(list)] = std::move(rows);
        Q_EMIT selectionChanged();
    }
}

void Document::selectRows(const Selection& selection) {
    for (const auto& [list, rows] : selection) {
        selectRows(list, rows);
    }
}

EditContext Document::editContext() const {
    const auto any = [this](AssetKind kind) {
        const std::vector<QString> paths = pathsOf(library(), kind);
        return paths.empty() ? "" : referenceTo(path(), paths.front());
    };
    return {.anyShot = any(AssetKind::Shot),
            .anyPreset = any(AssetKind::LockOn),
            .selectedKeys = picks().keys,
            .anyRig = any(AssetKind::Rig)};
}

Picks Document::picks() const {
    Picks picks;
    for (const Track track : tracks) {
        if (assetAs<Shot>() && (track == Track::Keys || m_state.selection.contains(pointerOf(track)))) {
            picks.on(track) = selectedRows(pointerOf(track));
        }
    }
    return picks;
}

void Document::select(Picks picks) {
    if (picks != this->picks()) {
        for (const Track track : tracks) {
            m_state.selection[std::string(pointerOf(track))] = std::move(picks.on(track));
        }
        Q_EMIT selectionChanged();
    }
}

std::optional<std::size_t> Document::shownRow(std::string_view list) const {
    const std::size_t count = asset() ? rowCountAt(settingsOf(*asset()), list) : 0;
    const auto chosen = m_state.selection.find(list);
    if (count == 0 || (chosen != m_state.selection.end() && chosen->second.empty())) {
        return std::nullopt;
    }
    return chosen == m_state.selection.end() ? 0 : std::min(chosen->second.back(), count - 1);
}

std::optional<std::string> Document::pointerFor(std::string_view pattern) const {
    std::string pointer(pattern);
    for (std::size_t star = pointer.find('*'); star != std::string::npos; star = pointer.find('*')) {
        const std::optional<std::size_t> row = shownRow(std::string_view(pointer).substr(0, star - 1));
        if (!row) {
            return std::nullopt;
        }
        pointer.replace(star, 1, std::to_string(*row));
    }
    return pointer;
}

void Document::reveal(const QString& path, const std::string& pointer) {
    openAsset(path);
    if (path != m_state.path || !asset()) {
        return;
    }
    std::string list;
    for (const QString& step : QString::fromStdString(pointer).split('/', Qt::SkipEmptyParts)) {
        bool isRow = false;
        if (const std::size_t row = step.toUInt(&isRow); isRow) {
            selectRows(list, {row});
        }
        list += '/' + step.toStdString();
    }
    Q_EMIT revealRequested(pointer);
}

void Document::showSettingsOf(const std::string& pointer) {
    QWidget* view = QApplication::focusWidget();
    Q_EMIT revealRequested(pointer);
    if (view) {
        view->setFocus();
    }
}

bool Document::apply(const QString& name, Edit edit, const std::string& mergeKey) {
    if (m_gesture) {
        return false;
    }
    const std::optional<Phrase> remark = edit.remark;
    const std::optional<State> after = edited(m_state, path(), std::move(edit));
    if (after) {
        commit(name, m_state, *after, mergeKey);
    }
    if (after && remark) {
        Q_EMIT remarked(translated(*remark));
    }
    return after.has_value();
}

bool Document::applyTo(const QString& path, const QString& name, Edit edit) {
    const std::optional<State> after = m_gesture ? std::nullopt : edited(m_state, path, std::move(edit));
    if (after) {
        commit(name, m_state, *after, {});
    }
    return after.has_value();
}

void Document::apply(const QString& name, Library library, const QString& path) {
    cancelGesture();
    State state{{}, library.contains(path) ? path : firstAssetOf(library), {}, auditRules(), m_state.ids};
    const Moves moves = movesBetween(m_state.library, library);
    state.setLibrary(std::move(library), moves);
    commit(name, m_state, state, {});
}

void Document::apply(const QString& name, AuditRules rules) {
    cancelGesture();
    commit(name, m_state, {library(), path(), m_state.selection, std::move(rules), m_state.ids}, {});
}

void Document::beginGesture(const QString& name) {
    endGesture();
    m_gesture = {name, m_state};
    QCoreApplication::instance()->installEventFilter(this);
}

const Asset* Document::gestureStart() const {
    return m_gesture ? gestureStartOf(m_gesture->start.path) : nullptr;
}

const Asset* Document::gestureStartOf(const QString& path) const {
    return m_gesture ? entryAt(m_gesture->start.library, path).get() : nullptr;
}

void Document::updateGestureOf(const QString& path, Edit edit) {
    if (const std::optional<State> state = m_gesture ? edited(m_gesture->start, path, std::move(edit)) : std::nullopt) {
        setState(*state);
    }
}

void Document::endGesture() {
    if (const std::optional<Gesture> gesture = takeGesture()) {
        commit(gesture->name, gesture->start, m_state, {});
    }
}

void Document::cancelGesture() {
    if (const std::optional<Gesture> gesture = takeGesture()) {
        setState(gesture->start);
        Q_EMIT gestureCancelled();
    }
}

void Document::undo() {
    if (m_gesture) {
        cancelGesture();
    } else {
        m_history.stepBack();
    }
}

void Document::redo() {
    if (m_gesture) {
        cancelGesture();
    } else {
        m_history.stepOn();
    }
}

bool Document::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || key->key() != Qt::Key_Escape) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        cancelGesture();
    }
    return true;
}

void Document::setState(const State& state) {
    const bool isAnotherAsset = state.path != m_state.path;
    Library library = withInheritance(state.library, m_state.library);
    m_state = state;
    m_state.library = std::move(library);
    m_companions.removeIf([&](const QString& path) { return isAnotherAsset || !isLikeOpenAsset(path); });
    Q_EMIT changed();
    if (isAnotherAsset) {
        Q_EMIT assetOpened();
    }
    if (!m_gesture) {
        settle();
    }
}

void Document::settle() {
    m_problems = m_project.problemsOf(library());
    std::ranges::move(
        modelProblemsOf(m_project, library(), [this](const QString& file) { return m_models.find(file); }),
        std::back_inserter(m_problems));
    Q_EMIT settled();
}

void Document::commit(const QString& name, const State& before, const State& after, const std::string& mergeKey) {
    if (before.holdsSameAs(after)) {
        setState(after);
    } else {
        m_history.add(name, before, after, mergeKey);
    }
}

std::optional<Document::State> Document::edited(State state, const QString& path, Edit edit) {
    if (const std::optional<Phrase> refusal = refusalOf(edit, *state.library.at(path))) {
        Q_EMIT refused(translated(*refusal));
        return std::nullopt;
    }
    if (path == state.path) {
        edit.selection.merge(state.selection);
        state.selection = std::move(edit.selection);
    }
    const LibraryEdit result = withEdit(withInheritance(state.library, library()), path, std::move(edit), m_companions);
    if (!result.refusal.isEmpty()) {
        Q_EMIT refused(result.refusal);
        return std::nullopt;
    }
    state.library = withClipsFollowed(result.library);
    return state;
}

Library Document::withClipsFollowed(const Library& library) {
    return withMarkersAtTheirClips(m_project, library, [this](const QString& file) { return m_models.request(file); })
        .library;
}

/// For a clip or a fight that has changed outside the editor.
void Document::followClips() {
    State state = m_state;
    state.library = withClipsFollowed(library());
    if (!m_gesture && state.library != library()) {
        commit(tr("Follow The Clips"), m_state, state, {});
        Q_EMIT remarked(tr("Markers have moved to keep to their clips."));
    }
}

std::optional<Document::Gesture> Document::takeGesture() {
    QCoreApplication::instance()->removeEventFilter(this);
    return std::exchange(m_gesture, std::nullopt);
}

} // namespace twoshot
