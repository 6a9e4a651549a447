#pragma once

#include <QObject>

namespace twoshot {

/// The editor's shortcuts are single keys that work all over the window. This keeps them from the keys that the
/// focused control needs: Enter in a field, Space on a button, and any that it has claimed.
class KeyRouting : public QObject {
public:
    explicit KeyRouting(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace twoshot
