#pragma once

#include "core/editing/shot_preview.h"
#include "core/fight/take.h"

#include <QElapsedTimer>
#include <QTimer>

namespace twoshot {

/// Plays one move of a lock on a posed pair, once, apart from the playhead.
class Rehearser : public QObject {
    Q_OBJECT

public:
    explicit Rehearser(QObject* parent = nullptr);

    void play(const PosedPair& pair, Rehearsed move);
    /// These two are silent. The first carries on from the same moment, after an edit.
    void recast(const PosedPair& pair);
    void stop();

    /// Null while nothing is playing.
    Take* take() const { return m_take.get(); }
    double time() const { return m_time; }

Q_SIGNALS:
    void changed();

private:
    void tick();

    std::unique_ptr<Take> m_take;
    Rehearsed m_move = Rehearsed::Lock;
    double m_start = 0;
    double m_time = 0;
    QTimer m_ticker;
    QElapsedTimer m_clock;
};

} // namespace twoshot
