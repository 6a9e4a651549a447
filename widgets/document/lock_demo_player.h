#pragma once

#include "core/editing/preset/posed_pair.h"
#include "core/fight/preview/take.h"

#include <QElapsedTimer>
#include <QTimer>

namespace twoshot {

/// Plays one move of a lock on a posed pair, once, apart from the playhead.
class LockDemoPlayer : public QObject {
    Q_OBJECT

public:
    explicit LockDemoPlayer(QObject* parent = nullptr);

    void play(const PosedPair& pair, LockMove move);
    /// These two emit no signal. `recast` continues from the same moment after an edit.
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
    LockMove m_move = LockMove::Lock;
    double m_start = 0;
    double m_time = 0;
    QTimer m_ticker;
    QElapsedTimer m_clock;
};

} // namespace twoshot
