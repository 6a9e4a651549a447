#include "core/model/camera_samples.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/model/posing.h"

namespace twoshot {

namespace {

/// Keys that are closer than this are the two sides of a cut.
constexpr double cutGap = 2e-3;

/// The tracks that move or zoom a camera, from the first clip that has each. Blender gives every object its own clip.
ModelClip tracksOf(const Model& model, std::size_t camera) {
    std::vector<bool> carriesIt(model.nodes.size());
    for (std::optional<std::uint32_t> node = model.cameras[camera].node; node; node = model.nodes[*node].parent) {
        carriesIt[*node] = true;
    }
    ModelClip own;
    for (const ModelClip& clip : model.clips) {
        for (const ModelTrack& track : clip.tracks) {
            const bool isTaken = std::ranges::any_of(own.tracks, [&](const ModelTrack& other) {
                return other.node == track.node && other.property == track.property;
            });
            if (!isTaken && (track.property == Animated::Lens ? track.node == camera : carriesIt[track.node])) {
                own.tracks.push_back(track);
            }
        }
    }
    return own;
}

std::vector<double> keyTimesOf(const ModelClip& clip) {
    std::vector<double> times;
    for (const ModelTrack& track : clip.tracks) {
        if (track.times.size() > 1) {
            times.insert(times.end(), track.times.begin(), track.times.end());
        }
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

double offFrame(double time, double rate) {
    return std::abs(time - std::round(time * rate) / rate);
}

double likelyFrameRate(const std::vector<double>& times) {
    constexpr std::array rates{30.0, 24.0, 25.0, 50.0, 60.0, 120.0};
    return std::ranges::min(rates, {}, [&](double rate) {
        return std::ranges::count_if(times,
                                     [&](double time) { return offFrame(time - times.front(), rate) > cutGap / 4; });
    });
}

bool stepsAt(const ModelClip& clip, double time) {
    return std::ranges::any_of(clip.tracks, [time](const ModelTrack& track) {
        return track.stepping == Stepping::Step && valueAt(track, time) != valueAt(track, time - cutGap / 2);
    });
}

/// Every rotation has two sets of Euler angles. This picks the one that is continuous with `last`.
Rotation unwrappedNear(const Rotation& rotation, const Rotation& last) {
    const auto wound = [&](double pitch, double yaw, double roll) {
        return Rotation{unwrapNear(pitch, last.pitch), unwrapNear(yaw, last.yaw), unwrapNear(roll, last.roll)};
    };
    return std::ranges::min({wound(rotation.pitch, rotation.yaw, rotation.roll),
                             wound(180 - rotation.pitch, rotation.yaw + 180, rotation.roll + 180)},
                            {}, [&](const Rotation& one) {
                                return std::abs(one.pitch - last.pitch) + std::abs(one.yaw - last.yaw) +
                                       std::abs(one.roll - last.roll);
                            });
}

Pose poseAt(const Model& model, const ModelCamera& camera, const ModelClip& clip, const glm::dmat4& placement,
            double time) {
    const glm::dmat4 matrix = placement * matrixAt(model, {&clip, 1}, time, camera.node);
    const Vec3 forward = normalize(Vec3(matrix * glm::dvec4(camera.forward, 0)));
    const Vec3 right = normalize(cross(Vec3(matrix * glm::dvec4(camera.up, 0)), forward));
    const auto zoom = std::ranges::find(clip.tracks, Animated::Lens, &ModelTrack::property);
    const double lens = zoom == clip.tracks.end()
                            ? camera.fieldOfView
                            : 2 * toDegrees(std::atan(std::tan(valueAt(*zoom, time).x / 2) * camera.aspect));
    return {matrix[3], rotationOf({forward, right, cross(forward, right)}), validFieldOfView.clamped(lens)};
}

/// If there is a cut at that key, the time at which to sample the pose before it.
std::optional<double> timeBeforeCut(const ModelClip& clip, const std::vector<double>& keys, std::size_t key) {
    if (key > 0 && keys[key] - keys[key - 1] < cutGap) {
        return keys[key - 1];
    }
    return stepsAt(clip, keys[key]) ? std::optional(keys[key] - cutGap / 2) : std::nullopt;
}

} // namespace

std::optional<CameraTake> sampleCamera(const Model& model, std::size_t camera, double scale,
                                       std::optional<double> frameRate) {
    const ModelClip clip = tracksOf(model, camera);
    std::vector<double> keys = keyTimesOf(clip);
    CameraTake take{{}, frameRate.value_or(likelyFrameRate(keys)), keys.empty() || keys.back() - keys.front() < cutGap};
    keys = take.isStill ? std::vector{0.0, 1.0} : keys;
    const double start = keys.front();
    if (keys.back() - start > longestDuration + cutGap) {
        return std::nullopt;
    }
    const glm::dmat4 placement = placementOf(model, {.scale = scale});
    const auto add = [&](double time, double readAt) {
        Pose pose = poseAt(model, model.cameras[camera], clip, placement, readAt);
        pose.rotation =
            take.samples.empty() ? pose.rotation : unwrappedNear(pose.rotation, take.samples.back().pose.rotation);
        take.samples.push_back({time, pose});
    };
    long frame = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const double own = keys[i] - start;
        for (; static_cast<double>(frame) / take.frameRate < own - cutGap; ++frame) {
            add(static_cast<double>(frame) / take.frameRate, start + static_cast<double>(frame) / take.frameRate);
        }
        const bool isOnFrame = offFrame(own, take.frameRate) <= cutGap;
        const double time = isOnFrame ? std::round(own * take.frameRate) / take.frameRate : roundTo(own, 4);
        if (i + 1 < keys.size() && keys[i + 1] - keys[i] < cutGap) {
            continue;
        }
        frame += static_cast<long>(isOnFrame && std::lround(time * take.frameRate) == frame);
        if (!take.samples.empty() && time - take.samples.back().time < cutGap) {
            continue;
        }
        if (const std::optional<double> before = timeBeforeCut(clip, keys, i); before && !take.samples.empty()) {
            add(time - cutGap / 2, *before);
            take.samples.back().holds = true;
        }
        add(take.samples.empty() ? 0 : time, keys[i]);
    }
    if (take.samples.size() < 2) {
        add(1, keys.back());
    }
    return take;
}

bool isAnimated(const Model& model, std::size_t camera) {
    return keyTimesOf(tracksOf(model, camera)).size() > 1;
}

} // namespace twoshot
