#pragma once

#include "widgets/document/document.h"

#include <QWidget>

namespace twoshot {

/// How the open preset turns to look at someone well off to one side, and how it glides to a new target.
class TurnPicture : public QWidget {
    Q_OBJECT

public:
    explicit TurnPicture(Document& document, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Document& m_document;
};

} // namespace twoshot
