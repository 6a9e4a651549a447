#include "viewport/viewport.h"

#include "viewport/overlays/camera_overlay.h"
#include "viewport/viewport_canvas.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/play/play_session.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QMenu>
#include <QToolButton>

namespace twoshot {

Viewport::Viewport(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_canvas(new ViewportCanvas(document, preview)),
      m_session(new PlaySession(document, preview, *m_canvas)) {
    makeViewActions();
    makeShotActions();
    makeFightActions();
    makeComparingActions();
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
    // During a live take the preview is silent until its next frame.
    connect(&document, &Document::assetOpened, this, &Viewport::followPreview);
    followPreview();
}

void Viewport::addViewActionsTo(QMenu& menu) const {
    menu.addActions(m_modes->actions());
    menu.addSeparator();
    menu.addActions({m_thirds, m_safeFrames, m_hud, m_depthOfField, m_focus, m_candidates, m_readout, m_frame});
    menu.addSeparator();
    menu.addActions({m_flip, m_split});
}

void Viewport::addFightActionsTo(QMenu& menu) const {
    menu.addActions(m_adders);
}

void Viewport::addShotActionsTo(QMenu& menu) const {
    menu.addActions({m_pilot, m_key, m_keyBlock, m_autoKey});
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
    m_depthOfField = makeAction(this, "depthOfField", tr("Depth Of Field"), {Qt::SHIFT | Qt::Key_B}, "aperture");
    m_candidates = makeAction(this, "wallCandidates", tr("Wall Candidates On The Stage"), {Qt::SHIFT | Qt::Key_C});
    for (const auto& [action, isOn] :
         {std::pair(m_thirds, Guides{}.thirds), std::pair(m_safeFrames, Guides{}.safeFrames),
          std::pair(m_readout, Guides{}.fullReadout), std::pair(m_focus, Guides{}.shotsFocus),
          std::pair(m_candidates, Guides{}.wallCandidates), std::pair(m_depthOfField, Guides{}.depthOfField)}) {
        action->setCheckable(true);
        action->setChecked(isOn);
        connect(action, &QAction::toggled, this, &Viewport::showGuides);
    }
    connect(m_candidates, &QAction::triggered, this, [this](bool isOn) {
        if (isOn && m_canvas->mode() != ViewMode::Stage) {
            m_modes->actions()[static_cast<int>(ViewMode::Stage)]->trigger();
        }
    });
    m_hud = makeAction(this, "hud", tr("HUD Image…"));
    m_hud->setCheckable(true);
    connect(m_hud, &QAction::triggered, this, &Viewport::chooseHud);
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
    connect(m_key, &QAction::triggered, this, [this] { m_preview.key(m_key->text(), viewToKey()); });
    m_keyBlock = makeAction(this, "keyTheBlock", tr("Hold The View For The Whole Block"),
                            {Qt::SHIFT | Qt::Key_Return, Qt::SHIFT | Qt::Key_Enter});
    connect(m_keyBlock, &QAction::triggered, this, [this] { m_preview.keyBlock(m_keyBlock->text(), viewToKey()); });

    m_autoKey = makeAction(this, "autoKey", tr("Auto-Key"), {Qt::CTRL | Qt::Key_K}, "auto-key");
    m_autoKey->setCheckable(true);
    connect(m_autoKey, &QAction::toggled, &m_preview, &Preview::setAutoKeys);
    m_leave = makeAction(this, "leavePilot", tr("Return To The Playhead"), {Qt::Key_Escape});
    connect(m_leave, &QAction::triggered, this, [this] {
        if (!m_preview.isPiloting() && !m_preview.isPosed()) {
            m_preview.setVisit(std::nullopt);
        }
        m_preview.setPiloting(false);
        m_preview.pose(std::nullopt);
    });
}

void Viewport::makeFightActions() {
    const std::array adders{std::tuple(FightPart::Actor, "addActor", tr("Add An Actor"), tr("Actor")),
                            std::tuple(FightPart::Wall, "addWall", tr("Add A Wall"), tr("Wall")),
                            std::tuple(FightPart::Volume, "addVolume", tr("Add A Volume"), tr("Volume"))};
    for (const auto& [part, name, text, shortText] : adders) {
        QAction* action = m_adders.emplace_back(makeAction(this, name, text, {}, "add"));
        action->setIconText(shortText);
        connect(action, &QAction::triggered, this, [this, added = part] {
            m_modes->actions()[static_cast<int>(ViewMode::Stage)]->trigger();
            m_canvas->addToFight(added);
        });
    }
    m_takeOver = makeAction(this, "takeOver", tr("Play It Yourself"), {Qt::Key_F9}, "gamepad");
    m_takeOver->setCheckable(true);
    connect(m_takeOver, &QAction::triggered, this, [this] {
        if (m_canvas->mode() == ViewMode::Stage) {
            m_modes->actions().back()->trigger();
        }
        m_session->start();
    });
    connect(m_session, &PlaySession::runningChanged, m_takeOver, &QAction::setChecked);
}

void Viewport::makeComparingActions() {
    m_flip = makeAction(this, "flip", tr("Flip Between A And B"), {Qt::Key_V});
    m_split = makeAction(this, "split", tr("Split Into A And B"), {Qt::SHIFT | Qt::Key_V});
    for (const auto& [action, shown] : {std::pair(m_flip, Compared::B), std::pair(m_split, Compared::Split)}) {
        connect(action, &QAction::triggered, this, [this, wanted = shown] {
            Comparison comparison = m_preview.comparison();
            comparison.shown = comparison.shown == wanted && m_preview.presetB() ? Compared::A : wanted;
            comparison.presetB = m_preview.presetB() ? comparison.presetB : m_document.path();
            m_preview.setComparison(comparison);
        });
    }
}

void Viewport::chooseHud(bool isWanted) {
    const QString file = isWanted ? QFileDialog::getOpenFileName(this, tr("Choose An Image To Lay Over The Picture"),
                                                                 {}, tr("Images (*.png *.jpg *.jpeg *.bmp *.svg)"))
                                  : QString();
    QImageReader reader(file);
    m_preview.setHud(file.isEmpty() ? QImage() : reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied));
    if (!file.isEmpty() && m_preview.hud().isNull()) {
        Q_EMIT m_document.refused(tr("%1: %2").arg(file, reader.errorString()));
    }
    m_hud->setChecked(!m_preview.hud().isNull());
}

void Viewport::showGuides() {
    m_canvas->setGuides({m_thirds->isChecked(), m_safeFrames->isChecked(), m_readout->isChecked(), m_focus->isChecked(),
                         m_candidates->isChecked(), m_depthOfField->isChecked()});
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
    m_fightTools = new QWidget;
    tools = rowLayout(m_fightTools, 2);
    for (QAction* adder : std::as_const(m_adders)) {
        tools->addWidget(buttonFor(adder, Qt::ToolButtonTextBesideIcon));
    }
    row->addWidget(m_fightTools);
    row->addStretch();
    row->addWidget(m_takeOverButton = buttonFor(m_takeOver, Qt::ToolButtonTextBesideIcon));

    row->addWidget(makeAspectChooser());
    row->addSpacing(theme::grid);
    for (QAction* action : {m_thirds, m_safeFrames, m_depthOfField, m_readout, m_frame}) {
        row->addWidget(buttonFor(action));
    }
    return bar;
}

QComboBox* Viewport::makeAspectChooser() {
    QComboBox* chooser = makeComboBox(tr("Picture shape"));
    chooser->setObjectName("aspect");
    chooser->setToolTip(chooser->accessibleName());
    for (const QSize& shape : screenShapes) {
        const double aspect = static_cast<double>(shape.width()) / shape.height();
        chooser->addItem(aspectText(aspect), aspect);
    }
    chooser->addItem(tr("Several"), wideAspect);
    connect(&m_preview, &Preview::takeChanged, chooser, [this, chooser] {
        if (chooser->currentData().toDouble() != m_preview.aspect()) {
            const QSignalBlocker quiet(chooser);
            chooser->setPlaceholderText(aspectText(m_preview.aspect()));
            chooser->setCurrentIndex(chooser->findData(m_preview.aspect()));
        }
    });
    connect(chooser, &QComboBox::currentIndexChanged, this, [this, chooser](int index) {
        const double aspect = chooser->currentData().toDouble();
        Comparison comparison = m_preview.comparison();
        comparison.showsSeveralAspects = index == chooser->count() - 1;
        comparison.shown = comparison.showsSeveralAspects ? Compared::A : comparison.shown;
        m_preview.setAspect(aspect);
        m_preview.setComparison(comparison);
    });
    return chooser;
}

void Viewport::followPreview() {
    const bool hasShot = m_document.assetAs<Shot>() != nullptr;
    const bool hasFight = m_document.assetAs<Fight>() != nullptr;
    // Hide one before showing the other, or the window would grow to fit both.
    (hasShot ? m_fightTools : m_shotTools)->hide();
    m_takeOverButton->setToolButtonStyle(hasShot ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    m_takeOver->setEnabled(m_document.asset() != nullptr);
    m_shotTools->setVisible(hasShot);
    m_fightTools->setVisible(hasFight);
    for (QAction* adder : std::as_const(m_adders)) {
        adder->setEnabled(hasFight && !m_preview.visit());
    }
    m_flip->setEnabled(m_document.assetAs<LockOnPreset>() != nullptr);
    m_split->setEnabled(m_flip->isEnabled());
    m_pilot->setEnabled(hasShot);
    m_key->setEnabled(hasShot);
    m_keyBlock->setEnabled(hasShot);
    m_autoKey->setEnabled(hasShot);
    m_pilot->setChecked(m_preview.isPiloting());
    m_leave->setEnabled(m_preview.isPiloting() || m_preview.isPosed() || m_preview.visit());
    m_frame->setEnabled(m_canvas->mode() != ViewMode::Camera);
}

/// The camera that is being piloted, or else the one of the larger picture.
Pose Viewport::viewToKey() const {
    const bool keysStage = m_canvas->mode() == ViewMode::Stage && !m_preview.hasUnkeyedView();
    return keysStage ? m_canvas->stagePane()->camera : m_preview.steadyCamera().pose;
}

} // namespace twoshot
