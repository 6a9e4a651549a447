#include "viewport/viewport.h"

#include "viewport/viewport_canvas.h"
#include "widgets/controls/small_parts.h"
#include "widgets/look/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace twoshot {

Viewport::Viewport(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_canvas(new ViewportCanvas(document, preview)) {
    makeViewActions();
    makeShotActions();
    QBoxLayout* column = columnLayout(this, 0);
    column->addWidget(makeBar());
    if (!m_canvas->usesOpenGL()) {
        QLabel* notice = plainLabel(
            tr("OpenGL 3.3 is not available, so the stage is drawn flat. Everything else works as usual."), "notice");
        notice->setObjectName("noOpenGL");
        notice->setWordWrap(true);
        column->addWidget(notice);
    }
    column->addWidget(m_canvas, 1);
    setFocusProxy(m_canvas);
    connect(&preview, &Preview::changed, this, &Viewport::followPreview);
    followPreview();
}

void Viewport::addViewActionsTo(QMenu& menu) const {
    menu.addActions(m_modes->actions());
    menu.addSeparator();
    menu.addActions({m_thirds, m_safeFrames, m_focus, m_readout, m_frame});
}

void Viewport::addShotActionsTo(QMenu& menu) const {
    menu.addActions({m_pilot, m_key, m_autoKey});
}

void Viewport::makeViewActions() {
    m_modes = new QActionGroup(this);
    const auto addMode = [this](ViewMode mode, const char* name, const QString& text, QKeyCombination key) {
        QAction* action = m_modes->addAction(makeAction(this, name, text, {key}));
        action->setCheckable(true);
        action->setChecked(mode == m_canvas->mode());
        connect(action, &QAction::triggered, this, [this, mode] {
            m_canvas->setMode(mode);
            followPreview();
        });
    };
    addMode(ViewMode::Camera, "cameraView", tr("Camera"), Qt::CTRL | Qt::Key_1);
    addMode(ViewMode::Stage, "stageView", tr("Stage"), Qt::CTRL | Qt::Key_2);
    addMode(ViewMode::Both, "bothViews", tr("Both"), Qt::CTRL | Qt::Key_3);

    m_thirds = makeAction(this, "thirds", tr("Thirds"), {Qt::Key_G}, "thirds");
    m_safeFrames = makeAction(this, "safeFrames", tr("Safe Frames"), {Qt::SHIFT | Qt::Key_G}, "safe-frames");
    m_readout = makeAction(this, "readout", tr("Full Readout"), {Qt::Key_R}, "readout");
    m_focus = makeAction(this, "shotsFocus", tr("A Shot's Plane Of Focus"), {Qt::SHIFT | Qt::Key_F}, "focus");
    for (const auto& [action, isOn] :
         {std::pair(m_thirds, Guides{}.thirds), std::pair(m_safeFrames, Guides{}.safeFrames),
          std::pair(m_readout, Guides{}.fullReadout), std::pair(m_focus, Guides{}.shotsFocus)}) {
        action->setCheckable(true);
        action->setChecked(isOn);
        connect(action, &QAction::toggled, this, [this] {
            m_canvas->setGuides(
                {m_thirds->isChecked(), m_safeFrames->isChecked(), m_readout->isChecked(), m_focus->isChecked()});
        });
    }

    m_frame = makeAction(this, "frameTheAction", tr("Frame The Action"), {Qt::Key_F}, "frame");
    connect(m_frame, &QAction::triggered, m_canvas, &ViewportCanvas::frameTheAction);
}

void Viewport::makeShotActions() {
    m_pilot = makeAction(this, "pilot", tr("Pilot"), {Qt::Key_P}, "pilot");
    m_pilot->setCheckable(true);
    connect(m_pilot, &QAction::triggered, this, [this](bool piloting) {
        if (piloting && m_canvas->mode() == ViewMode::Stage) {
            m_modes->actions().back()->trigger();
        }
        m_preview.setPiloting(piloting);
        m_canvas->setFocus();
    });

    m_key = makeAction(this, "keyTheView", tr("Key The View"), {Qt::Key_Return, Qt::Key_Enter}, "key-add");
    connect(m_key, &QAction::triggered, this, &Viewport::keyTheView);

    m_autoKey = makeAction(this, "autoKey", tr("Auto-Key"), {Qt::CTRL | Qt::Key_K}, "auto-key");
    m_autoKey->setCheckable(true);
    connect(m_autoKey, &QAction::toggled, &m_preview, &Preview::setAutoKeys);
    m_leave = makeAction(this, "leavePilot", tr("Return To The Playhead"), {Qt::Key_Escape});
    connect(m_leave, &QAction::triggered, this, [this] {
        m_preview.setPiloting(false);
        m_preview.pose(std::nullopt);
    });
}

QWidget* Viewport::makeBar() {
    auto* bar = new QWidget;
    QBoxLayout* row = rowLayout(bar, 2, {2 * theme::grid, theme::grid, 2 * theme::grid, theme::grid});
    for (QAction* mode : m_modes->actions()) {
        row->addWidget(buttonFor(mode, Qt::ToolButtonTextOnly));
    }
    row->addStretch();

    m_shotTools = new QWidget;
    QBoxLayout* tools = rowLayout(m_shotTools, 2);
    tools->addWidget(buttonFor(m_pilot, Qt::ToolButtonTextBesideIcon));
    tools->addWidget(buttonFor(m_key, Qt::ToolButtonTextBesideIcon));
    tools->addWidget(buttonFor(m_autoKey, Qt::ToolButtonTextBesideIcon));
    row->addWidget(m_shotTools);
    row->addStretch();

    row->addWidget(makeAspectChooser());
    row->addSpacing(theme::grid);
    for (QAction* action : {m_thirds, m_safeFrames, m_focus, m_readout, m_frame}) {
        row->addWidget(buttonFor(action));
    }
    return bar;
}

QComboBox* Viewport::makeAspectChooser() {
    QComboBox* chooser = makeComboBox(tr("Picture shape"));
    chooser->setObjectName("aspect");
    chooser->setToolTip(chooser->accessibleName());
    for (const QSize shape : {QSize(16, 9), QSize(16, 10), QSize(21, 9), QSize(32, 9), QSize(4, 3), QSize(9, 16)}) {
        chooser->addItem(QStringLiteral("%1:%2").arg(shape.width()).arg(shape.height()),
                         static_cast<double>(shape.width()) / shape.height());
    }
    connect(chooser, &QComboBox::currentIndexChanged, this,
            [this, chooser] { m_preview.setAspect(chooser->currentData().toDouble()); });
    return chooser;
}

void Viewport::followPreview() {
    const bool hasShot = m_document.assetAs<Shot>() != nullptr;
    m_shotTools->setVisible(hasShot);
    m_pilot->setEnabled(hasShot);
    m_key->setEnabled(hasShot);
    m_autoKey->setEnabled(hasShot);
    m_pilot->setChecked(m_preview.isPiloting());
    m_leave->setEnabled(m_preview.isPiloting() || m_preview.isPosed());
    m_frame->setEnabled(m_canvas->mode() != ViewMode::Camera);
}

/// Keys the camera that is being piloted, or else the one of the larger picture.
void Viewport::keyTheView() {
    const bool keysTheStage = m_canvas->mode() == ViewMode::Stage && !m_preview.hasUnkeyedView();
    m_preview.key(m_key->text(), keysTheStage ? m_canvas->stagePane()->camera : m_preview.steadyCamera().pose);
}

} // namespace twoshot
