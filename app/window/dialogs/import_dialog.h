#pragma once

#include "core/fight/replay/staging.h"
#include "io/import/shot_import.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace twoshot {

class ImportForm;
class NumberField;
class ShotImportRows;

/// Asks what a 3D file is to become, and shows what will come of it before anything is changed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Level, Character, Clips, Shot };

    /// At least one of `read` and `cameras` has something, and both must outlast it. `staging` is the fight that is
    /// shown, and `actor` the one to offer first.
    ImportDialog(const QString& file, const ReadModel& read, const CameraSource& cameras, Staging staging,
                 std::size_t actor, QWidget* parent);

    Use use() const;
    /// The scale, up axis and turn. Its path is empty.
    ModelFile placement() const;
    double trim() const;
    /// Whether a level joins the fight's walls, and does not replace them.
    bool keepsWalls() const;
    /// The index of the chosen actor. One past the last means a new actor.
    std::size_t actor() const;
    const ImportedShot& shot() const;

private:
    void offerUses(const CameraSource& cameras, std::size_t actor);
    void refresh();
    std::vector<Phrase> remarksOnClips() const;

    const ReadModel& m_read;
    Staging m_staging;
    ImportForm* m_form;
    QComboBox* m_use;
    QComboBox* m_actor;
    NumberField* m_scale;
    QComboBox* m_up;
    NumberField* m_yaw;
    NumberField* m_trim;
    QComboBox* m_walls;
    ShotImportRows* m_shot;
    QLabel* m_outcome;
    QPushButton* m_import;
};

} // namespace twoshot
