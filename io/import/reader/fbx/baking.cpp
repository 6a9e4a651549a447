#include "io/import/reader/fbx/baking.h"

#include "core/assets/shared_settings.h"
#include "core/model/camera_samples.h"
#include "io/import/reader/refusal.h"

#include <algorithm>

namespace twoshot {
namespace {

/// Samples are kept this far apart, but for the two sides of a step.
constexpr double sampleGap = 2 * cutGap;

void sortAndThin(std::vector<double>& times) {
    std::ranges::sort(times);
    times.erase(
        std::unique(times.begin(), times.end(), [](double kept, double next) { return next - kept < sampleGap; }),
        times.end());
}

/// Adds those of `more` that are clear of the times already there.
void addWhereClear(std::vector<double>& times, std::vector<double> more) {
    std::erase_if(more, [&](double time) {
        const auto next = std::ranges::upper_bound(times, time - sampleGap);
        return next != times.end() && *next < time + sampleGap;
    });
    sortAndThin(more);
    const auto added = times.insert(times.end(), more.begin(), more.end());
    std::inplace_merge(times.begin(), added, times.end());
}

/// A quaternion and its negative are one rotation, and only the nearer can be interpolated.
glm::dvec4 nearerTo(const glm::dvec4& other, const glm::dvec4& value, const ModelTrack& track) {
    return track.property == Animated::Rotation && dot(value, other) < 0 ? -value : value;
}

/// A track that never changes needs only one key.
void collapseIfStill(ModelTrack& track) {
    const bool isCubic = track.stepping == Stepping::Cubic;
    const glm::dvec4 first = track.values[isCubic ? 1 : 0];
    for (std::size_t i = isCubic ? 1 : 0; i < track.values.size(); i += isCubic ? 3 : 1) {
        if (distance(track.values[i], first) > 1e-6) {
            return;
        }
    }
    track = {track.node, track.property, Stepping::Linear, {track.times.front()}, {first}};
}

} // namespace

std::vector<double> FbxBaker::sampleTimes(const ModelClip& clip, std::span<const FbxCurve* const> curves) {
    const auto [start, stop] = clip.times;
    if (curves.empty()) {
        return {start};
    }
    std::vector<double> steps;
    std::vector<double> keys;
    for (const FbxCurve* curve : curves) {
        const FbxCurve::Key* before = nullptr;
        for (const FbxCurve::Key& key : curve->keys()) {
            const bool isStep = before && (before->segment == FbxCurve::Segment::Step || before->time == key.time) &&
                                before->value != key.value;
            if (key.time >= start + sampleGap && key.time <= stop) {
                (isStep ? steps : keys).push_back(key.time);
            }
            before = &key;
        }
    }
    const double frameCount = std::ceil((stop - start) * m_frameRate);
    const double cost = frameCount + static_cast<double>(steps.size());
    if (const bool fits = stop - start <= longestDuration + 1 && cost <= static_cast<double>(m_samplesLeft); !fits) {
        refuse(ModelLoss::TooMuchMotion, clip.name);
    }
    m_samplesLeft -= static_cast<std::size_t>(cost);
    std::vector<double> frames{stop};
    for (int frame = 0; frame < frameCount; ++frame) {
        frames.push_back(start + frame / m_frameRate);
    }

    sortAndThin(steps);
    std::vector<double> times;
    for (const double step : steps) {
        times.insert(times.end(), {step - cutGap / 20, step});
    }
    addWhereClear(times, std::move(frames));
    addWhereClear(times, std::move(keys));
    return times;
}

void FbxBaker::bake(ModelClip& clip, std::vector<ModelTrack> tracks, std::span<const FbxChannel* const> channels,
                    const std::function<Sample(double time)>& sampleAt) {
    if (std::ranges::none_of(channels, &FbxChannel::isKeyed)) {
        return;
    }
    std::vector<const FbxCurve*> curves;
    for (const FbxChannel* channel : channels) {
        std::ranges::copy(channel->varyingCurves(), std::back_inserter(curves));
    }
    const std::vector<double> times = sampleTimes(clip, curves);
    Sample last{};
    for (const double time : times) {
        constexpr double instant = 1e-6;
        const Sample sample = sampleAt(time);
        const Sample before = m_keepsSlopes ? sampleAt(time - instant) : sample;
        const Sample after = m_keepsSlopes ? sampleAt(time + instant) : sample;
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            ModelTrack& track = tracks[i];
            const glm::dvec4 value = last[i] = nearerTo(last[i], sample[i], track);
            if (m_keepsSlopes) {
                track.values.insert(track.values.end(), {(value - nearerTo(value, before[i], track)) / instant, value,
                                                         (nearerTo(value, after[i], track) - value) / instant});
            } else {
                track.values.push_back(value);
            }
        }
    }
    for (ModelTrack& track : tracks) {
        track.stepping = m_keepsSlopes ? Stepping::Cubic : Stepping::Linear;
        track.times = times;
        collapseIfStill(track);
        clip.tracks.push_back(std::move(track));
    }
}

} // namespace twoshot
