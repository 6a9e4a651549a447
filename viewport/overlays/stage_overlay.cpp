#include "viewport/overlays/stage_overlay.h"

#include "core/fight/preview/take_overview.h"
#include "widgets/look/key_marks.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {
namespace {

/// Of a long shot, only this many frames round the playhead are drawn, and this many keys.
constexpr double maxFrames = 300;
constexpr double maxKeys = 60;

Interval stretchOnStage(const Preview& preview) {
    const double length = std::min(maxFrames / preview.rulerRate(), preview.take().duration());
    const double from = std::clamp(preview.time() - length / 2, 0.0, preview.take().duration() - length);
    return {from, from + length};
}

class StagePainter {
public:
    StagePainter(QPainter& painter, const Pane& stage)
        : m_painter(painter), m_picture(stage.picture), m_view(stage.camera, stage.picture.aspect()) {}

    /// A line through `points`, broken at cuts, with a dot at each so that their spacing shows the speed.
    void path(const std::vector<PathSample>& points) {
        m_painter.setPen(QPen(theme::faded(theme::accent, 0.7), 1.2));
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (points[i].cuts == points[i - 1].cuts) {
                line(points[i - 1].position, points[i].position);
            }
        }
        m_painter.setPen(QPen(theme::accent.lighter(125), 2.6, Qt::SolidLine, Qt::RoundCap));
        for (const PathSample& sample : points) {
            if (const std::optional<Spot> spot = m_view.spotOf(sample.position)) {
                m_painter.drawPoint(m_picture.pointOf(*spot));
            }
        }
    }

    void keys(const Shot& shot, const std::vector<StagedKey>& shown, double aspect, bool isSmall) {
        constexpr double depth = 45;
        for (const StagedKey& key : isSmall ? std::span<const StagedKey>() : shown) {
            m_painter.setPen(QPen(key.isSelected ? theme::accent : theme::faded(theme::text, 0.55), 1));
            frustum(View(key.pose, aspect), depth);
        }
        for (const StagedKey& key : shown) {
            if (const std::optional<Spot> spot = m_view.spotOf(key.pose.position)) {
                drawKeyMark(m_painter, m_picture.pointOf(*spot), shot.keys[key.index],
                            key.isSelected ? theme::accent : theme::text);
            }
        }
    }

    /// A volume is highlighted while its preset is requested or its view is active.
    void volumes(const Fight& fight, const Frame& frame) {
        for (std::size_t i = 0; i < fight.volumes.size(); ++i) {
            const bool isShown = frame.rig.activeView.source == ViewSource::Volume && frame.rig.activeView.id == i;
            const bool isClaiming =
                isShown || std::ranges::any_of(frame.presetRequests, [i](const PresetRequest& claim) {
                    return claim.source == PresetSource::Volume && claim.id == i;
                });
            m_painter.setPen(isClaiming ? QPen(theme::accent, 1.5)
                                        : QPen(theme::faded(theme::quietText, 0.7), 1, Qt::DashLine));
            edges(edgesOf(fight.volumes[i]));
        }
    }

    void selectedWall(const Wall& wall) {
        m_painter.setPen(QPen(theme::faded(theme::text, 0.8), 1.2));
        edges(edgesOf(wall));
    }

    void camera(const View& camera, double focus) {
        constexpr double bodyDepth = 70;
        const Vec3& eye = camera.eye();
        m_painter.setPen(QPen(theme::faded(theme::text, 0.35), 1, Qt::DotLine));
        line(eye, {eye.x, eye.y, 0});
        m_painter.setPen(QPen(theme::faded(theme::text, 0.22), 1));
        frustum(camera, focus);
        m_painter.setPen(QPen(theme::visor, 1.4));
        frustum(camera, bodyDepth);
        // A peak on the top edge says which way is up.
        line(camera.pointAt({-0.15, 0.5}, bodyDepth), camera.pointAt({0, 0.75}, bodyDepth));
        line(camera.pointAt({0.15, 0.5}, bodyDepth), camera.pointAt({0, 0.75}, bodyDepth));
    }

private:
    void line(const Vec3& from, const Vec3& to) { drawWorldLine(m_painter, m_picture, m_view, from, to); }

    void edges(const std::vector<Edge>& all) {
        for (const auto& [from, to] : all) {
            line(from, to);
        }
    }

    void frustum(const View& camera, double depth) {
        const std::array corners{Spot(-0.5, -0.5), Spot(0.5, -0.5), Spot(0.5, 0.5), Spot(-0.5, 0.5)};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            line(camera.eye(), camera.pointAt(corners[i], depth));
            line(camera.pointAt(corners[i], depth), camera.pointAt(corners[(i + 1) % corners.size()], depth));
        }
    }

    QPainter& m_painter;
    Picture m_picture;
    View m_view;
};

/// A shot's frames; of a fight, whose whole path would be a tangle, the seconds round the playhead.
std::vector<PathSample> pathToShow(const Preview& preview) {
    constexpr double eitherSide = 1.5;
    Take& take = preview.take();
    if (take.staging().solo) {
        const auto [from, to] = stretchOnStage(preview);
        return samplePath(take, from, to, preview.rulerRate());
    }
    return samplePath(take, preview.time() - eitherSide, preview.time() + eitherSide, preview.rulerRate() / 2);
}

} // namespace

void drawStageOverlay(QPainter& painter, const Pane& stage, const Document& document, const Preview& preview) {
    painter.save();
    painter.setClipRect(stage.picture.rect, Qt::IntersectClip);
    StagePainter world(painter, stage);
    if (!preview.isPosed()) {
        world.volumes(preview.take().fight(), preview.frame());
        world.path(pathToShow(preview));
    }
    for (const std::size_t wall : document.assetAs<Fight>() ? document.selectedRows("/walls") : Rows{}) {
        world.selectedWall(document.assetAs<Fight>()->walls[wall]);
    }
    const FreeCamera camera = preview.camera();
    if (camera.pose.position != stage.camera.position) {
        world.camera(View(camera.pose, preview.aspect()), preview.frame().camera.focus);
    }
    if (const Shot* shot = document.assetAs<Shot>()) {
        world.keys(*shot, keysOnStage(document, preview), preview.aspect(), stage.isInset);
    }
    painter.restore();
}

std::vector<StagedKey> keysOnStage(const Document& document, const Preview& preview) {
    std::vector<StagedKey> staged;
    const Shot* shot = document.assetAs<Shot>();
    if (!shot) {
        return staged;
    }
    const Interval times = stretchOnStage(preview);
    const bool isCrowded =
        static_cast<double>(keyIndexAt(shot->keys, times.to) - keyIndexAt(shot->keys, times.from)) > maxKeys;
    for (const ShownKey& shown :
         keysToShow(*shot, document.picks().keys, times, isCrowded ? (times.to - times.from) / maxKeys : 1e-4)) {
        const ShotKey& key = shot->keys[shown.index];
        if (const ShotSolution solved = solveKey(key, preview.sceneAt(key.time)); solved.fault == ShotFault::None) {
            staged.push_back({shown, solved.camera.pose});
        }
    }
    return staged;
}

} // namespace twoshot
