#pragma once

#include "core/model/model.h"
#include "io/import/reader/fbx/channel.h"

#include <functional>

namespace twoshot {

/// Turns a take's channels into tracks, by sampling them on every frame, at every key and on both sides of every step.
class FbxBaker {
public:
    /// With `keepsSlopes` the tracks are cubic, and so right between frames too, at three times the size.
    FbxBaker(double frameRate, bool keepsSlopes, std::size_t mostSamples)
        : m_frameRate(frameRate), m_keepsSlopes(keepsSlopes), m_samplesLeft(mostSamples) {}

    /// One track's value is in each place of a sample.
    using Sample = std::array<glm::dvec4, 3>;

    /// Fills in `tracks`, and adds them to `clip` if any of the channels is keyed. Throws a `Refusal` when the file has
    /// asked for too many samples.
    void bake(ModelClip& clip, std::vector<ModelTrack> tracks, std::span<const FbxChannel* const> channels,
              const std::function<Sample(double time)>& sampleAt);

private:
    std::vector<double> sampleTimes(const ModelClip& clip, std::span<const FbxCurve* const> curves);

    double m_frameRate;
    bool m_keepsSlopes;
    std::size_t m_samplesLeft;
};

} // namespace twoshot
