#include "widgets/document/history.h"

namespace twoshot {

bool DocumentState::holdsSameAs(const DocumentState& other) const {
    return auditRules == other.auditRules && differingPaths(library, other.library).isEmpty();
}

void DocumentState::setLibrary(Library changed, const Moves& moves) {
    library = std::move(changed);
    ids.follow(library, moves);
    for (Waiver& waiver : auditRules.waivers) {
        for (std::string* named : {&waiver.asset, &waiver.fight}) {
            if (const auto move = moves.find(resolveReference(".", *named)); move != moves.end()) {
                *named = move->second.toStdString();
            }
        }
    }
}

class History::Step final : public QUndoCommand {
public:
    Step(const Show& show, const QString& name, DocumentState before, DocumentState after, std::string mergeKey)
        : QUndoCommand(name), m_show(show), m_before(std::move(before)), m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey)) {}

    void undo() override { m_show(m_before); }
    void redo() override { m_show(m_after); }
    int id() const override { return m_mergeKey.empty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = dynamic_cast<const Step&>(*command);
        if (next.m_mergeKey != m_mergeKey || next.m_after.path != m_after.path) {
            return false;
        }
        m_after = next.m_after;
        setObsolete(m_before.holdsSameAs(m_after));
        return true;
    }

    void rewrite(const std::function<void(DocumentState&)>& change) {
        change(m_before);
        change(m_after);
        setObsolete(m_before.holdsSameAs(m_after));
    }

private:
    const Show& m_show;
    DocumentState m_before;
    DocumentState m_after;
    std::string m_mergeKey;
};

void History::add(const QString& name, const DocumentState& before, const DocumentState& after,
                  const std::string& mergeKey) {
    push(new Step(m_show, name, before, after, mergeKey));
}

void History::rewrite(const std::function<void(DocumentState&)>& change) {
    for (int i = 0; i < count(); ++i) {
        // The stack owns its steps, but hands them out only as constants.
        const_cast<Step&>(dynamic_cast<const Step&>(*command(i))).rewrite(change);
    }
    dropEmptySteps();
}

void History::stepBack() {
    undo();
    dropEmptySteps();
}

void History::stepOn() {
    redo();
    dropEmptySteps();
}

/// The stack deletes an obsolete step when it reaches one, and does nothing else.
void History::dropEmptySteps() {
    while (canUndo() && command(index() - 1)->isObsolete()) {
        undo();
    }
    while (canRedo() && command(index())->isObsolete()) {
        redo();
    }
}

} // namespace twoshot
