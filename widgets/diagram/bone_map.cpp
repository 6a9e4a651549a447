#include "widgets/diagram/bone_map.h"

#include "core/editing/fight/model_edits.h"
#include "core/fight/figures/appearance.h"
#include "widgets/controls/form_layout.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/document/document.h"
#include "widgets/look/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QStringListModel>

namespace twoshot {

BoneMap::BoneMap(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_form(new FormLayout(this)), m_skeleton(makeComboBox(tr("Skeleton"))),
      m_verdict(plainLabel({}, "quiet")), m_names(new QStringListModel(this)) {
    setProperty("standsAlone", true);
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(theme::grid);
    m_skeleton->setObjectName("skeleton");
    m_verdict->setWordWrap(true);
    m_form->addRow(m_skeleton);
    m_form->addWideRow(m_verdict);
    for (std::size_t i = 0; i < humanBoneCount; ++i) {
        const auto part = static_cast<HumanBone>(i);
        QComboBox* box = m_bones[i] = makeComboBox(translated(labelOf(part)));
        box->setModel(m_names);
        m_form->addRow(box);
        connect(box, &QComboBox::activated, this,
                [this, part, box](int index) { choose(part, index > 0 ? box->currentText() : QString()); });
    }
    connect(m_skeleton, &QComboBox::activated, this, &BoneMap::refresh);
    connect(&document, &Document::settled, this, &BoneMap::refresh);
    connect(&document, &Document::assetOpened, this, &BoneMap::refresh);
}

std::optional<std::size_t> BoneMap::clipFile() const {
    const QVariant index = m_skeleton->currentData();
    return index.isValid() ? std::optional<std::size_t>(index.toULongLong()) : std::nullopt;
}

void BoneMap::listSkeletons(const Character& character) {
    const QString chosen = m_skeleton->currentText();
    m_skeleton->clear();
    if (!character.model.path.empty()) {
        m_skeleton->addItem(tr("The Character's Own"));
    }
    for (std::size_t i = 0; i < character.clipFiles.size(); ++i) {
        m_skeleton->addItem(QString::fromStdString(gameNameOf(character.clipFiles[i].path)), qulonglong{i});
    }
    m_skeleton->setCurrentText(chosen);
}

void BoneMap::refresh() {
    const Character* character = m_document.assetAs<Character>();
    if (!isVisible() || !character) {
        return;
    }
    listSkeletons(*character);
    const StageModels models = modelsOf(m_document.project(), m_document.path(), *m_document.asset(),
                                        [this](const QString& file) { return m_document.models().find(file); });
    const std::optional<std::size_t> index = clipFile();
    const ClipFile* file = index ? &character->clipFiles[*index] : nullptr;
    if (const auto model = loadedAt(models, file ? file->path : character->model.path);
        std::exchange(m_model, model) != model && model) {
        QStringList names;
        std::ranges::transform(model->model.nodes, std::back_inserter(names),
                               [](const ModelNode& node) { return QString::fromStdString(node.name); });
        names.removeAll(QString());
        m_names->setStringList(QStringList{tr("None")} + names);
    }
    const HumanBones bones =
        m_model ? MappedSkeleton{m_model.get(), file ? file->bones : character->bones}.bones() : HumanBones();
    for (std::size_t i = 0; i < humanBoneCount; ++i) {
        const HumanBones::Node node = bones[static_cast<HumanBone>(i)];
        m_bones[i]->setCurrentIndex(
            node ? m_bones[i]->findText(QString::fromStdString(m_model->model.nodes[*node].name)) : 0);
        m_form->setRowVisible(m_bones[i], m_model != nullptr);
    }
    if (!m_model) {
        m_verdict->setText(tr("There is no skeleton to map yet."));
    } else if (file && Appearance(*character, models, character->height).retargeterOf(*m_model, *file).isOneRig()) {
        m_verdict->setText(tr("It is the character's own rig, so its bones are paired by name."));
    } else if (const std::optional<HumanBone> missing = bones.firstMissing()) {
        m_verdict->setText(tr("Retargeting needs a bone for %1.").arg(translated(labelOf(*missing))));
    } else {
        m_verdict->setText(tr("Guessed from the names. Correct any that is wrong."));
    }
}

void BoneMap::choose(HumanBone part, const QString& bone) {
    Character character = *m_document.assetAs<Character>();
    const std::optional<std::size_t> index = clipFile();
    matchBone(index ? character.clipFiles[*index].bones : character.bones, *m_model, part, bone.toStdString());
    m_document.apply(tr("Change The Bone Map"), {std::move(character)});
}

} // namespace twoshot
