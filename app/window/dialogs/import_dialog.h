#pragma once

#include "core/assets/fight.h"
#include "io/import/shot_import.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;

namespace twoshot {

class NumberField;

/// Asks what a 3D file is to become, and shows what comes of its scale and up axis before anything is changed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Level, Character, Shot };

    /// At least one of `read` and `cameras` has something. Whatever is given must outlast it.
    ImportDialog(const QString& file, const ReadModel& read, const CameraSource& cameras, const Fight& fight,
                 QWidget* parent);

    Use use() const;
    /// The scale, up axis and turn. Its path is empty.
    ModelFile placement() const;
    double trim() const;
    /// The index of the chosen actor. One past the last means a new actor.
    std::size_t actor() const;
    const ImportedShot& shot() const { return m_shot; }

private:
    NumberField* addNumber(const char* name, const QString& label, Unit unit, const Range& range, double value);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& choices);
    void refresh();

    const ReadModel& m_read;
    const CameraSource& m_cameras;
    QFormLayout* m_form;
    QComboBox* m_use;
    QComboBox* m_actor;
    QComboBox* m_camera;
    NumberField* m_scale;
    QComboBox* m_up;
    NumberField* m_yaw;
    NumberField* m_trim;
    NumberField* m_rate;
    NumberField* m_centimetres;
    NumberField* m_degrees;
    QLabel* m_outcome;
    QPushButton* m_import;
    ImportedShot m_shot;
};

} // namespace twoshot
