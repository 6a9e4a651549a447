#include "widgets/assets/asset_actions.h"

#include "core/editing/settings/mirroring.h"
#include "io/project/family.h"
#include "io/project/new_fight.h"
#include "widgets/assets/preset_table.h"
#include "widgets/controls/actions.h"
#include "widgets/document/document.h"
#include "widgets/look/icons.h"

#include <QFileInfo>
#include <QMenu>

namespace twoshot {
namespace {

/// `name`, with a number after it if another asset of that kind goes by it.
QString unusedName(const Library& library, AssetKind kind, const QString& name) {
    QStringList taken;
    for (const QString& path : pathsOf(library, kind)) {
        taken.append(displayName(path, *library.at(path)));
    }
    QString unused = name;
    for (int number = 2; taken.contains(unused); ++number) {
        unused = name + ' ' + QString::number(number);
    }
    return unused;
}

} // namespace

AssetActions::AssetActions(Document& document, QWidget* owner)
    : QObject(owner), m_document(document), m_newMenu(new QMenu(tr("New"), owner)),
      m_duplicate(makeAction(owner, "duplicateAsset", tr("Duplicate Asset"), {Qt::CTRL | Qt::Key_D})),
      m_child(makeAction(owner, "newChild", tr("New Child"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D})),
      m_compare(makeAction(owner, "comparePresets", tr("Compare Presets…"))),
      m_mirror(makeAction(owner, "mirrorAsset", tr("Mirror Asset"))),
      m_rename(makeAction(owner, "renameAsset", tr("Rename Asset"), {Qt::Key_F2})),
      m_delete(makeAction(owner, "deleteAsset", tr("Delete Asset"), {Qt::CTRL | Qt::Key_Delete})) {
    for (const AssetKind kind : assetKinds) {
        const QString label = translated(namesOf(kind).label);
        const QString name = tr("New %1").arg(label);
        m_newMenu->addAction(iconOf(kind), label, this, [this, kind, name] {
            auto [asset, folder] = kind == AssetKind::Fight ? newFightIn(m_document.library(), m_document.path())
                                                            : NewAsset{templateOf(kind)};
            add(name, std::move(asset), name, folder);
        });
    }
    connect(m_duplicate, &QAction::triggered, this, [this] {
        const QString& path = m_document.path();
        add(m_duplicate->text(), *m_document.asset(), displayName(path, *m_document.asset()), QFileInfo(path).path());
    });
    connect(m_child, &QAction::triggered, this, [this] {
        const QString& path = m_document.path();
        add(m_child->text(), childOf(m_document.library(), path),
            tr("%1 Child").arg(displayName(path, *m_document.asset())), QFileInfo(path).path());
    });
    connect(m_compare, &QAction::triggered, this, [this, owner] {
        m_table = m_table ? m_table : new PresetTable(m_document, owner);
        m_table->show();
        m_table->raise();
    });
    connect(m_mirror, &QAction::triggered, this,
            [this] { m_document.apply(m_mirror->text(), {mirrored(*m_document.asset())}); });
    connect(m_delete, &QAction::triggered, this, &AssetActions::remove);
    connect(&document, &Document::changed, this, [this] {
        for (QAction* action : {m_duplicate, m_mirror, m_rename, m_delete}) {
            action->setEnabled(m_document.asset() != nullptr);
        }
        m_child->setEnabled(m_document.asset() && lineageOf(*m_document.asset()));
    });
}

void AssetActions::addActionsTo(QMenu& menu) const {
    menu.addActions({m_child, m_duplicate, m_mirror, m_rename, m_delete, m_compare});
}

void AssetActions::rename(const QString& from, const QString& name) {
    const auto found = m_document.library().find(from);
    const Asset* asset = found == m_document.library().end() ? nullptr : found->second.get();
    if (!asset || name.isEmpty() || name == displayName(from, *asset)) {
        return;
    }
    const QString to =
        m_document.project().freePath(m_document.library(), QFileInfo(from).path(), name, kindOf(*asset), from);
    Library library = withAssetMoved(m_document.library(), from, to);
    library[to] = withName(*library[to], name.toStdString());
    m_document.apply(m_rename->text(), std::move(library), from == m_document.path() ? to : m_document.path());
}

void AssetActions::add(const QString& stepName, Asset asset, const QString& name, const QString& folder) {
    Library library = m_document.library();
    const QString unused = unusedName(library, kindOf(asset), name);
    const QString path = m_document.project().freePath(library, folder, unused, kindOf(asset));
    library[path] = withName(std::move(asset), unused.toStdString());
    m_document.apply(stepName, std::move(library), path);
}

void AssetActions::remove() {
    Library library = m_document.library();
    QStringList names;
    for (const QString& path : QStringList(m_document.path()) + m_document.companions()) {
        names.append(displayName(path, *library.at(path)));
        library = withoutAsset(library, path);
    }
    m_document.apply(m_delete->text(), std::move(library), {});
    Q_EMIT m_document.remarked(
        tr("Deleted %1. Undo brings it back; a save moves its file to the trash.").arg(names.join(", ")));
}

} // namespace twoshot
