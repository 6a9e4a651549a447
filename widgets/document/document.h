#pragma once

#include "io/project/output_guard.h"
#include "io/project/recovery.h"
#include "widgets/document/history.h"
#include "widgets/document/model_loader.h"

#include <QObject>

namespace twoshot {

/// The open project: its assets as edited, what is selected, and the undo history.
/// It alone changes assets, and every asset in it is valid.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Replaces everything, the history included. With no `path` it opens the first asset.
    void open(Project project, const QString& path = {});

    const Project& project() const { return m_project; }
    const Library& library() const { return m_state.library; }
    const Problems& problems() const { return m_problems; }
    const AuditRules& auditRules() const { return m_state.auditRules; }
    ModelLoader& models() { return m_models; }
    /// What an edit of the open asset may need to know of the others.
    EditContext editContext() const;

    /// For anything that the editor writes, other than a save.
    OutputGuard outputGuard() const;

    QStringList unsavedPaths() const;
    Problems save();

    /// Writes those of its assets into a folder, with copies of the files that they need. If all goes well, that folder
    /// becomes the project.
    Problems saveInto(const QString& folder, const Library& assets);
    Problems saveInto(const QString& folder) { return saveInto(folder, library()); }

    /// Those of `paths` whose files have come to differ both from what they were and from their unsaved edits.
    QStringList conflictsAmong(const QStringList& paths) const;
    /// Reloads these files, and returns those that differ. It is not an edit, and cannot be undone. Assets in `kept`
    /// stay as they are here, and so count as unsaved. A renamed asset keeps its edits.
    QStringList takeFromDisk(const QStringList& paths, const QStringList& kept);

    UnsavedWork unsavedWork() const;
    /// Opens the work's project, with the work as one undo step.
    void recover(const UnsavedWork& work);

    /// The open asset. It is null, and the path empty, only when the project has none.
    const QString& path() const { return m_state.path; }
    const Asset* asset() const;

    template <class Kind>
    const Kind* assetAs() const {
        return std::get_if<Kind>(asset());
    }

    void openAsset(const QString& path);
    /// Other presets or rigs that get each edit of the open one, until another is opened.
    const QStringList& companions() const { return m_companions; }
    void setCompanions(QStringList paths);

    /// The selected rows of a list of the open asset, with the latest last.
    Rows selectedRows(std::string_view list) const;
    void selectRows(std::string_view list, Rows rows);
    void selectRows(const Selection& selection);
    /// The same for all of a shot's tracks at once. A marker or an effect counts only once it has been chosen.
    Picks picks() const;
    void select(Picks picks);

    /// The one that the panel shows.
    std::optional<std::size_t> shownRow(std::string_view list) const;
    /// Fills each `*` of a pattern with that row. Empty when there is none.
    std::optional<std::string> pointerFor(std::string_view pattern) const;

    /// Opens an asset, selects the rows on the way to a setting, and asks the views to show it.
    void reveal(const QString& path, const std::string& pointer);
    /// Shows the settings of what has just been selected in a view, which keeps the focus.
    void showSettingsOf(const std::string& pointer);

    /// Changes the open asset in one undo step, or reports the refusal. Consecutive steps with the same `mergeKey` are
    /// merged.
    bool apply(const QString& name, Edit edit, const std::string& mergeKey = {});

    /// The same for another asset, such as the fight beneath the open shot.
    bool applyTo(const QString& path, const QString& name, Edit edit);

    /// Adds, removes or moves assets in one undo step, and opens the one at `path`.
    void apply(const QString& name, Library library, const QString& path);

    void apply(const QString& name, AuditRules rules);

    /// A drag is a gesture: `beginGesture` saves the state, each `updateGesture` shows an edit at once without touching
    /// the history, and `endGesture` adds one undo step. Esc cancels it, wherever the focus is.
    void beginGesture(const QString& name);

    /// The open asset as it was when the gesture began. Each update is computed from this. Null if there is no gesture.
    const Asset* gestureStart() const;
    const Asset* gestureStartOf(const QString& path) const;

    /// A refused edit leaves the last good one showing.
    void updateGesture(Edit edit) { updateGestureOf(path(), std::move(edit)); }
    void updateGestureOf(const QString& path, Edit edit);
    void endGesture();
    void cancelGesture();

    const QUndoStack& history() const { return m_history; }
    void undo();
    void redo();

Q_SIGNALS:
    /// Sent before and after the `changed` that brings in a different project.
    void closing();
    void opened();
    void aboutToSave();
    /// The assets changed, or another is open: the same for an edit, an undo and a redo.
    void changed();
    /// Follows `changed` when the open asset is another.
    void assetOpened();
    void selectionChanged();
    void historyChanged();
    /// The problems, or what is unsaved, may have changed. It is not sent during a gesture.
    void settled();
    /// Messages for the user: why an edit was refused, and remarks on one that was made.
    void refused(const QString& reason);
    void remarked(const QString& words);
    void revealRequested(const std::string& pointer);
    void gestureCancelled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using State = DocumentState;

    struct Gesture {
        QString name;
        State start;
    };

    void setState(const State& state);
    void settle();
    void commit(const QString& name, const State& before, const State& after, const std::string& mergeKey);
    std::optional<State> edited(State state, const QString& path, Edit edit);
    Library withClipsFollowed(const Library& library);
    void followClips();
    std::optional<Gesture> takeGesture();
    void noteWhatIsSaved();
    bool isLikeOpenAsset(const QString& path) const;

    Project m_project;
    State m_state;
    QStringList m_companions;
    /// By their paths on disk.
    AssetIds m_savedIds;
    Problems m_problems;
    ModelLoader m_models;
    std::optional<Gesture> m_gesture;
    History m_history;
};

} // namespace twoshot
