#include "app/window/dialogs/shot_import_rows.h"

#include "app/window/dialogs/import_form.h"
#include "core/model/camera_takes.h"
#include "widgets/controls/number_field.h"
#include "widgets/look/flat_stage.h"
#include "widgets/look/theme.h"

#include <QComboBox>
#include <QPainter>

namespace twoshot {

ShotImportRows::ShotImportRows(ImportForm& form, const CameraSource& source, Scenery scenery)
    : m_form(form), m_source(source), m_scenery(std::move(scenery)) {
    setObjectName("glimpses");
    setAccessibleName(tr("The first, middle and last frames"));
    setFixedHeight(28 * theme::grid);
    QStringList cameras{tr("The First That Moves")};
    for (const ModelCamera& camera : source.model ? std::span(source.model->cameras) : std::span<const ModelCamera>()) {
        cameras.append(QString::fromStdString(camera.name));
    }
    QStringList units;
    std::ranges::transform(lengthUnits, std::back_inserter(units), &LengthUnit::symbol);
    const ChanOptions usual;
    m_camera = form.addChoice("camera", tr("Camera"), cameras);
    m_take = form.addChoice("take", tr("Take"), {});
    m_rate = form.addNumber("rate", tr("Frames A Second"), Unit::Count, {1, 240}, usual.frameRate);
    m_order = form.addChoice("order", tr("Rotation Order"), {rotationOrders.begin(), rotationOrders.end()});
    m_order->setCurrentText(QString::fromStdString(usual.order));
    m_sensorWidth =
        form.addNumber("sensorWidth", tr("Sensor Width In mm"), Unit::None, validSensorSide, usual.sensor.x);
    m_sensorHeight =
        form.addNumber("sensorHeight", tr("Sensor Height In mm"), Unit::None, validSensorSide, usual.sensor.y);
    m_unit = form.addChoice("unit", tr("Unit"), units);
    m_centimetres =
        form.addNumber("centimetres", tr("Stays Within"), Unit::Centimetres, validTolerance, Tolerance{}.centimetres);
    m_degrees = form.addNumber("degrees", tr("And Within"), Unit::Degrees, validTolerance, Tolerance{}.degrees);
}

std::string ShotImportRows::cameraName() const {
    return m_camera->currentIndex() > 0 ? m_camera->currentText().toStdString() : "";
}

/// Takes are offered only where they differ.
void ShotImportRows::listTakes() {
    if (!m_source.model || std::exchange(m_listed, cameraName()) == cameraName()) {
        return;
    }
    const Model& model = *m_source.model;
    const std::size_t camera = cameraCalled(model, cameraName()).value_or(0);
    m_take->clear();
    for (const ModelClip* take :
         motionOf(model, camera).hasRivals ? takesOf(model, camera) : std::vector<const ModelClip*>()) {
        m_take->addItem(QString::fromStdString(take->name));
    }
}

void ShotImportRows::refresh(bool isShown, double scale) {
    listTakes();
    const bool isChan = isShown && m_source.chan;
    m_form.showRows({{m_camera, isShown && m_camera->count() > 2},
                     {m_take, isShown && m_take->count() > 1},
                     {m_rate, isChan},
                     {m_order, isChan},
                     {m_sensorWidth, isChan},
                     {m_sensorHeight, isChan},
                     {m_unit, isChan},
                     {m_centimetres, isShown},
                     {m_degrees, isShown}});
    setVisible(isShown);
    if (!isShown) {
        return;
    }
    m_result =
        importShot(m_source, {.camera = cameraName(),
                              .tolerance = {m_centimetres->value(), m_degrees->value()},
                              .scale = scale,
                              .take = m_take->currentIndex() > 0 ? m_take->currentText().toStdString() : "",
                              .chan = {m_rate->value(),
                                       m_order->currentText().toStdString(),
                                       {m_sensorWidth->value(), m_sensorHeight->value()},
                                       lengthUnits[static_cast<std::size_t>(m_unit->currentIndex())].centimetres}});
    update();
}

void ShotImportRows::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto count = static_cast<double>(m_result.glimpses.size());
    QRectF room(0, 0, (width() - (count - 1) * theme::grid) / count, height());
    for (const Pose& pose : m_result.glimpses) {
        const Picture picture = Picture::fitted(room, std::clamp(m_result.aspect, 0.2, 5.0));
        painter.setClipRect(picture.rect);
        drawFlatStage(painter, picture, pose, m_scenery);
        room.translate(room.width() + theme::grid, 0);
    }
}

} // namespace twoshot
