#include "widgets/timeline/channel_list.h"

#include "core/assets/shot/channels.h"
#include "io/project/problem.h"
#include "widgets/controls/labels.h"
#include "widgets/look/icons.h"

namespace twoshot {

QColor colourOf(Channel channel) {
    // Channels that share a colour are never in one key, or are far apart in the list.
    constexpr std::array<std::size_t, channelCount> order{0, 1, 2, 0, 1, 2, 1, 2, 3, 4, 5, 8,
                                                          3, 4, 3, 4, 0, 1, 2, 5, 6, 6, 7, 8};
    return theme::curves[order[static_cast<std::size_t>(channel)]];
}

ChannelList::ChannelList(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Channels"));
    setToolTip(tooltipOf(
        tr("Click a channel to see it alone, and Ctrl-click to add or drop one. With none selected, all are shown.")));
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setFont(theme::smallFont());
    setIconSize({10, 10});
    for (const Channel channel : channels) {
        auto* row = new QListWidgetItem(translated(labelOf(channel)), this);
        row->setIcon(icon("smooth", colourOf(channel)));
        row->setSizeHint({0, 4 * theme::grid});
    }
}

bool ChannelList::listThoseOf(const Shot& shot) {
    bool isAnother = false;
    for (const Channel channel : channels) {
        QListWidgetItem* row = item(static_cast<int>(channel));
        const auto first =
            std::ranges::find_if(shot.keys, [channel](const ShotKey& key) { return valueOf(key, channel); });
        const auto differs = [&](const ShotKey& key) {
            return valueOf(key, channel) && *valueOf(key, channel) != *valueOf(*first, channel);
        };
        // An anchor's offset seldom moves, and would crowd the rest out.
        const bool isOfAnchor = (channel >= Channel::AnchorX && channel <= Channel::Growth) ||
                                (channel >= Channel::AimX && channel <= Channel::AimZ);
        const bool isUnused = first == shot.keys.end() || (isOfAnchor && std::ranges::none_of(shot.keys, differs));
        isAnother = isAnother || row->isHidden() != isUnused;
        row->setHidden(isUnused);
    }
    return isAnother;
}

std::vector<Channel> ChannelList::shown() const {
    std::vector<Channel> listed;
    std::vector<Channel> selected;
    for (const Channel channel : channels) {
        if (const QListWidgetItem* row = item(static_cast<int>(channel)); !row->isHidden()) {
            (row->isSelected() ? selected : listed).push_back(channel);
        }
    }
    return selected.empty() ? listed : selected;
}

} // namespace twoshot
