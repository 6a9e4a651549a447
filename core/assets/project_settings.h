#pragma once

#include "core/assets/audit_settings.h"
#include "core/base/issue.h"

namespace twoshot {

enum class ExportTarget : std::uint8_t { Gltf, Fbx, Usd, Chan, Unreal, Unity, Godot };

/// Their keys are what `--to` takes.
inline constexpr std::array<Option, 7> exportTargetOptions{
    Option{"gltf", uiText("Export", "glTF")},
    Option{"fbx", uiText("Export", "FBX")},
    Option{"usd", uiText("Export", "USD")},
    Option{"chan", uiText("Export", "Nuke .chan")},
    Option{"unreal", uiText("Export", "Unreal Engine 5")},
    Option{"unity", uiText("Export", "Unity")},
    Option{"godot", uiText("Export", "Godot")},
};

inline Text labelOf(ExportTarget target) {
    return exportTargetOptions[static_cast<std::size_t>(target)].label;
}

/// An engine gets a folder of assets to run. The others get one file, with a baked camera.
inline bool isAnEngine(ExportTarget target) {
    return target >= ExportTarget::Unreal;
}

constexpr Range anyFrameRate{1, 1000};

/// All that an export is asked for. Its paths are the project's.
struct ExportChoice {
    ExportTarget to = ExportTarget::Unreal;
    std::string destination = {};
    /// With none, the whole project.
    std::string asset = {};
    /// What a shot is baked against. With none, the default stage.
    std::string fight = {};
    double fps = 30;
    double aspect = 16.0 / 9.0;
    bool ascii = false;
    bool traces = false;
    UnknownKeys unknownKeys = {};

    bool operator==(const ExportChoice&) const = default;
};

/// What `twoshot.project.json` holds. The file also marks the root of a project.
struct ProjectSettings {
    Thresholds thresholds = {};
    std::vector<Waiver> waivers = {};
    /// The last for each target, with the latest last.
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
