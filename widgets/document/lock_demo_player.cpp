#include "widgets/document/lock_demo_player.h"

#include "widgets/document/playhead.h"

namespace twoshot {

LockDemoPlayer::LockDemoPlayer(QObject* parent) : QObject(parent) {
    tickEveryStep(m_ticker);
    connect(&m_ticker, &QTimer::timeout, this, &LockDemoPlayer::tick);
}

void LockDemoPlayer::play(const PosedPair& pair, LockMove move) {
    m_move = move;
    m_time = m_start;
    recast(pair);
    m_clock.start();
    m_ticker.start();
    Q_EMIT changed();
}

void LockDemoPlayer::recast(const PosedPair& pair) {
    auto [fight, start] = lockDemoOf(pair, m_move);
    m_take = std::make_unique<Take>(Staging{std::make_shared<Fight>(std::move(fight)),
                                            {std::make_shared<Rig>(pair.viewer.rig)},
                                            pair.viewer.preset},
                                    previewFrameRate, pair.viewer.aspect);
    m_time += start - std::exchange(m_start, start);
}

void LockDemoPlayer::stop() {
    m_ticker.stop();
    m_take.reset();
}

void LockDemoPlayer::tick() {
    m_time = m_take->timeOf(m_take->stepAt(m_start + static_cast<double>(m_clock.nsecsElapsed()) * 1e-9));
    if (m_time >= m_take->duration()) {
        stop();
    }
    Q_EMIT changed();
}

} // namespace twoshot
