#pragma once

#include "core/settings/setting.h"

namespace twoshot {

enum class UpAxis : std::uint8_t { AsInTheFile, Y, Z };

/// A level or a character that a fight refers to, and how it is stood in the world or on its actor.
struct ModelFile {
    std::string path = {};
    double scale = 1;
    UpAxis up = UpAxis::AsInTheFile;
    Vec3 position{0};
    double yaw = 0;

    bool operator==(const ModelFile&) const = default;
};

constexpr Range anyModelScale{0.0001, 10000};

/// The clips that stand in for a mannequin's own motion.
struct UsualClips {
    std::string idle = {};
    std::string move = {};
    std::string strike = {};
    std::string roll = {};
    std::string stagger = {};
    std::string fall = {};

    bool operator==(const UsualClips&) const = default;
};

/// A clip of an actor's model, on the fight's timeline.
struct PlayedClip {
    double time = 0;
    std::string clip = {};
    double trim = 0;
    std::optional<double> duration = {};
    double playRate = 1;
    bool rootMotion = false;
    double blendTime = 0.15;
    UnknownKeys unknownKeys = {};

    bool operator==(const PlayedClip&) const = default;
};

const Table& tableOf(TableTag<ModelFile>);
const Table& tableOf(TableTag<UsualClips>);
const Table& tableOf(TableTag<PlayedClip>);

} // namespace twoshot
