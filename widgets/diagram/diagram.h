#pragma once

#include <QWidget>

namespace twoshot {

class Document;
class Preview;

/// The open preset at a glance: the picture with its rings, the plan beside it, and the gap strip beneath.
/// It shows itself only while a preset is open.
class Diagram : public QWidget {
    Q_OBJECT

public:
    Diagram(Document& document, Preview& preview, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* m_picture;
};

} // namespace twoshot
