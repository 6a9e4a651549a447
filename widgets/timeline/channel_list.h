#pragma once

#include "core/assets/shot.h"

#include <QListWidget>

namespace twoshot {

QColor colourOf(Channel channel);

/// The channels that a shot's keys have, as the legend of its curves. Those that are selected are shown alone.
class ChannelList : public QListWidget {
    Q_OBJECT

public:
    explicit ChannelList(QWidget* parent = nullptr);

    /// Returns whether the list is now another.
    bool listThoseOf(const Shot& shot);
    /// The selected ones, or with none, all.
    std::vector<Channel> shown() const;
};

} // namespace twoshot
