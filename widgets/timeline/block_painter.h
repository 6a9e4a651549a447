#pragma once

#include "widgets/document/preview.h"
#include "widgets/timeline/track_painter.h"

namespace twoshot {

/// Small pictures of a shot's blocks, by their names. Each is drawn when it is first shown.
using Thumbnails = std::map<std::pair<std::string, std::string>, QImage>;

/// Paints the lanes of a shot's blocks and its sounds.
class BlockPainter {
public:
    BlockPainter(QPainter& painter, const Lanes& lanes, const TimeAxis& axis, const Shot& shot, const Picks& picks)
        : m_painter(painter), m_lanes(lanes), m_axis(axis), m_tracks(painter, lanes, axis), m_shot(shot),
          m_picks(picks) {}

    void blocks(Take& take, Thumbnails& thumbnails) const;
    void sounds(const Soundtrack& soundtrack) const;

private:
    void block(std::size_t index, Take& take, Thumbnails& thumbnails) const;
    void waveform(const PlacedSound& placed, const QRectF& place) const;
    /// The part of a rectangle that is in view.
    QRectF visible(const QRectF& place) const {
        return place.intersected(m_lanes[Lane::Camera].adjusted(0, -1e4, 0, 1e4));
    }

    QPainter& m_painter;
    const Lanes& m_lanes;
    const TimeAxis& m_axis;
    TrackPainter m_tracks;
    const Shot& m_shot;
    const Picks& m_picks;
};

} // namespace twoshot
