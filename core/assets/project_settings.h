#pragma once

#include "core/assets/audit_settings.h"
#include "core/base/issue.h"

namespace twoshot {

enum class ExportTarget : std::uint8_t { Gltf, Fbx, Usd, Chan, Edl, Unreal, Unity, Godot };

/// Their keys are what `--to` takes.
inline constexpr std::array<Option, 8> exportTargetOptions{
    Option{"gltf", uiText("Export", "glTF")},
    Option{"fbx", uiText("Export", "FBX")},
    Option{"usd", uiText("Export", "USD")},
    Option{"chan", uiText("Export", "Nuke .chan")},
    Option{"edl", uiText("Export", "Cut list (EDL)")},
    Option{"unreal", uiText("Export", "Unreal Engine 5")},
    Option{"unity", uiText("Export", "Unity")},
    Option{"godot", uiText("Export", "Godot")},
};

inline Text labelOf(ExportTarget target) {
    return exportTargetOptions[static_cast<std::size_t>(target)].label;
}

/// An engine gets a folder of assets to run. The others get one file, with a baked camera.
inline bool isEngine(ExportTarget target) {
    return target >= ExportTarget::Unreal;
}

constexpr Range validFrameRate{1, 1000};

/// Given in place of a fight or a rig, it asks for the default one.
inline constexpr std::string_view noFile = "none";

/// All that an export is asked for. Its paths are the project's.
struct ExportChoice {
    ExportTarget to = ExportTarget::Unreal;
    std::string destination = {};
    /// If empty, the whole project.
    std::string asset = {};
    /// What shots are baked against, or `noFile` for the default stage. If it is empty, an engine's shots are each
    /// baked in the fight that shows them, and a shot on its own on the default stage.
    std::string fight = {};
    /// If empty, each shot's own frame rate and each fight's own aspect ratio are used.
    std::optional<double> fps = {};
    std::optional<double> aspect = {};
    bool ascii = false;
    bool traces = false;
    /// For Godot: the destination is a whole game, made of the asset, which is a fight.
    bool demo = false;
    /// The editor makes this export again each time that it saves.
    bool onSave = false;
    UnknownKeys unknownKeys = {};

    bool operator==(const ExportChoice&) const = default;
};

/// What `twoshot.project.json` holds. The file also marks the root of a project.
struct ProjectSettings {
    Thresholds thresholds = {};
    std::vector<Waiver> waivers = {};
    /// The last export to each target, oldest first.
    std::vector<ExportChoice> exports = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const ProjectSettings&) const = default;
};

const Table& tableOf(TableTag<ExportChoice>);
const Table& tableOf(TableTag<ProjectSettings>);

struct ParsedProject {
    /// Present unless one of the issues is an error.
    std::optional<ProjectSettings> settings = {};
    Issues issues = {};
    bool hadComments = false;
};

ParsedProject parseProject(std::string_view bytes);
std::string projectText(const ProjectSettings& settings);

} // namespace twoshot
