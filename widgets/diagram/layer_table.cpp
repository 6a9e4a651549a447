#include "widgets/diagram/layer_table.h"

#include "core/editing/rig/layer_rows.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"
#include "widgets/look/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPainter>

namespace twoshot {

namespace {

constexpr std::array columns{Layered::Arm, Layered::Socket, Layered::Tilt, Layered::Lens};
constexpr std::array columnWidths{40, 76, 40, 48};
constexpr int lineHeight = 5 * theme::grid;

template <class MakeCell>
LayerTable::Line lineOf(const QString& name, MakeCell cellFor) {
    LayerTable::Line line{{{name}}};
    std::ranges::transform(columns, std::back_inserter(line.cells), cellFor);
    return line;
}

void drawCells(QPainter& painter, QRect room, const LayerTable::Line& line, bool isResult, bool isHeading) {
    for (std::size_t i = line.cells.size(); i-- > 0;) {
        const LayerTable::Cell& cell = line.cells[i];
        const QColor plain = line.isInForce && (i == 0 || isResult) ? theme::text : theme::quietText;
        const QColor defaults = line.isInForce || isHeading ? plain : theme::disabledText;
        painter.setPen(cell.isDecisive ? theme::accent.lighter(115) : defaults);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine | (i == 0 ? Qt::AlignLeft : Qt::AlignRight),
                         painter.fontMetrics().elidedText(cell.text, Qt::ElideRight, room.width()));
        room.setRight(room.right() - (i == 0 ? 0 : columnWidths[i - 1]));
    }
}

} // namespace

LayerTable::LayerTable(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_tags(new QGridLayout),
      m_given(new ElidedLabel("quiet")), m_room(new QWidget) {
    setAccessibleName(tr("Layers"));
    m_tags->setSpacing(theme::grid);
    QBoxLayout* column = columnLayout(this, theme::grid, {0, 0, 2 * theme::grid, 0});
    column->addLayout(m_tags);
    column->addWidget(m_room);
    column->addWidget(m_given);
    connect(&preview, &Preview::takeChanged, this, &LayerTable::listTags);
    connect(&preview, &Preview::changed, this, &LayerTable::followPreview);
}

std::vector<LayerTable::Line> LayerTable::lines() const {
    const RigReport report = m_preview.frame().rig;
    const std::vector<LayerReport> rows = layerRowsOf(report);
    const QString rig = QString::fromStdString(report.activeView.rig.settings().name);
    const auto textOf = [&](const RigValues& values, Layered which) {
        return QString::fromStdString(valueText(values, which, report.activeView.rig.settings()));
    };
    std::vector<Line> all{{{{tr("Layer")}, {tr("Arm")}, {tr("Offset")}, {tr("Tilt")}, {tr("Lens")}}, false}};
    all.push_back(lineOf(rig.isEmpty() ? tr("Base") : tr("Base: %1").arg(rig), [&](Layered which) {
        return Cell{textOf(report.base, which), !setterOf(rows, which)};
    }));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const LayerReport& row = rows[i];
        const QString unnamed = row.state ? tr("State %1").arg(*row.state + 1) : tr("Pushed layer");
        const QString name = row.label.empty() ? unnamed : QString::fromUtf8(row.label.text());
        const bool isBlending = row.weight != 0 && row.weight != 1;
        all.push_back(lineOf(isBlending ? tr("%1%  %2").arg(QString::number(qRound(row.weight * 100)), name) : name,
                             [&](Layered which) {
                                 return row.changes[static_cast<std::size_t>(which)]
                                            ? Cell{textOf(row.values, which), setterOf(rows, which) == i}
                                            : Cell{};
                             }));
        all.back().isInForce = row.weight != 0;
    }
    all.push_back(lineOf(report.isMirrored ? tr("Result, shoulder swapped") : tr("Result"),
                         [&](Layered which) { return Cell{textOf(report.values, which)}; }));
    return all;
}

void LayerTable::paintEvent(QPaintEvent* /*event*/) {
    const std::vector<Line> all = lines();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(m_room->geometry(), theme::cornerRadius, theme::cornerRadius);
    QRect place = m_room->geometry().adjusted(2 * theme::grid, 0, -2 * theme::grid, 0);
    place.setHeight(lineHeight);
    for (const Line& line : all) {
        const bool isResult = &line == &all.back();
        if (isResult || &line == &all[1]) {
            painter.fillRect(place.left(), place.top(), place.width(), 1, theme::outline);
        }
        QFont font = theme::smallFont();
        font.setWeight(isResult ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        drawCells(painter, place, line, isResult, &line == &all.front());
        place.translate(0, lineHeight);
    }
}

void LayerTable::listTags() {
    const Rig* rig = m_document.assetAs<Rig>();
    if (std::vector<std::string> tags = rig ? tagsOf(*rig) : std::vector<std::string>{}; tags != m_listed) {
        m_listed = std::move(tags);
        qDeleteAll(findChildren<QCheckBox*>());
        for (const std::string& tag : m_listed) {
            const QString name = QString::fromStdString(tag);
            auto* box = new QCheckBox(QString(name).replace('&', "&&"));
            box->setAccessibleName(name);
            box->setProperty("role", "labelled");
            box->setFocusPolicy(Qt::TabFocus);
            box->setToolTip(tooltipOf(tr("Tries the rig as if the player had %1. Nothing is saved.").arg(name)));
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(box, &QCheckBox::clicked, this, [this, tag](bool isOn) { m_preview.holdTag(tag, isOn); });
            const int place = m_tags->count();
            m_tags->addWidget(box, place / 2, place % 2);
        }
    }
    for (QCheckBox* box : findChildren<QCheckBox*>()) {
        box->setChecked(std::ranges::count(m_preview.heldTags(), box->accessibleName().toStdString()) > 0);
    }
}

void LayerTable::followPreview() {
    if (!isVisible()) {
        return;
    }
    QStringList given;
    for (const Name& tag : m_preview.frame().rig.tags) {
        if (std::ranges::count(m_preview.heldTags(), tag.text()) == 0) {
            given.append(QString::fromUtf8(tag.text()));
        }
    }
    m_given->setText(given.isEmpty() ? tr("The fight gives no tags at the playhead")
                                     : tr("The fight gives %1").arg(given.join(", ")));
    m_room->setFixedHeight(static_cast<int>(lines().size()) * lineHeight);
    update();
}

} // namespace twoshot
