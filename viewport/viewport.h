#pragma once

#include "core/evaluator/projection/view.h"

#include <QWidget>

class QActionGroup;
class QComboBox;
class QMenu;
class QToolButton;

namespace twoshot {

class Document;
class PlaySession;
class Preview;
class ViewportCanvas;

/// The middle of the window: the pictures, under a bar that chooses what they show.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Document& document, Preview& preview, QWidget* parent = nullptr);

    ViewportCanvas& canvas() const { return *m_canvas; }

    void addViewActionsTo(QMenu& menu) const;
    void addShotActionsTo(QMenu& menu) const;
    void addFightActionsTo(QMenu& menu) const;
    QAction* takeOverAction() const { return m_takeOver; }

private:
    void makeViewActions();
    void makeShotActions();
    void makeFightActions();
    void makeComparingActions();
    void chooseHud(bool isWanted);
    void showGuides();
    QWidget* makeBar();
    QComboBox* makeAspectChooser();
    void followPreview();
    Pose viewToKey() const;

    Document& m_document;
    Preview& m_preview;
    ViewportCanvas* m_canvas;
    PlaySession* m_session;
    QActionGroup* m_modes = nullptr;
    QAction* m_thirds = nullptr;
    QAction* m_safeFrames = nullptr;
    QAction* m_readout = nullptr;
    QAction* m_frame = nullptr;
    QAction* m_pilot = nullptr;
    QAction* m_key = nullptr;
    QAction* m_autoKey = nullptr;
    QAction* m_focus = nullptr;
    QAction* m_candidates = nullptr;
    QAction* m_leave = nullptr;
    QWidget* m_shotTools = nullptr;
    QList<QAction*> m_adders;
    QWidget* m_fightTools = nullptr;
    QAction* m_takeOver = nullptr;
    QToolButton* m_takeOverButton = nullptr;
    QAction* m_flip = nullptr;
    QAction* m_split = nullptr;
    QAction* m_hud = nullptr;
    QAction* m_depthOfField = nullptr;
    QAction* m_keyBlock = nullptr;
};

} // namespace twoshot
