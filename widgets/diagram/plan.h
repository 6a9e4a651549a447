#pragma once

#include "widgets/document/preview.h"

#include <QWidget>

namespace twoshot {

/// The pair from above: the line, the camera, and how far round it may come.
class Plan : public QWidget {
    Q_OBJECT

public:
    explicit Plan(Preview& preview, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Preview& m_preview;
};

} // namespace twoshot
