#pragma once

#include "core/settings/setting.h"

namespace twoshot {

enum class UpAxis : std::uint8_t { AsInFile, Y, Z };

/// A reference to a level or character model, with its scale and placement.
struct ModelFile {
    std::string path = {};
    double scale = 1;
    UpAxis up = UpAxis::AsInFile;
    Vec3 position{0};
    double yaw = 0;

    bool operator==(const ModelFile&) const = default;
};

constexpr Range validModelScale{0.0001, 10000};

/// Says what some parts of a level are for, in place of what their names suggest.
struct PartRule {
    std::string name = {};
    bool isDrawn = true;
    bool isSolid = true;
    UnknownKeys unknownKeys = {};

    bool operator==(const PartRule&) const = default;
};

constexpr Range validPartCount{0, 100000};

/// The clips that stand in for a mannequin's own motion.
struct DefaultClips {
    std::string idle = {};
    std::string move = {};
    std::string strike = {};
    std::string roll = {};
    std::string stagger = {};
    std::string fall = {};
    /// Where one of these is empty, `move` or `roll` serves.
    std::string moveBack = {};
    std::string moveLeft = {};
    std::string moveRight = {};
    std::string rollBack = {};
    std::string rollLeft = {};
    std::string rollRight = {};

    bool operator==(const DefaultClips&) const = default;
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
    bool holdsLastPose = false;
    UnknownKeys unknownKeys = {};

    bool operator==(const PlayedClip&) const = default;
};

const Table& tableOf(TableTag<ModelFile>);
const Table& tableOf(TableTag<PartRule>);
const Table& tableOf(TableTag<DefaultClips>);
const Table& tableOf(TableTag<PlayedClip>);

} // namespace twoshot
