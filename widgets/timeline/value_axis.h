#pragma once

#include "core/assets/shot.h"
#include "core/settings/setting.h"

#include <QRectF>

#include <array>

namespace twoshot {

/// Maps the channels' values to the pixels of the curves. Normalised, each channel fills the same height.
class ValueAxis {
public:
    /// Makes the keys and curves of `shown` fill `room`.
    void fit(const Shot& shot, const std::vector<Channel>& shown, bool isNormalised);
    void setRoom(const QRectF& room) { m_room = room; }

    double yOf(Channel channel, double value) const;
    double valueAt(Channel channel, double y) const;
    /// Shows `factor` times as much, keeping what is at `y` there.
    void zoom(double factor, double y);
    void pan(double pixels);

    /// Round values to rule lines at, with their places. Normalised, they count from 0 to 1.
    std::vector<std::pair<double, double>> gridLines() const;

private:
    double fractionAt(double y) const;
    double yOfFraction(double fraction) const;

    QRectF m_room;
    bool m_isNormalised = false;
    /// The values at fractions 0 and 1 of each channel, and the fractions at the bottom and the top of the view.
    std::array<Range, channelCount> m_spans{};
    Range m_shown{0, 1};
};

} // namespace twoshot
