#pragma once

#include "core/fight/preview/scenery.h"
#include "io/import/shot_import.h"

#include <QWidget>

class QComboBox;

namespace twoshot {

class ImportForm;
class NumberField;

/// The import dialog's rows for a camera. The widget itself shows three of its frames, so that a wrong rotation order
/// or unit is seen before it is imported.
class ShotImportRows : public QWidget {
    Q_OBJECT

public:
    /// `source` must outlast it.
    ShotImportRows(ImportForm& form, const CameraSource& source, Scenery scenery);

    /// Shows the rows and imports with their values, or hides them.
    void refresh(bool isShown, double scale);
    const ImportedShot& result() const { return m_result; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override;

private:
    std::string cameraName() const;
    void listTakes();

    ImportForm& m_form;
    const CameraSource& m_source;
    Scenery m_scenery;
    QComboBox* m_camera;
    QComboBox* m_take;
    NumberField* m_rate;
    QComboBox* m_order;
    NumberField* m_sensorWidth;
    NumberField* m_sensorHeight;
    QComboBox* m_unit;
    NumberField* m_centimetres;
    NumberField* m_degrees;
    /// The camera whose takes are listed.
    std::optional<std::string> m_listed;
    ImportedShot m_result;
};

} // namespace twoshot
