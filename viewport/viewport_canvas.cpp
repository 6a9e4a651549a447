#include "viewport/viewport_canvas.h"

#include "viewport/camera_overlay.h"
#include "viewport/render/opengl_support.h"
#include "viewport/render/render_window.h"
#include "viewport/stage_overlay.h"
#include "widgets/controls/small_parts.h"
#include "widgets/look/flat_stage.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr double ringRadius = 14;
constexpr int margin = 2 * theme::grid;

} // namespace

ViewportCanvas::ViewportCanvas(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_rings(document, ringRadius, true) {
    setMinimumSize(320, 180);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Viewport"));
    if (const std::optional<OpenGLSupport> support = prepareOpenGL()) {
        m_window = new RenderWindow(support->format, [this] { return compose(); });
        QWidget* container = createWindowContainer(m_window);
        container->setAttribute(Qt::WA_TransparentForMouseEvents);
        container->setAcceptDrops(false);
        rowLayout(this, 0)->addWidget(container);
    }
    connect(&preview, &Preview::changed, this, &ViewportCanvas::redraw);
    connect(&preview, &Preview::subjectChanged, this, &ViewportCanvas::frameTheAction);
    connect(&document, &Document::selectionChanged, this, &ViewportCanvas::redraw);
}

void ViewportCanvas::setMode(ViewMode mode) {
    m_navigator.end();
    m_mode = mode;
    redraw();
}

void ViewportCanvas::setGuides(const Guides& guides) {
    m_guides = guides;
    redraw();
}

std::optional<Pane> ViewportCanvas::cameraPane() const {
    if (m_mode == ViewMode::Stage) {
        return std::nullopt;
    }
    return Pane{Picture::fitted(rect(), m_preview.aspect()), m_preview.camera().pose, false, m_preview.frame().camera};
}

std::optional<Pane> ViewportCanvas::stagePane() const {
    if (m_mode == ViewMode::Camera) {
        return std::nullopt;
    }
    QRect place = rect();
    if (m_mode == ViewMode::Both) {
        const int insetWidth = std::min(width() * 3 / 10, height() * 11 / 20);
        place.setSize({insetWidth, insetWidth * 5 / 8});
        // Over the sky, where it seldom hides anyone.
        const int top = static_cast<int>(Picture::fitted(rect(), m_preview.aspect()).rect.top());
        place.moveTopRight({rect().right() - margin, top + margin});
    }
    const Picture picture{place};
    return Pane{picture, stageVantage(picture.aspect()).pose, true};
}

void ViewportCanvas::frameTheAction() {
    m_stageFollows = true;
    redraw();
}

bool ViewportCanvas::event(QEvent* event) {
    // While flying, letters are directions and not shortcuts.
    if (event->type() == QEvent::ShortcutOverride && m_navigator.isMoving()) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void ViewportCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (usesOpenGL()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::well);
    const Scenery scenery = m_preview.scenery();
    for (const Pane& pane : panes()) {
        drawFlatStage(painter, pane.picture, pane.camera, scenery);
    }
    drawOverlay(painter);
}

void ViewportCanvas::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (m_navigator.isMoving() || m_document.gestureStart()) {
        return;
    }
    if (Navigator::startsAMove(*event)) {
        if (std::optional<Navigator::Subject> subject = subjectAt(point)) {
            m_navigator.begin(*event, std::move(*subject));
        }
    } else if (const std::optional<Pane> stage = stagePane(); stage && isOnStage(point)) {
        const Shot* shot = m_document.assetAs<Shot>();
        if (const std::optional<std::size_t> key = shot ? keyMarkAt(*stage, *shot, point) : std::nullopt) {
            m_document.selectRows(keysPointer, {*key});
        }
    } else if (const std::optional<Picture> picture = pictureWithRings();
               picture && event->button() == Qt::LeftButton) {
        m_rings.press(*picture, m_preview.frame(), point);
    }
}

void ViewportCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_navigator.move(*event);
    const std::optional<Picture> picture = m_navigator.isMoving() ? std::nullopt : pictureWithRings();
    const Qt::CursorShape shape =
        picture && m_rings.move(*picture, m_preview.frame(), event->position(), event->modifiers()) ? Qt::SizeAllCursor
                                                                                                    : Qt::ArrowCursor;
    if (shape != cursor().shape()) {
        setCursor(shape);
        redraw();
    }
}

void ViewportCanvas::mouseReleaseEvent(QMouseEvent* event) {
    m_navigator.release(*event);
    if (event->button() == Qt::LeftButton) {
        m_rings.release();
    }
}

void ViewportCanvas::wheelEvent(QWheelEvent* event) {
    if (const std::optional<Navigator::Subject> subject = subjectAt(event->position())) {
        m_navigator.wheel(*event, *subject);
    }
}

void ViewportCanvas::keyPressEvent(QKeyEvent* event) {
    m_navigator.key(*event);
    if (event->key() == Qt::Key_Escape) {
        m_navigator.cancel();
    }
}

void ViewportCanvas::redraw() {
    if (usesOpenGL()) {
        m_window->redraw();
    } else {
        update();
    }
}

Drawing ViewportCanvas::compose() const {
    QImage overlay(size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    overlay.setDevicePixelRatio(devicePixelRatio());
    overlay.fill(Qt::transparent);
    QPainter painter(&overlay);
    painter.setRenderHint(QPainter::Antialiasing);
    drawOverlay(painter);
    painter.end();
    return {size(), panes(), m_preview.scenery(), overlay};
}

std::vector<Pane> ViewportCanvas::panes() const {
    std::vector<Pane> shown;
    for (const std::optional<Pane>& pane : {cameraPane(), stagePane()}) {
        if (pane) {
            shown.push_back(*pane);
        }
    }
    return shown;
}

void ViewportCanvas::drawOverlay(QPainter& painter) const {
    const std::optional<Pane> camera = cameraPane();
    const std::optional<Pane> stage = stagePane();
    if (camera) {
        painter.save();
        painter.setClipRegion(QRegion(rect()) - (stage ? stage->picture.rect.toRect() : QRect()));
        if (m_guides.thirds) {
            drawThirds(painter, camera->picture);
        }
        if (m_guides.safeFrames) {
            drawSafeFrames(painter, camera->picture);
        }
        drawLockMarks(painter, camera->picture, m_preview);
        Frame frame = m_preview.frame();
        if (pictureWithRings()) {
            m_rings.draw(painter, camera->picture, frame, false);
        }
        QRectF room = camera->picture.rect;
        room.setRight(stage ? std::min(room.right(), stage->picture.rect.left()) : room.right());
        frame.camera.pose = camera->camera;
        drawReadout(painter, room, frame, !m_guides.fullReadout);
        drawCameraBanner(painter, camera->picture, m_preview);
        painter.restore();
    }
    if (stage) {
        const QRectF& place = stage->picture.rect;
        const QRectF room = place.adjusted(theme::grid, theme::grid, -theme::grid, -theme::grid);
        drawStageOverlay(painter, *stage, m_document, m_preview);
        if (camera) {
            painter.setPen(QPen(theme::well, 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(place);
            drawTag(painter, tr("Stage"), theme::quietText, room.topLeft(), Qt::AlignLeft | Qt::AlignTop, room);
        } else {
            const QString controls =
                tr("Right button with WASD and QE flies  ·  Alt-drag orbits  ·  Middle button pans  ·  F frames");
            const bool canKey = m_document.assetAs<Shot>() && !m_preview.hasUnkeyedView();
            drawTag(painter, canKey ? tr("%1  ·  Enter keys this view").arg(controls) : controls, theme::quietText,
                    room.bottomLeft(), Qt::AlignLeft | Qt::AlignBottom, room);
        }
    }
}

Vantage ViewportCanvas::stageVantage(double aspect) const {
    if (!m_stageFollows) {
        return m_stage;
    }
    std::vector<Vec3> points = m_preview.figureExtents();
    if (const Shot* shot = m_document.assetAs<Shot>()) {
        std::ranges::transform(shot->keys, std::back_inserter(points), &ShotKey::position);
    }
    points.push_back(m_preview.camera().pose.position);
    return framing(m_stage, points, aspect);
}

bool ViewportCanvas::isOnStage(const QPointF& point) const {
    const std::optional<Pane> stage = stagePane();
    return stage && stage->picture.rect.contains(point);
}

/// The picture of a shot, or of another preset, has no rings, unless one is already in hand.
std::optional<Picture> ViewportCanvas::pictureWithRings() const {
    const std::optional<Pane> camera = cameraPane();
    const Frame frame = m_preview.frame();
    const bool isAnothers = frame.target && frame.preset.asset.get() != m_document.assetAs<LockOnPreset>();
    const bool isCovered = (frame.showsShot || isAnothers) && !m_document.gestureStart();
    return camera && m_rings.exist() && !isCovered ? std::optional(camera->picture) : std::nullopt;
}

std::optional<Navigator::Subject> ViewportCanvas::subjectAt(const QPointF& point) {
    if (const std::optional<Pane> stage = stagePane(); stage && isOnStage(point)) {
        const auto set = [this](const Vantage& vantage) {
            m_stage = vantage;
            m_stageFollows = false;
            redraw();
        };
        return {{[this, aspect = stage->picture.aspect()] { return stageVantage(aspect); }, set,
                 stage->picture.rect.width()}};
    }
    if (const std::optional<Pane> camera = cameraPane(); camera && m_document.assetAs<Shot>()) {
        return {{[this] { return m_preview.camera(); }, [this](const Vantage& vantage) { m_preview.flyTo(vantage); },
                 camera->picture.rect.width()}};
    }
    Q_EMIT m_document.remarked(
        tr("This is the game's camera. Fly in the Stage view, or open a shot to pilot its camera."));
    return std::nullopt;
}

} // namespace twoshot
