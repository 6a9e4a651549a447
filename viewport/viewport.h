#pragma once

#include <QWidget>

class QActionGroup;
class QComboBox;
class QMenu;

namespace twoshot {

class Document;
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

private:
    void makeViewActions();
    void makeShotActions();
    QWidget* makeBar();
    QComboBox* makeAspectChooser();
    void followPreview();
    void keyTheView();

    Document& m_document;
    Preview& m_preview;
    ViewportCanvas* m_canvas;
    QActionGroup* m_modes = nullptr;
    QAction* m_thirds = nullptr;
    QAction* m_safeFrames = nullptr;
    QAction* m_readout = nullptr;
    QAction* m_frame = nullptr;
    QAction* m_pilot = nullptr;
    QAction* m_key = nullptr;
    QAction* m_autoKey = nullptr;
    QAction* m_focus = nullptr;
    QAction* m_leave = nullptr;
    QWidget* m_shotTools = nullptr;
};

} // namespace twoshot
