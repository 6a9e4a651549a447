#include "widgets/timeline/key_actions.h"

#include "core/assets/shared_settings.h"
#include "core/editing/shot/block_edits.h"
#include "core/editing/shot/curve_edits.h"
#include "core/editing/shot/key_edits.h"
#include "core/editing/shot/pacing.h"
#include "core/editing/shot/retiming.h"
#include "core/editing/shot/track_edits.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_prompt.h"
#include "widgets/document/preview.h"
#include "widgets/look/icons.h"
#include "widgets/timeline/sound_adding.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QToolButton>

namespace twoshot {
namespace {

constexpr int gap = 3 * theme::grid;
constexpr Text blocksAreNotCopied = uiText("Keys", "The clipboard takes no blocks. Right-click one to duplicate it");

} // namespace

KeyActions::KeyActions(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_menu(new QMenu(this)) {
    QBoxLayout* bar = rowLayout(this, 2, {theme::grid, 2, 2 * theme::grid, 2});
    addCutting(*bar);
    addAdding(*bar);
    addClipboard();
    addKinds(*bar);
    addTangents(*bar);
    addTiming(*bar);
    connect(&document, &Document::changed, this, &KeyActions::refresh);
    connect(&document, &Document::selectionChanged, this, &KeyActions::refresh);
    refresh();
}

void KeyActions::addActionsTo(QMenu& menu) const {
    menu.addActions(m_menu->actions());
}

void KeyActions::add(Track track, double time) {
    if (track == Track::Sounds) {
        chooseSound(time);
        return;
    }
    const std::array<QString, tracks.size()> names{tr("Add A Key"),
                                                   tr("Add A Marker"),
                                                   tr("Add A Shake"),
                                                   tr("Add A Hit-Stop"),
                                                   tr("Cut"),
                                                   QString(),
                                                   tr("Add A Lens Key"),
                                                   tr("Add A Focus Key"),
                                                   tr("Add A Roll Key"),
                                                   tr("Add A Letterbox Key"),
                                                   tr("Add A Fade Key")};
    const bool isAdded =
        m_document.apply(names[static_cast<std::size_t>(track)],
                         editOf(track == Track::Keys ? insertKey(shot(), time, m_preview.scenes())
                                                     : addToTrack(shot(), track, time, m_preview.scenes())));
    if (isAdded && holdsValueKeys(track)) {
        m_document.showSettingsOf(childPointer(pointerOf(track), m_document.picks().on(track).back()) + "/value");
    }
}

void KeyActions::chooseSound(double time) {
    m_preview.setPlaying(false);
    const Project& project = m_document.project();
    const QString file =
        QFileDialog::getOpenFileName(this, tr("Add A Sound"), project.isBuiltIn() ? QString() : project.folder(),
                                     tr("Sounds (*.wav *.ogg *.mp3);;Any file (*)"));
    if (!file.isEmpty()) {
        addSoundFile(m_document, time, file);
    }
}

bool KeyActions::snaps() const {
    return m_snaps->isChecked();
}

bool KeyActions::ripples() const {
    return m_ripples->isChecked();
}

QAction* KeyActions::command(QMenu& menu, QAction* action, Needs needs, const std::function<void()>& act) {
    connect(action, &QAction::triggered, this, [this, act] {
        act();
        refresh();
    });
    menu.addAction(action);
    m_commands.push_back({action, needs});
    return action;
}

QAction* KeyActions::editCommand(QMenu& menu, QAction* action, Needs needs, const Change& change, KeyTest isTrueOf) {
    command(menu, action, needs, [this, action, change] {
        m_document.apply(action->iconText(), editOf(change(shot(), m_document.picks())));
    });
    action->setCheckable(isTrueOf != nullptr);
    m_commands.back().isTrueOf = std::move(isTrueOf);
    return action;
}

void KeyActions::addCutting(QBoxLayout& bar) {
    QAction* cut = makeAction(this, "cut", tr("Cut At The Playhead"), {Qt::Key_X}, "cut");
    cut->setIconText(tr("Cut"));
    bar.addWidget(buttonFor(command(*m_menu, cut, Needs::Nothing, [this] { add(Track::Blocks, m_preview.time()); }),
                            Qt::ToolButtonTextBesideIcon));
    bar.addSpacing(gap);
}

void KeyActions::addAdding(QBoxLayout& bar) {
    QMenu* menu = m_menu->addMenu(tr("Add At The Playhead"));
    const auto adding = [this](QMenu& into, Track track, QAction* action) {
        return command(into, action, Needs::Nothing, [this, track] { add(track, m_preview.time()); });
    };
    for (const auto& [track, action] :
         {std::pair(Track::Keys, makeAction(this, "insertKey", tr("Add A Key On The Path"), {Qt::Key_I}, "key-add")),
          std::pair(Track::Markers, makeAction(this, "addMarker", tr("Add A Marker"), {Qt::Key_M}, "marker")),
          std::pair(Track::Shakes, makeAction(this, "addShake", tr("Add A Shake"), {}, "shake")),
          std::pair(Track::TimeScales,
                    makeAction(this, "addTimeScale", tr("Add A Hit-Stop Or Slow Motion"), {}, "time-scale")),
          std::pair(Track::Sounds, makeAction(this, "addSound", tr("Add A Sound…"), {}, "sound"))}) {
        bar.addWidget(buttonFor(adding(*menu, track, action)));
    }
    auto* more = new QMenu(this);
    adding(*more, Track::Lens, makeAction(this, "addLensKey", tr("Add A Lens Key")));
    adding(*more, Track::Focus, makeAction(this, "addFocusKey", tr("Add A Focus Key")));
    adding(*more, Track::Roll, makeAction(this, "addRollKey", tr("Add A Roll Key")));
    adding(*more, Track::Letterbox, makeAction(this, "addLetterboxKey", tr("Add A Letterbox Key")));
    adding(*more, Track::Fade, makeAction(this, "addFadeKey", tr("Add A Fade Key")));
    QMenu* shots = more->addMenu(tr("Add Another Shot As A Block"));
    shots->setObjectName("shotsToAdd");
    m_commands.push_back({shots->menuAction(), Needs::Nothing});
    connect(shots, &QMenu::aboutToShow, this, [this, shots] { listShots(*shots); });
    menu->addActions(more->actions());
    QToolButton* button = iconButton("add", tr("Add A Lens, Focus, Roll, Letterbox Or Fade Key, Or Another Shot"));
    button->setMenu(more);
    button->setPopupMode(QToolButton::InstantPopup);
    bar.addWidget(button);
    bar.addWidget(buttonFor(editCommand(
        *m_menu, makeAction(this, "deleteKeys", tr("Delete Keys"), {Qt::Key_Delete, Qt::Key_Backspace}, "delete"),
        Needs::Anything, [this](const Shot& shot, const Picks& picks) {
            return ripples() && picks.count() == picks.blocks.size()
                       ? removeBlocks(shot, picks.blocks, true, m_preview.scenes())
                       : deletePicks(shot, picks);
        })));
    bar.addSpacing(gap);
}

void KeyActions::addClipboard() {
    const auto copy = [](const Shot& shot, const Picks& picks) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(copyOf(shot, picks)));
    };
    editCommand(*m_menu, makeAction(this, "cutKeys", tr("Cut Keys"), {QKeySequence::Cut}), Needs::Anything,
                [copy](const Shot& shot, const Picks& picks) {
                    if (!picks.blocks.empty()) {
                        return ShotEdit{shot, picks, Phrase{blocksAreNotCopied}};
                    }
                    copy(shot, picks);
                    return deletePicks(shot, picks);
                });
    command(*m_menu, makeAction(this, "copyKeys", tr("Copy Keys"), {QKeySequence::Copy}), Needs::Anything,
            [this, copy] {
                if (!m_document.picks().blocks.empty()) {
                    Q_EMIT m_document.remarked(translated(blocksAreNotCopied));
                    return;
                }
                copy(shot(), m_document.picks());
                Q_EMIT m_document.remarked(tr("Copied. Paste puts it at the playhead, in this shot or another."));
            });
    editCommand(*m_menu, makeAction(this, "pasteKeys", tr("Paste Keys"), {QKeySequence::Paste}), Needs::Nothing,
                [this](const Shot& shot, const Picks&) {
                    return paste(shot, QGuiApplication::clipboard()->text().toStdString(), m_preview.time());
                });
    command(*m_menu, makeAction(this, "selectAllKeys", tr("Select All Keys"), {QKeySequence::SelectAll}),
            Needs::Nothing, [this] {
                Picks all = picksWithin(shot(), {0, longestDuration});
                // The cuts go with their keys.
                all.blocks.clear();
                m_document.select(all);
            });
    m_menu->addSeparator();
}

void KeyActions::addKinds(QBoxLayout& bar) {
    QMenu* menu = m_menu->addMenu(tr("To The Next Key"));
    for (const Interpolation kind : {Interpolation::Linear, Interpolation::Smooth, Interpolation::Hold}) {
        const Option& option = interpolationOptions[static_cast<std::size_t>(kind)];
        const std::string name(option.key);
        QAction* action = makeAction(this, name.c_str(), translated(option.label), {Qt::Key_1 + static_cast<int>(kind)},
                                     QString::fromStdString(name));
        bar.addWidget(buttonFor(editCommand(
            *menu, action, Needs::Keys,
            [kind](const Shot& shot, const Picks& picks) { return setInterpolation(shot, picks.keys, kind); },
            [kind](const ShotKey& key) { return key.interpolation == kind; })));
    }
    bar.addSpacing(gap);
    QAction* composed = makeAction(this, "composed", tr("Composed"), {Qt::Key_C}, "composed");
    editCommand(
        *m_menu, composed, Needs::Keys,
        [this, composed](const Shot& shot, const Picks& picks) {
            return convertKeys(shot, picks.keys, composed->isChecked(), m_preview.scenes());
        },
        [](const ShotKey& key) { return !isPlaced(key); });
    bar.addWidget(buttonFor(composed, Qt::ToolButtonTextBesideIcon));
    bar.addSpacing(gap);

    QMenu* pins = m_menu->addMenu(tr("Pin To A Marker"));
    m_commands.push_back({pins->menuAction(), Needs::APinnable});
    connect(pins, &QMenu::aboutToShow, this, [this, pins] { listMarkers(*pins); });
}

void KeyActions::addTangents(QBoxLayout& bar) {
    QMenu* menu = m_menu->addMenu(tr("Tangents"));
    const std::array actions{
        makeAction(this, "automaticTangents", tr("Automatic Tangents"), {Qt::Key_4}, "tangents-automatic"),
        makeAction(this, "joinedTangents", tr("Joined Tangents"), {Qt::Key_5}, "tangents-joined"),
        makeAction(this, "brokenTangents", tr("Broken Tangents"), {Qt::Key_6}, "tangents-broken")};
    for (const TangentMode mode : {TangentMode::Automatic, TangentMode::Joined, TangentMode::Broken}) {
        bar.addWidget(buttonFor(editCommand(
            *menu, actions[static_cast<std::size_t>(mode)], Needs::Keys,
            [mode](const Shot& shot, const Picks& picks) { return setTangentMode(shot, picks.keys, mode); },
            [mode](const ShotKey& key) { return tangentModeOf(key) == mode; })));
    }
    QAction* shortWay =
        editCommand(*menu, makeAction(this, "shortWay", tr("Take The Short Way")), Needs::ALongTurn,
                    [](const Shot& shot, const Picks& picks) { return takeShortWay(shot, picks.keys); });
    shortWay->setIcon(iconOf(Severity::Warning));
    bar.addSpacing(gap);
    bar.addWidget(m_shortWay = buttonFor(shortWay, Qt::ToolButtonTextBesideIcon));
    bar.addStretch();
}

void KeyActions::addTiming(QBoxLayout& bar) {
    QMenu* menu = m_menu->addMenu(tr("Timing"));
    const auto nudge = [this](int frames) {
        return [this, frames](const Shot& shot, const Picks& picks) {
            return (ripples() ? ripplePicks : movePicks)(shot, picks, frames / shot.frameRate);
        };
    };
    editCommand(*menu, makeAction(this, "nudgeEarlier", tr("Nudge Keys Earlier"), {Qt::CTRL | Qt::Key_Left}),
                Needs::Anything, nudge(-1));
    editCommand(*menu, makeAction(this, "nudgeLater", tr("Nudge Keys Later"), {Qt::CTRL | Qt::Key_Right}),
                Needs::Anything, nudge(1));
    command(*menu, makeAction(this, "scaleKeys", tr("Scale The Selection…"), {Qt::SHIFT | Qt::Key_T}), Needs::AStretch,
            [this] { scaleSelection(); });
    bar.addWidget(buttonFor(
        command(*menu, makeAction(this, "insertTime", tr("Insert Or Remove Time…"), {Qt::Key_T}, "insert-time"),
                Needs::Nothing, [this] { insertOrRemoveTime(); })));
    addPacing(*menu);
    menu->addSeparator();

    m_ripples = makeAction(this, "ripple", tr("Ripple"), {Qt::SHIFT | Qt::Key_R}, "ripple");
    m_ripples->setToolTip(tr("Ripple: a move takes everything after it along  (%1)")
                              .arg(m_ripples->shortcut().toString(QKeySequence::NativeText)));
    m_snaps = makeAction(this, "snap", tr("Snap"), {Qt::Key_N}, "snap");
    m_snaps->setToolTip(tr("Snap to frames, keys, markers and events; Alt does the opposite  (%1)")
                            .arg(m_snaps->shortcut().toString(QKeySequence::NativeText)));
    for (QAction* option : {m_ripples, m_snaps}) {
        option->setCheckable(true);
        bar.addWidget(buttonFor(command(*menu, option, Needs::Nothing, [] {}), Qt::ToolButtonTextBesideIcon));
    }
    m_snaps->setChecked(true);
}

void KeyActions::addPacing(QMenu& menu) {
    const auto pace = [this](Pacing pacing) {
        return [this, pacing](const Shot& shot, const Picks& picks) {
            // With no stretch of keys selected, it is the block at the playhead.
            Rows keys = picks.keys;
            if (const std::size_t block = blockAt(shot, m_preview.time()); keys.size() < 2) {
                keys = picksWithin(shot, spanOf(shot, block)).keys;
                std::erase_if(keys, [&](std::size_t key) { return blockOfKey(shot, key) != block; });
            }
            return keys.empty() ? ShotEdit{shot}
                                : paceKeys(shot, std::ranges::min(keys), std::ranges::max(keys), pacing);
        };
    };
    editCommand(menu, makeAction(this, "evenSpeed", tr("Even Speed"), {Qt::Key_7}), Needs::Nothing, pace(Pacing::Even));
    editCommand(menu, makeAction(this, "easedSpeed", tr("Eased Speed"), {Qt::Key_8}), Needs::Nothing,
                pace(Pacing::Eased));
}

void KeyActions::listShots(QMenu& menu) {
    menu.clear();
    const Library& library = m_document.library();
    for (const QString& path : pathsOf(library, AssetKind::Shot)) {
        const QString name = displayName(path, *library.at(path));
        const double length = durationOf(*assetAt<Shot>(library, path));
        QAction* action = menu.addAction(QString(name).replace('&', "&&"), this, [=, this] {
            const ShotBlock block{.name = name.toStdString(), .shot = referenceTo(m_document.path(), path)};
            m_document.apply(tr("Add %1").arg(name), editOf(insertShotBlock(shot(), m_preview.time(), block, length,
                                                                            ripples(), m_preview.scenes())));
        });
        action->setEnabled(path != m_document.path());
    }
}

void KeyActions::listMarkers(QMenu& menu) {
    menu.clear();
    const Picks picks = m_document.picks();
    const auto offer = [&](const QString& label, const std::string& name) {
        QAction* action = menu.addAction(label, this, [this, name] {
            m_document.apply(tr("Pin To A Marker"), editOf(pinPicks(shot(), m_document.picks(), name)));
        });
        action->setCheckable(true);
        action->setChecked(std::ranges::all_of(tracks, [&](Track track) {
            return track == Track::Markers || std::ranges::all_of(picks.on(track), [&](std::size_t row) {
                       return pinOf(shot(), track, row) == name;
                   });
        }));
    };
    offer(tr("None"), "");
    for (const ShotMarker& marker : shot().markers) {
        offer(QString::fromStdString(marker.name).replace('&', "&&"), marker.name);
    }
}

void KeyActions::insertOrRemoveTime() {
    m_preview.setPlaying(false);
    const double time = m_preview.time();
    const std::optional<NumberAnswer> answer =
        askForNumber(this, {tr("Insert Or Remove Time"),
                            tr("Every key, marker and effect after frame %1 moves by this much. Removing time deletes "
                               "what starts within it.")
                                .arg(frameAt(shot(), time)),
                            Unit::Seconds,
                            {0.001, longestDuration},
                            0.2,
                            {tr("Insert"), tr("Remove")}});
    if (answer) {
        const bool inserts = answer->button == 0;
        const double seconds =
            snaps() ? std::max(snappedToFrame(shot(), answer->value), 1 / shot().frameRate) : answer->value;
        m_document.apply(inserts ? tr("Insert Time") : tr("Remove Time"),
                         editOf((inserts ? insertTime : removeTime)(shot(), time, seconds)));
    }
}

void KeyActions::scaleSelection() {
    const std::optional<NumberAnswer> answer =
        askForNumber(this, {tr("Scale The Selection"),
                            tr("The selection takes this many times as long, from its start."),
                            Unit::Times,
                            {0.01, 100},
                            1,
                            {tr("Scale")}});
    if (answer) {
        const Picks picks = m_document.picks();
        m_document.apply(tr("Scale Keys"),
                         editOf(scalePicks(shot(), picks, extentOf(shot(), picks).from, answer->value, snaps())));
    }
}

void KeyActions::refresh() {
    const Shot* open = m_document.assetAs<Shot>();
    const Picks picks = m_document.picks();
    const auto turnsFar = [open](std::size_t key) { return isReachedLongWay(*open, key); };
    const std::array isMet{open != nullptr,
                           picks.count() > 0,
                           !picks.keys.empty(),
                           picks.count() > picks.markers.size(),
                           open && canScale(*open, picks),
                           std::ranges::any_of(picks.keys, turnsFar)};
    setHidden(!open);
    for (const Command& entry : m_commands) {
        entry.action->setEnabled(isMet[static_cast<std::size_t>(entry.needs)]);
        if (entry.isTrueOf) {
            entry.action->setChecked(!picks.keys.empty() && std::ranges::all_of(picks.keys, [&](std::size_t key) {
                return entry.isTrueOf(open->keys[key]);
            }));
        }
    }
    m_shortWay->setVisible(isMet.back());
}

const Shot& KeyActions::shot() const {
    return *m_document.assetAs<Shot>();
}

} // namespace twoshot
