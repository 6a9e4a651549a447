#pragma once

#include "core/model/stage_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStringListModel;

namespace twoshot {

class Document;
class FormLayout;

/// Which bone is which part of the body, in the open character's own skeleton or in one of its clip files.
class BoneMap : public QWidget {
    Q_OBJECT

public:
    explicit BoneMap(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    void listSkeletons(const Character& character);
    void choose(HumanBone part, const QString& bone);
    /// The chosen clip file, or none for the character's own model.
    std::optional<std::size_t> clipFile() const;

    Document& m_document;
    FormLayout* m_form;
    QComboBox* m_skeleton;
    QLabel* m_verdict;
    QStringListModel* m_names;
    std::array<QComboBox*, humanBoneCount> m_bones{};
    /// The one whose bones are listed. It may be null.
    std::shared_ptr<const StageModel> m_model;
};

} // namespace twoshot
