#include "viewport/camera_overlay.h"

#include "widgets/look/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace twoshot {
namespace {

constexpr double margin = 2 * theme::grid;

class Words {
    Q_DECLARE_TR_FUNCTIONS(CameraOverlay)

public:
    static QString whoFrames(const Preview& preview, const Frame& frame) {
        if (frame.showsShot) {
            return tr("Shot");
        }
        const QString target =
            frame.target ? QString::fromStdString(preview.take().fight().actors[*frame.target].id) : QString();
        const std::array phases{tr("Player's camera"), tr("Locking on to %1"),
                                frame.target ? tr("Locked on %1") : tr("Locked"), tr("Letting go")};
        return QString(phases[static_cast<std::size_t>(frame.phase)]).replace("%1", target);
    }

    static QString readout(const Preview& preview, const Frame& frame) {
        QStringList parts{whoFrames(preview, frame),
                          tr("lens %1°").arg(std::lround(preview.camera().pose.fieldOfView))};
        if (!frame.showsShot) {
            parts.append(tr("arm %1 cm").arg(std::lround(frame.camera.arm)));
        }
        return parts.join(QStringLiteral("  ·  "));
    }

    static QString banner(const Preview& preview) {
        if (preview.hasUnkeyedView()) {
            return tr("PILOTING, NOT KEYED  ·  Enter keys it at the playhead, Esc drops it");
        }
        if (preview.isPiloting()) {
            return tr("PILOTING  ·  Right button with WASD and QE flies, Ctrl+wheel zooms");
        }
        return preview.isPosed() ? tr("SHOT PREVIEW  ·  Play or scrub to return to the fight") : QString();
    }
};

} // namespace

void drawCameraStatus(QPainter& painter, const Picture& picture, const Preview& preview) {
    const Frame frame = preview.frame();
    const QRectF room = picture.rect.adjusted(margin, margin, -margin, -margin);
    QRectF taken = drawTag(painter, Words::readout(preview, frame), theme::text, room.bottomLeft(),
                           Qt::AlignLeft | Qt::AlignBottom, room);
    for (const Phrase& phrase : frame.gave.phrases()) {
        taken = drawTag(painter, translated(phrase), theme::failure, taken.topLeft() - QPointF(0, 2),
                        Qt::AlignLeft | Qt::AlignBottom, room);
    }

    if (const QString banner = Words::banner(preview); !banner.isEmpty()) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(
            QPen(theme::accent, 2, preview.isPiloting() ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawRect(picture.rect.adjusted(1, 1, -1, -1));
        drawTag(painter, banner, theme::accent.lighter(125), room.topLeft(), Qt::AlignLeft | Qt::AlignTop,
                room.adjusted(0, 0, -room.width() * 0.3, 0));
    }
}

} // namespace twoshot
