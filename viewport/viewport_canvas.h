#pragma once

#include "viewport/render/drawing.h"
#include "viewport/tools/composed_rings.h"
#include "viewport/tools/fight_handles.h"
#include "viewport/tools/key_gizmo.h"
#include "viewport/tools/navigator.h"
#include "viewport/tools/rig_handles.h"
#include "widgets/controls/rings.h"
#include "widgets/document/preview.h"

#include <QWidget>

namespace twoshot {

class RenderWindow;

enum class ViewMode : std::uint8_t { Camera, Stage, Both };

struct Guides {
    bool thirds = true;
    bool safeFrames = false;
    bool fullReadout = true;
    /// A shot always has a depth of field, which would otherwise tint all of its pictures.
    bool shotsFocus = false;
    /// In a view of the stage.
    bool wallCandidates = false;
    bool depthOfField = true;
};

/// The pictures of the viewport, and the mouse and keys on them. Without OpenGL it draws them flat.
class ViewportCanvas : public QWidget {
    Q_OBJECT

public:
    ViewportCanvas(Document& document, Preview& preview, QWidget* parent = nullptr);

    ViewMode mode() const { return m_mode; }
    void setMode(ViewMode mode);
    void setGuides(const Guides& guides);

    /// Each is there only in the modes that show it.
    std::optional<Pane> cameraPane() const;
    std::optional<Pane> stagePane() const;
    /// One for each of the preview's other views.
    std::vector<Pane> otherPanes() const;

    /// Makes the Stage view frame the action, and follow it until it is next moved by hand.
    void frameTheAction();

    bool usesOpenGL() const { return m_window != nullptr; }
    const KeyGizmo& gizmo() const { return m_gizmo; }
    const RigHandles& rigHandles() const { return m_rigHandles; }
    const FightHandles& fightHandles() const { return m_fightHandles; }
    /// In the middle of the Stage view, which must be showing.
    void addToFight(FightPart part);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override { m_navigator.key(*event); }
    void focusOutEvent(QFocusEvent* /*event*/) override { m_navigator.releaseAll(); }

private:
    void redraw();
    Drawing compose() const;
    /// The camera's own picture, if it has not been flipped away, and then the others.
    std::vector<Picture> pictures() const;
    bool isFlipped() const;
    Pane paneOf(const Picture& picture, const Frame& frame) const;
    void drawGuides(QPainter& painter, const Picture& picture, const Frame& frame) const;
    void drawOnOthers(QPainter& painter) const;
    std::vector<Pane> panes() const;
    void drawOverlay(QPainter& painter) const;
    void drawOnCamera(QPainter& painter, const Pane& camera, const std::optional<Pane>& inset) const;
    void drawOnStage(QPainter& painter, const Pane& stage) const;
    FreeCamera stageCamera(double aspect) const;
    void holdStage(const Pane& stage);
    bool isOnStage(const QPointF& point) const;
    std::optional<std::pair<PictureTool*, Pane>> toolAt(const QPointF& point);
    void keyMove(const std::string& mergeKey);
    std::optional<Picture> pictureWithRings() const;
    std::optional<Navigator::Subject> subjectAt(const QPointF& point);

    Document& m_document;
    Preview& m_preview;
    RenderWindow* m_window = nullptr;
    Rings m_rings;
    ComposedRings m_composedRings;
    KeyGizmo m_gizmo;
    RigHandles m_rigHandles;
    FightHandles m_fightHandles;
    /// The one that the left button is down on, with its picture as it was then.
    std::optional<std::pair<PictureTool*, Pane>> m_heldTool;
    Navigator m_navigator;
    ViewMode m_mode = ViewMode::Both;
    Guides m_guides;
    FreeCamera m_stage{{.rotation = {-30, 42, 0}, .fieldOfView = 60}};
    bool m_stageFollows = true;
};

} // namespace twoshot
