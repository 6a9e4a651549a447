#pragma once

#include <QObject>

namespace twoshot {

/// The editor's shortcuts are single keys that work all over the window. This filter lets the focused control keep the
/// keys that it needs: Enter in a field, Space on a button, and any that it has reserved.
class KeyRouting : public QObject {
public:
    explicit KeyRouting(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace twoshot
