#pragma once

#include "core/assets/audit_settings.h"
#include "core/editing/setting_edits.h"
#include "widgets/document/asset_ids.h"

#include <QUndoStack>

namespace twoshot {

/// All that undo brings back.
struct DocumentState {
    Library library;
    /// Of the open asset.
    QString path;
    Selection selection;
    AuditRules auditRules;
    AssetIds ids = {};

    bool holdsTheSameAs(const DocumentState& other) const;
    /// Takes other assets in place of these. The ids and waivers of those that have moved follow them.
    void setLibrary(Library changed, const Moves& moves);
};

/// Assets are shared and unchanging, so one kind of step, holding all before and after, serves every edit.
class History : public QUndoStack {
public:
    using Show = std::function<void(const DocumentState&)>;

    explicit History(Show show) : m_show(std::move(show)) {}

    /// Shows `after`. Steps in a row with the same `mergeKey` join, unless it is empty.
    void add(const QString& name, const DocumentState& before, const DocumentState& after, const std::string& mergeKey);

    /// Makes a change in every state, past and undone, as if it had always been so.
    void rewrite(const std::function<void(DocumentState&)>& change);

    /// These two pass over the steps that a rewrite has left with nothing to do.
    void stepBack();
    void stepOn();

private:
    class Step;

    void dropEmptySteps();

    Show m_show;
};

} // namespace twoshot
