#include "widgets/panel/feature_menu.h"

#include "io/project/family_edits.h"
#include "widgets/document/document.h"
#include "widgets/panel/feature_box.h"

#include <QMenu>

namespace twoshot {

void FeatureMenu::attach(FeatureBox& box, const std::vector<std::string>& pointers) {
    const Attached feature = m_features.emplace_back(Attached{&box, pointers});
    box.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&box, &QWidget::customContextMenuRequested, this,
            [this, feature](const QPoint& place) { offer(feature, feature.box->mapToGlobal(place)); });
    connect(&box, &FeatureBox::revertRequested, this, [this, feature] { revert(feature); });
}

void FeatureMenu::refresh() {
    for (const Attached& feature : m_features) {
        feature.box->setRevertible(canRevert(feature));
    }
}

bool FeatureMenu::canRevert(const Attached& feature) const {
    const Library& library = m_document.library();
    return std::ranges::any_of(QStringList(m_document.path()) + m_document.companions(), [&](const QString& path) {
        return !parentOf(library, path).isEmpty() &&
               std::ranges::any_of(feature.pointers, [&](const std::string& pointer) {
                   return lineageOf(*library.at(path))->own.contains(pointer);
               });
    });
}

void FeatureMenu::revert(const Attached& feature) {
    if (canRevert(feature)) {
        m_document.apply(tr("Revert %1").arg(feature.box->name()),
                         reverted(m_document.library(), m_document.path(), feature.pointers));
    }
}

void FeatureMenu::offer(const Attached& feature, const QPoint& place) {
    const QString name = feature.box->name();
    QMenu menu(feature.box);
    // Another program may take the asset away while the menu is open.
    connect(&m_document, &Document::assetOpened, &menu, &QMenu::close);
    menu.addAction(tr("Copy %1").arg(name), this,
                   [&] {
                       m_copied = {feature.box, m_document.library().at(m_document.path()), m_document.path()};
                   })
        ->setObjectName("copyFeature");
    QAction* paste = menu.addAction(tr("Paste %1").arg(name), this, [&] {
        m_document.apply(tr("Paste %1").arg(name), withValuesOf(*m_document.asset(), m_document.path(), *m_copied.asset,
                                                                m_copied.path, feature.pointers));
    });
    paste->setObjectName("pasteFeature");
    paste->setEnabled(m_copied.box == feature.box);
    menu.addAction(tr("Revert %1").arg(name), this, [&] { revert(feature); })->setEnabled(canRevert(feature));
    menu.exec(place);
}

} // namespace twoshot
