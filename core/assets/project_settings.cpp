#include "core/assets/project_settings.h"

#include "core/assets/file_header.h"
#include "core/assets/shared_settings.h"
#include "core/base/json_writer.h"
#include "core/settings/checking.h"
#include "core/settings/reading.h"
#include "core/settings/writing.h"

namespace twoshot {
namespace {

constexpr std::array<std::string_view, 1> projectFormat{"twoshot.project"};

bool isForGodot(const ExportChoice& choice) {
    return choice.to == ExportTarget::Godot;
}

constexpr std::array exportChoiceSettings{
    Setting{.key = "to", .field = field<&ExportChoice::to>, .options = exportTargetOptions},
    Setting{.key = "destination", .field = field<&ExportChoice::destination>},
    Setting{.key = "asset", .field = field<&ExportChoice::asset>},
    Setting{.key = "fight", .field = field<&ExportChoice::fight>},
    Setting{.key = "fps", .field = field<&ExportChoice::fps>, .range = validFrameRate},
    Setting{.key = "aspect", .field = field<&ExportChoice::aspect>, .range = validAspect},
    Setting{.key = "ascii", .field = field<&ExportChoice::ascii>},
    Setting{.key = "traces", .field = field<&ExportChoice::traces>},
    Setting{.key = "demo", .field = field<&ExportChoice::demo>, .appliesWhen = bound<isForGodot>},
    Setting{.key = "onSave", .field = field<&ExportChoice::onSave>, .appliesWhen = bound<isForGodot>},
};

bool hasOwnThresholds(const ProjectSettings& settings) {
    return settings.thresholds != Thresholds{};
}

bool hasWaivers(const ProjectSettings& settings) {
    return !settings.waivers.empty();
}

bool hasExported(const ProjectSettings& settings) {
    return !settings.exports.empty();
}

constexpr std::array projectSettings{
    Setting{.key = "thresholds", .field = field<&ProjectSettings::thresholds>, .appliesWhen = bound<hasOwnThresholds>},
    Setting{.key = "waivers",
            .field = field<&ProjectSettings::waivers>,
            .range = validRowCount,
            .appliesWhen = bound<hasWaivers>},
    Setting{.key = "exports",
            .field = field<&ProjectSettings::exports>,
            .range = validRowCount,
            .appliesWhen = bound<hasExported>},
};

} // namespace

const Table& tableOf(TableTag<ExportChoice>) {
    return tableFrom<ExportChoice, exportChoiceSettings>();
}

const Table& tableOf(TableTag<ProjectSettings>) {
    return tableFrom<ProjectSettings, projectSettings>();
}

ParsedProject parseProject(std::string_view bytes) {
    ParsedJson file = parseJson(bytes);
    ParsedProject parsed{.hadComments = file.hadComments};
    ProjectSettings settings;
    if (takeHeader(file, projectFormat, parsed.issues)) {
        readRecord(file.value, recordOf(settings), parsed.issues);
        checkRecord(settings, parsed.issues);
    }
    for (std::size_t i = 0; i < settings.waivers.size(); ++i) {
        if (settings.waivers[i].reason.find_first_not_of(" \t\r\n") == std::string::npos) {
            parsed.issues.push_back(
                errorAt(childPointer("/waivers", i) + "/reason", uiText("Rules", "a waiver must give its reason")));
        }
    }
    if (!firstError(parsed.issues)) {
        parsed.settings = std::move(settings);
    }
    return parsed;
}

std::string projectText(const ProjectSettings& settings) {
    return toFileText(withHeader(projectFormat.front(), writeRecord(settings)));
}

} // namespace twoshot
