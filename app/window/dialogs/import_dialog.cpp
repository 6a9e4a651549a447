#include "app/window/dialogs/import_dialog.h"

#include "core/assets/shared_settings.h"
#include "core/editing/fight/casting.h"
#include "io/project/problem.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"
#include "widgets/look/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace twoshot {

ImportDialog::ImportDialog(const QString& file, const ReadModel& read, const CameraSource& cameras, const Fight& fight,
                           QWidget* parent)
    : QDialog(parent), m_read(read), m_cameras(cameras), m_form(new QFormLayout), m_outcome(plainLabel({})) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(file).fileName()));
    setMinimumWidth(120 * theme::grid);
    m_use = addChoice("use", tr("Use It As"), {});
    const Model* model = read.model ? &read.model->model : nullptr;
    const auto offer = [this](bool isOffered, const QString& text, Use use, bool isLikely) {
        if (isOffered) {
            m_use->addItem(text, static_cast<int>(use));
            m_use->setCurrentIndex(isLikely ? m_use->count() - 1 : m_use->currentIndex());
        }
    };
    offer(model && !model->indices.empty(), tr("The Fight's Level"), Use::Level, true);
    offer(model && (!model->indices.empty() || looksLikeCharacter(*model)), tr("A Character"), Use::Character,
          model && looksLikeCharacter(*model));
    offer(cameras.model.has_value(), tr("A Camera Shot"), Use::Shot, cameras.model && isAnimated(*cameras.model, 0));

    QStringList actors;
    for (const FightActor& actor : fight.actors) {
        actors.append(QString::fromStdString(actor.id));
    }
    QStringList names{tr("The First That Moves")};
    for (const ModelCamera& camera : cameras.model ? cameras.model->cameras : std::vector<ModelCamera>{}) {
        names.append(QString::fromStdString(camera.name));
    }
    m_actor = addChoice("actor", tr("Played By"), actors << tr("A New Actor"));
    m_camera = addChoice("camera", tr("Camera"), names);
    m_scale =
        addNumber("scale", tr("Scale"), Unit::Times, validModelScale, read.model ? suggestedScale(*read.model) : 1);
    m_up = addChoice("up", tr("Up Axis"), {tr("As In The File"), "Y", "Z"});
    // Most characters face their file's front, which is our Y.
    m_yaw = addNumber("yaw", tr("Turned By"), Unit::Degrees, {-360, 360}, -90);
    m_trim = addNumber("trim", tr("Trim The Clip By"), Unit::Seconds, validTime, model ? suggestedTrim(*model) : 0);
    m_rate = addNumber("rate", tr("Frames A Second"), Unit::Count, {1, 240}, Shot{}.frameRate);
    m_centimetres =
        addNumber("centimetres", tr("Stays Within"), Unit::Centimetres, validTolerance, Tolerance{}.centimetres);
    m_degrees = addNumber("degrees", tr("And Within"), Unit::Degrees, validTolerance, Tolerance{}.degrees);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_outcome->setObjectName("outcome");
    m_outcome->setWordWrap(true);
    constexpr int margin = 4 * theme::grid;
    QBoxLayout* column = columnLayout(this, margin, {margin, margin, margin, margin});
    column->addLayout(m_form);
    column->addWidget(m_outcome, 1);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

ImportDialog::Use ImportDialog::use() const {
    return static_cast<Use>(m_use->currentData().toInt());
}

ModelFile ImportDialog::placement() const {
    return {.scale = m_scale->value(),
            .up = static_cast<UpAxis>(m_up->currentIndex()),
            .yaw = use() == Use::Character ? m_yaw->value() : 0};
}

double ImportDialog::trim() const {
    return m_trim->value();
}

std::size_t ImportDialog::actor() const {
    return static_cast<std::size_t>(m_actor->currentIndex());
}

NumberField* ImportDialog::addNumber(const char* name, const QString& label, Unit unit, const Range& range,
                                     double value) {
    auto* field = new NumberField(unit, range);
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setValue(value);
    m_form->addRow(label, field);
    for (const auto signal : {&NumberField::typed, &NumberField::stepped, &NumberField::dragged}) {
        connect(field, signal, this, [this, field, range](double number) {
            field->setValue(range.clamped(number));
            refresh();
        });
    }
    connect(field, &NumberField::refused, this, [field](const QString& reason) { showRefusal(reason, field); });
    return field;
}

QComboBox* ImportDialog::addChoice(const char* name, const QString& label, const QStringList& choices) {
    QComboBox* box = makeComboBox(label);
    box->setObjectName(name);
    box->addItems(choices);
    m_form->addRow(label, box);
    connect(box, &QComboBox::activated, this, &ImportDialog::refresh);
    return box;
}

void ImportDialog::refresh() {
    const bool isShot = use() == Use::Shot;
    const bool isCharacter = use() == Use::Character;
    const std::initializer_list<std::pair<QWidget*, bool>> rows{
        {m_actor, isCharacter},
        {m_camera, isShot && m_camera->count() > 2},
        {m_up, !isShot},
        {m_yaw, isCharacter},
        {m_trim, isCharacter && m_read.model->model.clips.size() == 1},
        {m_rate, isShot && m_cameras.countsInFrames},
        {m_centimetres, isShot},
        {m_degrees, isShot}};
    for (const auto& [row, isShown] : rows) {
        m_form->setRowVisible(row, isShown);
    }
    std::vector<Phrase> remarks;
    if (isShot) {
        m_shot = importShot(m_cameras, {m_camera->currentIndex() > 0 ? m_camera->currentText().toStdString() : "",
                                        {m_centimetres->value(), m_degrees->value()},
                                        m_scale->value(),
                                        m_cameras.countsInFrames ? std::optional(m_rate->value()) : std::nullopt});
        remarks = m_shot.remarks;
    } else {
        remarks = {factsOf(*m_read.model, placement())};
        remarks.insert(remarks.end(), m_read.model->model.statesUnit ? 0 : 1,
                       {uiText("Import", "the file states no unit, so check that size")});
    }
    std::ranges::transform(isShot ? m_shot.issues : m_read.issues, std::back_inserter(remarks), &Issue::message);
    QStringList lines;
    for (const Phrase& remark : remarks) {
        const QString line = translated(remark);
        lines.append(line.left(1).toUpper() + line.mid(1) + (line.endsWith('.') ? "" : "."));
    }
    m_outcome->setText(lines.join('\n'));
    m_import->setEnabled(!isShot || m_shot.shot);
}

} // namespace twoshot
