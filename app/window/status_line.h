#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace twoshot {

class Document;

/// Says what to try next, and for a while what has just been done or refused.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document& document, QWidget* parent = nullptr);

private:
    void addModelProgress();
    void say(const QString& words);
    void refuse(const QString& reason);
    void showWords(const QString& words, const QColor& colour);
    void advise();

    Document& m_document;
    QLabel* m_words;
    QTimer m_expiry;
};

} // namespace twoshot
