#include "viewport/viewport_canvas.h"

#include "core/base/angles.h"
#include "viewport/overlays/camera_overlay.h"
#include "viewport/overlays/candidate_overlay.h"
#include "viewport/overlays/stage_overlay.h"
#include "viewport/picture_layout.h"
#include "viewport/render/opengl_support.h"
#include "viewport/render/render_window.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/flat_stage.h"
#include "widgets/look/spot_marks.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr double ringRadius = 14;
constexpr int insetMargin = 2 * theme::grid;

} // namespace

ViewportCanvas::ViewportCanvas(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_rings(document, ringRadius, true),
      m_composedRings(document, preview), m_gizmo(document, preview), m_rigHandles(document, preview),
      m_fightHandles(document, preview) {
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
    if (m_mode == ViewMode::Stage || isFlipped()) {
        return std::nullopt;
    }
    Pane pane = paneOf(pictures().front(), m_preview.frame());
    pane.camera = m_preview.camera().pose;
    // A view that is being flown has no focus of its own yet.
    pane.lens = m_preview.hasUnkeyedView() ? CameraPose{} : pane.lens;
    return pane;
}

std::vector<Pane> ViewportCanvas::otherPanes() const {
    const std::vector<Picture> places = pictures();
    std::vector<Pane> others;
    for (const Preview::OtherView& view :
         m_mode == ViewMode::Stage ? std::vector<Preview::OtherView>{} : m_preview.otherViews()) {
        others.push_back(paneOf(places[others.size() + (isFlipped() ? 0 : 1)], view.frame));
    }
    return others;
}

std::vector<Picture> ViewportCanvas::pictures() const {
    std::vector<double> aspects(isFlipped() ? 0 : 1, m_preview.aspect());
    std::ranges::transform(m_preview.otherViews(), std::back_inserter(aspects), &Preview::OtherView::aspect);
    return layOutPictures(rect(), aspects);
}

bool ViewportCanvas::isFlipped() const {
    return m_preview.comparison().shown == Compared::B && m_preview.otherViews().size() == 1;
}

Pane ViewportCanvas::paneOf(const Picture& picture, const Frame& frame) const {
    const bool isOfLock = frame.target && !frame.showsShot && frame.preset.settings().focus.enabled;
    return {picture, frame.camera.pose,
            false,   isOfLock || m_guides.shotsFocus ? frame.camera : CameraPose{},
            false,   m_guides.depthOfField ? frame.camera : CameraPose{}};
}

std::optional<Pane> ViewportCanvas::stagePane() const {
    // Among several pictures the inset would hide too much of one.
    if (m_mode == ViewMode::Camera || (m_mode == ViewMode::Both && pictures().size() > 1)) {
        return std::nullopt;
    }
    QRect place = rect();
    if (m_mode == ViewMode::Both) {
        const int insetWidth = std::min(width() * 3 / 10, height() * 11 / 20);
        place.setSize({insetWidth, insetWidth * 5 / 8});
        // Over the sky, where it seldom hides anyone.
        const int top = static_cast<int>(Picture::fitted(rect(), m_preview.aspect()).rect.top());
        place.moveTopRight({rect().right() - insetMargin, top + insetMargin});
    }
    const Picture picture{place};
    return Pane{picture, stageCamera(picture.aspect()).pose, true, {}, m_mode == ViewMode::Both};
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
    Scenery scenery = m_preview.scenery();
    for (const Pane& pane : panes()) {
        scenery.playerFade = pane.isOfStage ? 0 : scenery.playerFade;
        drawFlatStage(painter, pane.picture, pane.camera, scenery);
    }
    drawOverlay(painter);
}

void ViewportCanvas::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (m_navigator.isMoving() || m_document.gestureStart()) {
        return;
    }
    if (Navigator::startsMove(*event)) {
        if (std::optional<Navigator::Subject> subject = subjectAt(point)) {
            m_navigator.begin(*event, std::move(*subject));
        }
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (const auto tool = toolAt(point)) {
        // A view that followed the action would slide from under the drag.
        if (tool->first->press(tool->second, *event)) {
            m_heldTool = tool;
            if (tool->second.isOfStage && !tool->second.isInset) {
                holdStage(tool->second);
            }
        }
        redraw();
    } else if (const std::optional<Picture> picture = isOnStage(point) ? std::nullopt : pictureWithRings()) {
        m_rings.press(*picture, m_preview.frame(), point);
    }
}

void ViewportCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Pane> stage = event->button() == Qt::LeftButton ? stagePane() : std::nullopt;
    if (stage && m_rigHandles.addRailPointAt(*stage, event->position())) {
        holdStage(*stage);
    } else if (stage && !stage->isInset && m_document.assetAs<Fight>() &&
               !m_fightHandles.isOnHandle(*stage, event->position())) {
        holdStage(*stage);
        m_fightHandles.add(FightPart::PathPoint, *stage, stage->picture.spotAt(event->position()));
    } else {
        mousePressEvent(event);
    }
}

void ViewportCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_navigator.move(*event);
    std::optional<Qt::CursorShape> shape;
    if (const auto tool = m_heldTool ? m_heldTool : toolAt(event->position()); tool && !m_navigator.isMoving()) {
        shape = tool->first->move(tool->second, *event);
    } else if (const std::optional<Picture> picture = m_navigator.isMoving() ? std::nullopt : pictureWithRings();
               picture && m_rings.move(*picture, m_preview.frame(), event->position(), event->modifiers())) {
        shape = Qt::SizeAllCursor;
    }
    if (shape || cursor().shape() != Qt::ArrowCursor) {
        setCursor(shape.value_or(Qt::ArrowCursor));
        redraw();
    }
}

void ViewportCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasMoving = m_navigator.isMoving();
    m_navigator.release(*event);
    if (wasMoving && !m_navigator.isMoving()) {
        keyMove({});
    }
    if (event->button() == Qt::LeftButton) {
        m_rings.release();
        if (const auto tool = std::exchange(m_heldTool, std::nullopt)) {
            tool->first->release();
        }
    }
}

void ViewportCanvas::wheelEvent(QWheelEvent* event) {
    const bool isPlain =
        event->modifiers() == Qt::NoModifier && !m_navigator.isMoving() && !isOnStage(event->position());
    if (m_document.gestureStart() ||
        (isPlain && m_composedRings.wheel(event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}))) {
        return;
    }
    if (const std::optional<Navigator::Subject> subject = subjectAt(event->position())) {
        m_navigator.wheel(*event, *subject);
        if (!m_navigator.isMoving()) {
            keyMove("wheel/" + std::to_string(m_preview.time()));
        }
    }
}

void ViewportCanvas::keyPressEvent(QKeyEvent* event) {
    m_navigator.key(*event);
    if (event->key() == Qt::Key_Delete && m_mode == ViewMode::Stage) {
        m_rigHandles.removeRailPoint();
        m_fightHandles.removeSelected();
    } else if (event->key() == Qt::Key_Escape) {
        m_navigator.cancel();
        if (m_preview.autoKeys()) {
            m_preview.setPiloting(false);
        }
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
    std::vector<Pane> shown = otherPanes();
    for (const std::optional<Pane>& pane : {cameraPane(), stagePane()}) {
        if (pane) {
            shown.push_back(*pane);
        }
    }
    return shown;
}

void ViewportCanvas::drawOverlay(QPainter& painter) const {
    const std::optional<Pane> stage = stagePane();
    if (const std::optional<Pane> camera = cameraPane()) {
        drawOnCamera(painter, *camera, stage);
    }
    painter.save();
    painter.setClipRegion(QRegion(rect()) - (stage ? stage->picture.rect.toRect() : QRect()));
    drawOnOthers(painter);
    painter.restore();
    if (stage) {
        drawOnStage(painter, *stage);
    }
    if (m_preview.autoKeys()) {
        drawAutoKeyWarning(painter, rect());
    }
}

void ViewportCanvas::drawOnCamera(QPainter& painter, const Pane& camera, const std::optional<Pane>& inset) const {
    painter.save();
    painter.setClipRegion(QRegion(rect()) - (inset ? inset->picture.rect.toRect() : QRect()));
    Frame frame = m_preview.frame();
    drawGuides(painter, camera.picture, frame);
    drawLockMarks(painter, camera.picture, m_preview);
    if (pictureWithRings()) {
        m_rings.draw(painter, camera.picture, frame, false);
    }
    m_composedRings.draw(painter, camera);
    QRectF room = camera.picture.rect;
    room.setRight(inset ? std::min(room.right(), inset->picture.rect.left()) : room.right());
    room.setTop(std::max<double>(room.top(), m_preview.autoKeys() ? theme::rowHeight - theme::grid : 0));
    frame.camera.pose = camera.camera;
    drawReadout(painter, room, frame, !m_guides.fullReadout || pictures().size() > 1);
    drawPictureName(painter, camera.picture, m_preview, std::nullopt);
    drawCameraBanner(painter, camera.picture, m_preview);
    painter.restore();
}

void ViewportCanvas::drawGuides(QPainter& painter, const Picture& picture, const Frame& frame) const {
    // While it is stopped, a picture that has faded out can still be worked on.
    constexpr double darkestAtRest = 0.7;
    drawScreenCover(painter, picture, frame.screen.letterbox,
                    std::min(frame.screen.fade, m_preview.isPlaying() ? 1 : darkestAtRest));
    drawHud(painter, picture, m_preview.hud());
    if (m_guides.thirds) {
        drawThirds(painter, picture);
    }
    if (m_guides.safeFrames) {
        drawSafeFrames(painter, picture);
    }
}

void ViewportCanvas::drawOnOthers(QPainter& painter) const {
    const std::vector<Pane> others = otherPanes();
    const std::vector<Preview::OtherView> views = m_preview.otherViews();
    for (std::size_t i = 0; i < others.size(); ++i) {
        drawGuides(painter, others[i].picture, views[i].frame);
        drawMarkers(painter, others[i].picture, views[i].frame.markers);
        drawReadout(painter, others[i].picture.rect, views[i].frame, !m_guides.fullReadout || !isFlipped());
        drawPictureName(painter, others[i].picture, m_preview, views[i].aspect);
    }
}

void ViewportCanvas::addToFight(FightPart part) {
    if (const std::optional<Pane> stage = stagePane()) {
        holdStage(*stage);
        // Each goes to the next place on a ring round the middle, where the fighters are.
        const Fight& fight = m_preview.take().fight();
        const double turn =
            toRadians(137.5 * static_cast<double>(fight.actors.size() + fight.walls.size() + fight.volumes.size()));
        m_fightHandles.add(part, *stage, {0.3 * std::cos(turn), 0.2 * std::sin(turn)});
        setFocus();
    }
}

void ViewportCanvas::drawOnStage(QPainter& painter, const Pane& stage) const {
    const QRectF& place = stage.picture.rect;
    const QRectF room = place.adjusted(theme::grid, theme::grid, -theme::grid, -theme::grid);
    drawStageOverlay(painter, stage, m_document, m_preview);
    if (m_guides.wallCandidates) {
        drawCandidates(painter, stage, m_preview.frame());
    }
    m_gizmo.draw(painter, stage);
    m_rigHandles.draw(painter, stage);
    m_fightHandles.draw(painter, stage);
    if (stage.isInset) {
        painter.setPen(QPen(theme::well, 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(place);
        drawTag(painter, tr("Stage"), theme::quietText, room.topLeft(), Qt::AlignLeft | Qt::AlignTop, room);
        return;
    }
    const QString controls =
        tr("Right button with WASD and QE flies  ·  Alt-drag orbits  ·  Middle button pans  ·  F frames");
    const bool canKey = m_document.assetAs<Shot>() && !m_preview.hasUnkeyedView();
    drawTag(painter, canKey ? tr("%1  ·  Enter keys this view").arg(controls) : controls, theme::quietText,
            room.bottomLeft(), Qt::AlignLeft | Qt::AlignBottom, room);
    if (const Rig* rig = m_document.assetAs<Rig>(); rig && rig->view == ViewKind::Rail) {
        drawTag(painter, tr("Double-click the rail to add a point  ·  Delete removes the selected one"),
                theme::quietText, room.topLeft(), Qt::AlignLeft | Qt::AlignTop, room);
    } else if (m_document.assetAs<Fight>()) {
        drawTag(painter,
                tr("Click to select  ·  Double-click the floor to send the selected actor there at the playhead  ·  "
                   "Delete removes"),
                theme::quietText, room.topLeft(), Qt::AlignLeft | Qt::AlignTop, room);
    }
}

FreeCamera ViewportCanvas::stageCamera(double aspect) const {
    if (!m_stageFollows) {
        return m_stage;
    }
    std::vector<Vec3> points = m_preview.figureExtents();
    if (m_document.assetAs<Rig>()) {
        // The others may be far off, and would leave the rig too small to work on.
        const Body player = m_preview.rigScene().player;
        points = {player.feet, player.feet + Vec3(0, 0, player.height * 1.2)};
    }
    for (const StagedKey& key : keysOnStage(m_document, m_preview)) {
        points.push_back(key.pose.position);
    }
    for (const RigHandle& handle : m_rigHandles.handles()) {
        constexpr Vec3 roomForArrow(0, 0, 90);
        points.insert(points.end(), {handle.position, handle.position + roomForArrow});
    }
    if (const CollisionReport collision = m_preview.frame().rig.collision;
        m_guides.wallCandidates && collision.probeRadius > 0) {
        // The candidates come and go, so the ring that they lie on is framed, and the view keeps still.
        const double arm = distance(collision.pivot, collision.authored);
        for (const Vec3& way : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0)}) {
            points.push_back(collision.pivot + way * arm);
        }
    }
    points.push_back(m_preview.camera().pose.position);
    return framing(m_stage, points, aspect);
}

void ViewportCanvas::holdStage(const Pane& stage) {
    m_stage = stageCamera(stage.picture.aspect());
    m_stageFollows = false;
    redraw();
}

bool ViewportCanvas::isOnStage(const QPointF& point) const {
    const std::optional<Pane> stage = stagePane();
    return stage && stage->picture.rect.contains(point);
}

std::optional<std::pair<PictureTool*, Pane>> ViewportCanvas::toolAt(const QPointF& point) {
    const std::optional<Pane> pane = isOnStage(point) ? stagePane() : cameraPane();
    if (pane && pane->isOfStage && m_document.assetAs<Rig>()) {
        return {{&m_rigHandles, *pane}};
    }
    if (pane && pane->isOfStage && m_document.assetAs<Fight>()) {
        return {{&m_fightHandles, *pane}};
    }
    if (!pane || !m_document.assetAs<Shot>()) {
        return std::nullopt;
    }
    return {{isOnStage(point) ? static_cast<PictureTool*>(&m_gizmo) : &m_composedRings, *pane}};
}

void ViewportCanvas::keyMove(const std::string& mergeKey) {
    if (m_preview.autoKeys() && m_preview.hasUnkeyedView()) {
        m_preview.key(tr("Auto-Key"), m_preview.camera().pose, mergeKey);
        m_preview.setPiloting(false);
    }
}

/// The picture that has the rings. That of a shot or of another preset has none, unless a ring is being dragged.
std::optional<Picture> ViewportCanvas::pictureWithRings() const {
    const std::optional<Pane> camera = cameraPane();
    const Frame frame = m_preview.frame();
    const bool isAnothers = frame.target && frame.preset.asset.get() != m_document.assetAs<LockOnPreset>();
    const bool isCovered = (frame.showsShot || isAnothers || m_preview.isLive()) && !m_document.gestureStart();
    return camera && m_rings.exist() && !isCovered ? std::optional(camera->picture) : std::nullopt;
}

std::optional<Navigator::Subject> ViewportCanvas::subjectAt(const QPointF& point) {
    if (const std::optional<Pane> stage = stagePane(); stage && isOnStage(point)) {
        const auto set = [this](const FreeCamera& freeCamera) {
            m_stage = freeCamera;
            m_stageFollows = false;
            redraw();
        };
        return {{[this, aspect = stage->picture.aspect()] { return stageCamera(aspect); }, set,
                 stage->picture.rect.width()}};
    }
    if (const std::optional<Pane> camera = cameraPane(); camera && m_document.assetAs<Shot>()) {
        return {{[this] { return m_preview.steadyCamera(); },
                 [this](const FreeCamera& freeCamera) { m_preview.flyTo(freeCamera); }, camera->picture.rect.width()}};
    }
    Q_EMIT m_document.remarked(
        tr("This is the game's camera. Fly in the Stage view, or open a shot to pilot its camera."));
    return std::nullopt;
}

} // namespace twoshot
