#pragma once

#include "core/base/issue.h"

#include <QDateTime>
#include <QString>

#include <array>
#include <map>
#include <memory>
#include <span>

namespace twoshot {

/// Left and right, at one instant.
using StereoSample = std::array<std::int16_t, 2>;

struct Sound {
    static constexpr std::size_t samplesInPeak = 128;

    double sampleRate = 1;
    std::vector<StereoSample> samples = {};
    /// The loudest of each run of `samplesInPeak`, from 0 to 1.
    std::vector<float> peaks = {};

    double duration() const { return static_cast<double>(samples.size()) / sampleRate; }
    /// The loudest that it gets between two times.
    double peakWithin(double from, double to) const;
};

bool isSoundFile(const QString& file);
/// Why a file cannot be played. It reads only the header.
std::optional<Issue> faultOfSoundFile(const QString& file);

/// Decodes each file when it is first asked for, and again when it has changed.
class SoundFiles {
public:
    /// Null if it cannot be played.
    std::shared_ptr<const Sound> find(const QString& file);
    void clear() { m_files.clear(); }

private:
    std::map<QString, std::pair<QDateTime, std::shared_ptr<const Sound>>> m_files;
};

} // namespace twoshot
