#pragma once

#include "core/editing/shot/shot_edit.h"

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace twoshot {

class Document;
class Preview;

/// The commands on a shot's keys and tracks, with a bar of buttons for the usual ones. It shows only while a shot is
/// open.
class KeyActions : public QWidget {
    Q_OBJECT

public:
    KeyActions(Document& document, Preview& preview, QWidget* parent = nullptr);

    void addActionsTo(QMenu& menu) const;
    /// A key takes the shot's own pose at that time.
    void add(Track track, double time);

    bool snaps() const;
    /// Whether a move takes everything after it along.
    bool ripples() const;

private:
    /// What must be selected for a command to work.
    enum class Needs : std::uint8_t { Nothing, Anything, Keys, APinnable, AStretch, ALongTurn };
    using Change = std::function<ShotEdit(const Shot&, const Picks&)>;
    using KeyTest = std::function<bool(const ShotKey&)>;
    struct Command {
        QAction* action;
        Needs needs;
        /// It is ticked while all of the selected keys pass this.
        KeyTest isTrueOf = {};
    };

    QAction* command(QMenu& menu, QAction* action, Needs needs, const std::function<void()>& act);
    QAction* editCommand(QMenu& menu, QAction* action, Needs needs, const Change& change, KeyTest isTrueOf = {});
    void addAdding(QBoxLayout& bar);
    void addCutting(QBoxLayout& bar);
    void addPacing(QMenu& menu);
    void listShots(QMenu& menu);
    void chooseSound(double time);
    void addKinds(QBoxLayout& bar);
    void addTangents(QBoxLayout& bar);
    void addTiming(QBoxLayout& bar);
    void addClipboard();
    void listMarkers(QMenu& menu);
    void insertOrRemoveTime();
    void scaleSelection();
    void refresh();

    const Shot& shot() const;

    Document& m_document;
    Preview& m_preview;
    QMenu* m_menu;
    std::vector<Command> m_commands;
    QAction* m_snaps = nullptr;
    QAction* m_ripples = nullptr;
    QWidget* m_shortWay = nullptr;
};

} // namespace twoshot
