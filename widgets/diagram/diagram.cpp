#include "widgets/diagram/diagram.h"

#include "widgets/controls/layouts.h"
#include "widgets/diagram/gap_strip.h"
#include "widgets/diagram/plan.h"
#include "widgets/diagram/ring_picture.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>

namespace twoshot {
namespace {

constexpr int margin = 2 * theme::grid;

} // namespace

Diagram::Diagram(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_picture(new RingPicture(document, preview)) {
    QBoxLayout* views = rowLayout(nullptr, theme::grid);
    views->addWidget(m_picture, 3);
    views->addWidget(new Plan(preview), 1);
    QBoxLayout* column = columnLayout(this, theme::grid, {margin, 0, margin, theme::grid});
    column->addLayout(views);
    column->addWidget(new GapStrip(preview));

    const auto followDocument = [this, &document] { setHidden(!document.assetAs<LockOnPreset>()); };
    connect(&document, &Document::changed, this, followDocument);
    connect(&preview, &Preview::changed, this, qOverload<>(&QWidget::update));
}

void Diagram::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int tallest = 70 * theme::grid;
    m_picture->setFixedHeight(std::min(static_cast<int>(std::ceil(m_picture->width() / wideAspect)), tallest));
}

} // namespace twoshot
