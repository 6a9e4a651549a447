#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace twoshot {

class Document;
class Preview;

/// Plays and steps the preview, tells its time, and chooses the fight that it is shown in.
class Transport : public QWidget {
    Q_OBJECT

public:
    Transport(Document& document, Preview& preview, QWidget* parent = nullptr);

    void addActionsTo(QMenu& menu) const;

private:
    QAction* addJump(const char* name, const QString& text, Qt::Key key, const QString& iconName,
                     const std::function<double()>& time);
    void addSpeaker();
    void addShuttle();
    void addRange();
    double selectMarkBeside(bool after);
    void listStages();
    void showTime();

    Document& m_document;
    Preview& m_preview;
    QAction* m_play;
    QAction* m_loop;
    QAction* m_mute = nullptr;
    QAction* m_wayInAndOut;
    QList<QAction*> m_jumps;
    QList<QAction*> m_shuttle;
    QList<QAction*> m_range;
    QLabel* m_time;
    QComboBox* m_stages;
};

} // namespace twoshot
