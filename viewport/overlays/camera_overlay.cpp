#include "viewport/overlays/camera_overlay.h"

#include "core/editing/shot/clip_pins.h"
#include "core/evaluator/debug/readout.h"
#include "core/fight/replay/paths.h"
#include "widgets/look/spot_marks.h"
#include "widgets/look/theme.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

namespace twoshot {
namespace {

constexpr double margin = 2 * theme::grid;

class Words {
    Q_DECLARE_TR_FUNCTIONS(CameraOverlay)

public:
    static QString autoKey() { return tr("AUTO-KEY  ·  every move makes a key"); }

    static QString asSaved() { return tr("%1, as saved"); }

    static QString preset(bool isB, const Preset& preset) {
        return (isB ? tr("B  ·  %1") : tr("A  ·  %1")).arg(QString::fromStdString(preset.settings().name));
    }

    static QString banner(const Preview& preview) {
        if (preview.isLive()) {
            return tr("WASD moves · mouse looks · click strikes · Space dodges · F locks · Q, E switch · R shot · "
                      "Enter keeps, Esc drops");
        }
        if (preview.hasUnkeyedView() && !preview.autoKeys()) {
            return tr("PILOTING, NOT KEYED  ·  Enter keys it at the playhead, Esc drops it");
        }
        if (preview.isPiloting()) {
            return tr("PILOTING  ·  Right button with WASD and QE flies, Ctrl+wheel zooms");
        }
        if (preview.isPosed()) {
            return tr("SHOT PREVIEW  ·  Play or scrub to return to the fight");
        }
        if (preview.visit()) {
            return tr("FROM THE AUDIT  ·  %1  ·  Esc returns").arg(preview.visit()->name);
        }
        const Take& shown = preview.shownTake();
        if (lacksLevel(shown.fight(), shown.staging().models)) {
            return tr("STAND-IN LEVEL  ·  The file is being read, or Problems says why not");
        }
        if (const auto& shot = shown.staging().solo; shot && followsAnyClip(*shot) && !preview.stagePlaysShot()) {
            return tr("MARKERS FOLLOW CLIPS ONLY IN A FIGHT THAT PLAYS THE SHOT  ·  In The Fight > Play It Here");
        }
        if (const FightEvent& cue = preview.take().staging().cue;
            preview.trial().showsFight && (cue.blendIn || cue.blendOut)) {
            return tr("THE FIGHT SETS THE BLENDS  ·  Untick them on its Play Shot event to use the shot's own");
        }
        const std::optional<Phrase> avoidance =
            shown.staging().solo ? wallAvoidanceAt(shown, preview.time()) : std::nullopt;
        return avoidance
                   ? tr("THE LEVEL IS IN THE WAY  ·  %1  ·  Way In And Out shows that").arg(translated(*avoidance))
                   : QString();
    }
};

void drawFacing(QPainter& painter, const Picture& picture, const View& view, const Vec3& feet, double yaw) {
    const Axes axes = axesOf({.yaw = yaw});
    const auto at = [&](double ahead, double right) { return feet + axes.toWorld({ahead, right, 0}); };
    painter.setPen(QPen(theme::faded(theme::player, 0.85), 2, Qt::SolidLine, Qt::RoundCap));
    for (const Vec3& end : {at(40, 0), at(85, -16), at(85, 16)}) {
        drawWorldLine(painter, picture, view, at(110, 0), end);
    }
}

} // namespace

void drawLockMarks(QPainter& painter, const Picture& picture, const Preview& preview) {
    const Frame frame = preview.frame();
    if (frame.facingYaw && !frame.showsShot) {
        painter.save();
        painter.setClipRect(picture.rect, Qt::IntersectClip);
        drawFacing(painter, picture, View(frame.camera.pose, picture.aspect()), preview.playersFeet(),
                   *frame.facingYaw);
        painter.restore();
    }
    drawMarkers(painter, picture, frame.markers);
}

void drawReadout(QPainter& painter, const QRectF& room, const Frame& frame, bool brief) {
    std::vector<ReadoutLine> lines = readoutOf(frame);
    if (brief) {
        lines.erase(std::remove_if(lines.begin() + 1, lines.end(),
                                   [](const ReadoutLine& line) { return line.tone != Tone::Limit; }),
                    lines.end());
    }
    constexpr std::array colours{theme::text, theme::quietText, theme::failure};
    const QRectF inside = room.adjusted(margin, margin, -margin, -margin);
    QPointF corner = inside.topLeft();
    for (const ReadoutLine& line : lines) {
        if (corner.y() + theme::rowHeight > inside.bottom()) {
            break;
        }
        const QRectF taken = drawTag(painter, translated(line), colours[static_cast<std::size_t>(line.tone)], corner,
                                     Qt::AlignLeft | Qt::AlignTop, inside);
        corner.setY(taken.bottom() + 1);
    }
}

void drawAutoKeyWarning(QPainter& painter, const QRectF& room) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::accent, 4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(room.adjusted(2, 2, -2, -2));
    painter.setFont(theme::strongFont());
    QRectF plate(0, room.top(), painter.fontMetrics().horizontalAdvance(Words::autoKey()) + 3 * margin,
                 theme::rowHeight);
    plate.moveLeft(std::round(room.center().x() - plate.width() / 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::accent);
    painter.drawRoundedRect(plate, theme::cornerRadius, theme::cornerRadius);
    painter.setPen(theme::well);
    painter.drawText(plate, Qt::AlignCenter, Words::autoKey());
}

void drawCameraBanner(QPainter& painter, const Picture& picture, const Preview& preview) {
    if (const QString banner = Words::banner(preview); !banner.isEmpty()) {
        const QRectF room = picture.rect.adjusted(margin, margin, -margin, -margin);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(
            QPen(theme::accent, 2, preview.isPiloting() ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawRect(picture.rect.adjusted(1, 1, -1, -1));
        drawTag(painter, banner, theme::accent.lighter(125), room.bottomRight(), Qt::AlignRight | Qt::AlignBottom,
                room);
    }
}

void drawPictureName(QPainter& painter, const Picture& picture, const Preview& preview,
                     std::optional<double> otherAspect) {
    const Comparison& comparison = preview.comparison();
    const std::size_t others = preview.otherViews().size();
    QString name;
    if (others > 1) {
        name = aspectText(otherAspect.value_or(preview.aspect()));
    } else if (preview.presetB() && !preview.isLive() && (others == 1 || comparison.shown == Compared::A)) {
        name = Words::preset(otherAspect.has_value(), otherAspect ? preview.presetB() : preview.viewer().preset);
        name = otherAspect && preview.rivalsItself() ? Words::asSaved().arg(name) : name;
    }
    if (const QRectF room = picture.rect.adjusted(margin, margin, -margin, -margin); !name.isEmpty()) {
        drawTag(painter, name, theme::accent.lighter(125), room.bottomLeft(), Qt::AlignLeft | Qt::AlignBottom, room);
    }
}

QString aspectText(double aspect) {
    const auto shape = std::ranges::min_element(screenShapes, {}, [aspect](const QSize& one) {
        return std::abs(static_cast<double>(one.width()) / one.height() - aspect);
    });
    // The cinema's shapes go by their width for a height of 1.
    constexpr int cinemaHeight = 100;
    if (shape->height() == cinemaHeight) {
        return QLocale().toString(static_cast<double>(shape->width()) / cinemaHeight) + ":1";
    }
    return QStringLiteral("%1:%2").arg(shape->width()).arg(shape->height());
}

} // namespace twoshot
