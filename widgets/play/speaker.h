#pragma once

#include <QTimer>

#include <cstdint>

namespace twoshot {

class Preview;

/// Plays the preview's soundtrack as the playhead runs, and a moment of it wherever the playhead is put.
/// The sound device is open only while there is something to hear.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(const Preview& preview, QObject* parent = nullptr);
    ~Speaker() override;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void setMuted(bool isMuted);

Q_SIGNALS:
    /// Sent once, the first time that a sound cannot be played.
    void foundNoDevice(const QString& words);

private:
    void follow();
    bool open();
    void close();
    void restartAt(double time);
    void queue(double speed, double seconds);
    double queuedSeconds() const;

    const Preview& m_preview;
    /// SDL's id, or 0.
    std::uint32_t m_device = 0;
    bool m_isMuted = false;
    bool m_hasNoDevice = false;
    double m_lastTime = 0;
    double m_lastSpeed = 0;
    /// The time of the soundtrack that the queue reaches to.
    double m_queuedTo = 0;
    QTimer m_idle;
};

} // namespace twoshot
