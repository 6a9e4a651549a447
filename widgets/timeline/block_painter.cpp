#include "widgets/timeline/block_painter.h"

#include "widgets/look/flat_stage.h"
#include "widgets/look/icons.h"
#include "widgets/look/theme.h"

#include <QFileInfo>
#include <QPainter>

namespace twoshot {
namespace {

QImage thumbnailAt(Take& take, double time) {
    constexpr int height = 108;
    QImage image(static_cast<int>(height * take.aspect()), height, QImage::Format_RGB32);
    const Frame frame = quickFrameAt(take, time);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    drawFlatStage(painter, {QRectF(image.rect())}, frame.camera.pose,
                  sceneryOf(take.staging(), take.fightTime(time), frame));
    return image;
}

} // namespace

void BlockPainter::blocks(Take& take, Thumbnails& thumbnails) const {
    const Interval inView = m_axis.inView();
    for (std::size_t index = blockAt(m_shot, inView.from);
         index < m_shot.blocks.size() && index <= blockAt(m_shot, inView.to); ++index) {
        block(index, take, thumbnails);
    }
}

void BlockPainter::block(std::size_t index, Take& take, Thumbnails& thumbnails) const {
    const ShotBlock& block = m_shot.blocks[index];
    const Interval span = spanOf(m_shot, index);
    const QRectF place = m_tracks.span(Lane::Blocks, span.from, span.to).adjusted(1, -2, 0, 2);
    const bool isPicked = std::ranges::count(m_picks.blocks, index) > 0;
    const QColor resting =
        (playsAnotherShot(block) ? theme::accentFill.darker(125) : theme::outline).lighter(index % 2 == 0 ? 100 : 125);
    m_tracks.bar(place, isPicked ? theme::accentFill.lighter(135) : resting, {});
    if (index > 0) {
        m_painter.fillRect(QRectF(std::round(m_axis.shownXOf(span.from)) - 0.5, place.top(), 1,
                                  m_lanes[Lane::Fade].bottom() - place.top()),
                           theme::faded(theme::text, 0.4));
    }

    const QRectF whole = visible(place).adjusted(2, 2, -2, -2);
    if (whole.width() < theme::iconSize) {
        return;
    }
    const QRectF picture(whole.topLeft(), QSizeF(std::round(whole.height() * take.aspect()), whole.height()));
    QImage& thumbnail = thumbnails[{block.name, block.shot}];
    thumbnail = thumbnail.isNull() ? thumbnailAt(take, (span.from + span.to) / 2) : thumbnail;
    m_painter.save();
    m_painter.setClipRect(whole, Qt::IntersectClip);
    m_painter.drawImage(picture, thumbnail.scaled((picture.size() * m_painter.device()->devicePixelRatio()).toSize(),
                                                  Qt::IgnoreAspectRatio, Qt::SmoothTransformation));

    const QString name = block.name.empty() ? QFileInfo(QString::fromStdString(block.shot)).baseName()
                                            : QString::fromStdString(block.name);
    const QFontMetrics metrics = m_painter.fontMetrics();
    QRectF room = whole.adjusted(picture.width() + theme::grid + 2, 0, 0, 0);
    if (metrics.horizontalAdvance(name) > room.width()) {
        // In a short block the name lies over the foot of the picture.
        room = whole.adjusted(0, whole.height() - metrics.height() + 2, 0, 0);
        m_painter.fillRect(room, QColor(0, 0, 0, 150));
        room.setLeft(room.left() + 2);
    } else if (playsAnotherShot(block) &&
               metrics.horizontalAdvance(name) + theme::iconSize + theme::grid < room.width()) {
        iconOf(AssetKind::Shot)
            .paint(&m_painter, QRectF(room.topLeft(), QSizeF(theme::iconSize, room.height())).toRect());
        room.setLeft(room.left() + theme::iconSize + theme::grid);
    }
    m_painter.setPen(theme::text);
    m_painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                       metrics.elidedText(name, Qt::ElideRight, static_cast<int>(room.width()) + 1));
    m_painter.restore();
}

void BlockPainter::sounds(const Soundtrack& soundtrack) const {
    for (std::size_t row = 0; row < m_shot.sounds.size(); ++row) {
        const auto heard = std::ranges::find(soundtrack, std::optional(row), &PlacedSound::row);
        const Interval times = heard == soundtrack.end() ? intervalOf(m_shot, Track::Sounds, row) : heard->times;
        const QColor resting = heard == soundtrack.end() ? theme::faded(theme::caution, 0.25) : theme::hovered;
        m_tracks.bar(m_tracks.span(Lane::Sounds, times.from, times.to).adjusted(0, -2, 0, 2),
                     std::ranges::count(m_picks.sounds, row) > 0 ? theme::accentFill : resting,
                     heard == soundtrack.end() ? QFileInfo(QString::fromStdString(m_shot.sounds[row].path)).fileName()
                                               : QString());
    }
    for (const PlacedSound& placed : soundtrack) {
        waveform(placed, visible(m_tracks.span(Lane::Sounds, placed.times.from, placed.times.to)));
    }
}

void BlockPainter::waveform(const PlacedSound& placed, const QRectF& place) const {
    const QColor colour = placed.row ? theme::exact : theme::faded(theme::exact, 0.5);
    const auto soundTimeAt = [&](double x) { return m_axis.timeAt(x) - placed.times.from + placed.from; };
    for (int x = static_cast<int>(place.left()); x < place.right(); ++x) {
        const double level =
            std::min(placed.sound->peakWithin(soundTimeAt(x), soundTimeAt(x + 1)) * placed.volume, 1.0);
        const double half = std::max(level * (place.height() / 2 + 1), 0.5);
        m_painter.fillRect(QRectF(x, place.center().y() - half, 1, 2 * half), colour);
    }
}

} // namespace twoshot
