#include "widgets/look/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace twoshot {
namespace {

/// The files are drawn in white, which this replaces.
class TintedSvg final : public QIconEngine {
public:
    TintedSvg(QByteArray svg, const QColor& colour) : m_svg(std::move(svg)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedSvg(m_svg, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Disabled ? theme::disabledText : m_colour;
        QSvgRenderer(QByteArray(m_svg).replace("#fff", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size.expandedTo({1, 1}));
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray m_svg;
    QColor m_colour;
};

} // namespace

QIcon icon(const QString& name, const QColor& colour) {
    QFile file(":/icons/" + name + ".svg");
    file.open(QIODevice::ReadOnly);
    return QIcon(new TintedSvg(file.readAll(), colour));
}

QIcon iconOf(AssetKind kind) {
    constexpr std::array names{"lock-on", "shot", "auto-view", "rig", "fight", "character"};
    return icon(names[static_cast<std::size_t>(kind)], theme::quietText);
}

QIcon iconOf(Severity severity) {
    return severity == Severity::Error ? icon("error", theme::failure) : icon("warning", theme::caution);
}

} // namespace twoshot
