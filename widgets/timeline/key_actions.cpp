#include "widgets/timeline/key_actions.h"

#include "core/assets/shared_settings.h"
#include "widgets/controls/small_parts.h"
#include "widgets/document/preview.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <numeric>

namespace twoshot {

KeyActions::KeyActions(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document),
      m_insert(makeAction(this, "insertKey", tr("Add A Key On The Path"), {Qt::Key_I}, "add")),
      m_selectAll(makeAction(this, "selectAllKeys", tr("Select All Keys"), {QKeySequence::SelectAll})),
      m_interpolations(new QActionGroup(this)) {
    connect(m_insert, &QAction::triggered, this, [this, &preview] { insertKeyAt(preview.time()); });
    connect(m_selectAll, &QAction::triggered, this, [this] {
        Rows all(m_document.assetAs<Shot>()->keys.size());
        std::iota(all.begin(), all.end(), 0);
        m_document.selectRows(keysPointer, all);
    });

    QBoxLayout* row = rowLayout(this, 2);
    row->addWidget(buttonFor(m_insert));
    row->addWidget(buttonFor(
        addCommand("deleteKeys", tr("Delete Keys"), {Qt::Key_Delete, Qt::Key_Backspace}, "delete", deleteKeys)));
    row->addSpacing(6);
    m_interpolations->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (std::size_t i = 0; i < interpolationOptions.size(); ++i) {
        const std::string key(interpolationOptions[i].key);
        const auto change = [i](const Shot& shot, const Rows& keys) {
            return setInterpolation(shot, keys, static_cast<Interpolation>(i));
        };
        QAction* action = addCommand(key.c_str(), translated(interpolationOptions[i].label),
                                     {Qt::Key_1 + static_cast<int>(i)}, QString::fromStdString(key), change);
        action->setCheckable(true);
        row->addWidget(buttonFor(m_interpolations->addAction(action)));
    }
    addCommand("nudgeEarlier", tr("Nudge Keys Earlier"), {Qt::CTRL | Qt::Key_Left}, {},
               [](const Shot& shot, const Rows& keys) { return moveKeys(shot, keys, -1); });
    addCommand("nudgeLater", tr("Nudge Keys Later"), {Qt::CTRL | Qt::Key_Right}, {},
               [](const Shot& shot, const Rows& keys) { return moveKeys(shot, keys, 1); });

    connect(&document, &Document::changed, this, &KeyActions::refresh);
    connect(&document, &Document::selectionChanged, this, &KeyActions::refresh);
    refresh();
}

void KeyActions::addActionsTo(QMenu& menu) const {
    menu.addActions({m_insert, m_selectAll});
    menu.addSeparator();
    menu.addActions(m_onSelection);
}

void KeyActions::insertKeyAt(double time) {
    m_document.apply(tr("Add A Key"), editOf(insertKey(*m_document.assetAs<Shot>(), time)));
}

QAction* KeyActions::addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys,
                                const QString& iconName, const Change& change) {
    QAction* action = makeAction(this, name, text, keys, iconName);
    connect(action, &QAction::triggered, this, [this, text, change] {
        m_document.apply(text, editOf(change(*m_document.assetAs<Shot>(), m_document.selectedRows(keysPointer))));
    });
    m_onSelection.append(action);
    return action;
}

void KeyActions::refresh() {
    const Shot* shot = m_document.assetAs<Shot>();
    const Rows keys = m_document.selectedRows(keysPointer);
    setHidden(!shot);
    m_insert->setEnabled(shot != nullptr);
    m_selectAll->setEnabled(shot != nullptr);
    for (QAction* action : std::as_const(m_onSelection)) {
        action->setEnabled(!keys.empty());
    }
    for (int i = 0; i < m_interpolations->actions().size(); ++i) {
        const auto isOfThisKind = [&](std::size_t key) {
            return shot->keys[key].interpolation == static_cast<Interpolation>(i);
        };
        m_interpolations->actions().at(i)->setChecked(shot && !keys.empty() && std::ranges::all_of(keys, isOfThisKind));
    }
}

} // namespace twoshot
