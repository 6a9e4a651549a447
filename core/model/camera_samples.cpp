#include "core/model/camera_samples.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/model/camera_takes.h"
#include "core/model/posing.h"

namespace twoshot {

namespace {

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

CameraSample sampleAt(const Model& model, const ModelCamera& camera, const ModelClip& clip, const glm::dmat4& placement,
                      double time) {
    const auto matrixOfNode = [&](std::uint32_t node) { return placement * matrixAt(model, {&clip, 1}, time, node); };
    const auto keyed = [&](Animated property) {
        const auto track = std::ranges::find(clip.tracks, property, &ModelTrack::property);
        return track == clip.tracks.end() ? std::nullopt : std::optional(valueAt(*track, time).x);
    };
    const glm::dmat4 matrix = matrixOfNode(camera.node);
    Vec3 forward = matrix * glm::dvec4(camera.forward, 0);
    Vec3 up = matrix * glm::dvec4(camera.up, 0);
    double roll = 0;
    if (const Vec3 line = matrixOfNode(camera.target.value_or(camera.node))[3] - matrix[3]; length(line) > 0) {
        const Vec3 wanted = camera.upTarget ? Vec3(matrixOfNode(*camera.upTarget)[3] - matrix[3]) : Vec3(0, 0, 1);
        // Looking straight along its up, it keeps its own.
        up = length(cross(wanted, line)) > 1e-9 * length(line) ? wanted : up;
        forward = line;
        roll = keyed(Animated::Roll).value_or(camera.roll);
    }
    forward = normalize(forward);
    const Vec3 right = normalize(cross(up, forward));
    Rotation rotation = rotationOf({forward, right, cross(forward, right)});
    rotation.roll += roll;

    const std::optional<double> zoom = keyed(Animated::Lens);
    const double lens = zoom ? 2 * toDegrees(std::atan(std::tan(*zoom / 2) * camera.aspect)) : camera.fieldOfView;
    CameraSample sample{.pose = {matrix[3], rotation, validFieldOfView.clamped(lens)}};
    if (camera.focus) {
        sample.focus =
            std::clamp(keyed(Animated::Focus).value_or(*camera.focus) * length(placement[0]), 1.0, farthestCoordinate);
    }
    return sample;
}

/// A baked file has no way to mark a cut but a leap between two frames, far beyond the motion on either side of it.
void holdBeforeLeaps(std::vector<CameraSample>& samples) {
    constexpr double timesItsNeighbours = 8;
    // In centimetres, degrees of rotation and degrees of lens.
    constexpr Vec3 smallestLeap(30, 8, 5);
    const auto changeAfter = [&](std::size_t i) {
        if (i >= samples.size() - 1) {
            return Vec3(0);
        }
        const Pose& from = samples[i].pose;
        const Pose& to = samples[i + 1].pose;
        const double cosine = dot(axesOf(from.rotation).forward, axesOf(to.rotation).forward);
        return Vec3(distance(from.position, to.position), toDegrees(std::acos(std::clamp(cosine, -1.0, 1.0))),
                    std::abs(from.fieldOfView - to.fieldOfView));
    };
    for (std::size_t i = 0; i + 1 < samples.size() && samples.size() > 3; ++i) {
        const Vec3 around = glm::max(i > 0 ? changeAfter(i - 1) : Vec3(0), changeAfter(i + 1));
        samples[i].holds =
            samples[i].holds || any(greaterThan(changeAfter(i), glm::max(smallestLeap, around * timesItsNeighbours)));
    }
}

/// If there is a cut at that key, the time at which to sample the pose before it.
std::optional<double> timeBeforeCut(const ModelClip& clip, const std::vector<double>& keys, std::size_t key) {
    if (key > 0 && keys[key] - keys[key - 1] < cutGap) {
        return keys[key - 1];
    }
    return stepsAt(clip, keys[key]) ? std::optional(keys[key] - cutGap / 2) : std::nullopt;
}

} // namespace

std::optional<CameraTake> sampleCamera(const Model& model, std::size_t camera, const ModelClip& clip, double scale,
                                       std::optional<double> frameRate) {
    std::vector<double> keys = keyTimesOf(clip);
    CameraTake take{{},
                    frameRate.value_or(model.frameRate.value_or(likelyFrameRate(keys))),
                    keys.empty() || keys.back() - keys.front() < cutGap};
    keys = take.isStill ? std::vector{0.0, 1.0} : keys;
    const double start = keys.front();
    if (keys.back() - start > longestDuration + cutGap) {
        return std::nullopt;
    }
    const glm::dmat4 placement = placementOf(model, {.scale = scale});
    const auto add = [&](double time, double readAt) {
        CameraSample sample = sampleAt(model, model.cameras[camera], clip, placement, readAt);
        sample.time = time;
        if (!take.samples.empty()) {
            sample.pose.rotation = unwrappedNear(sample.pose.rotation, take.samples.back().pose.rotation);
        }
        take.samples.push_back(sample);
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
    holdBeforeLeaps(take.samples);
    return take;
}

bool isAnimated(const Model& model, std::size_t camera) {
    return keyTimesOf(motionOf(model, camera).clip).size() > 1;
}

} // namespace twoshot
