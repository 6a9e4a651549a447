#pragma once

#include "core/assets/audit_settings.h"
#include "core/editing/settings/setting_edits.h"
#include "widgets/document/asset_ids.h"

#include <QUndoStack>

namespace twoshot {

/// Everything that undo restores.
struct DocumentState {
    Library library;
    /// Of the open asset.
    QString path;
    Selection selection;
    AuditRules auditRules;
    AssetIds ids = {};

    bool holdsSameAs(const DocumentState& other) const;
    /// Replaces the library. A moved asset keeps its id and its waivers.
    void setLibrary(Library changed, const Moves& moves);
};

/// The undo stack. Assets are immutable and shared, so every step simply holds the whole state before and after.
class History : public QUndoStack {
public:
    using Show = std::function<void(const DocumentState&)>;

    explicit History(Show show) : m_show(std::move(show)) {}

    /// Adds a step and shows `after`. Consecutive steps with the same `mergeKey` are merged, unless it is empty.
    void add(const QString& name, const DocumentState& before, const DocumentState& after, const std::string& mergeKey);

    /// Applies a change to every state in the history, including those that have been undone.
    void rewrite(const std::function<void(DocumentState&)>& change);

    /// Undo and redo, skipping steps that a rewrite has left empty.
    void stepBack();
    void stepOn();

private:
    class Step;

    void dropEmptySteps();

    Show m_show;
};

} // namespace twoshot
