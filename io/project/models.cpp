#include "io/project/models.h"

#include "core/fight/preview/staging_edits.h"

namespace twoshot {

FindModel readingModels() {
    return [models = std::make_shared<std::map<QString, ReadModel>>()](const QString& file) {
        return models->contains(file) ? &models->at(file) : &((*models)[file] = readModel(file));
    };
}

void addModels(Staging& staging, const Project& project, const QString& fight, const FindModel& find) {
    addModels(staging, [&](const std::string& reference) {
        const ReadModel* read = find(modelFileOf(project, fight, reference));
        return read ? read->model : nullptr;
    });
}

StageModels modelsOf(const Project& project, const QString& path, const Asset& asset, const FindModel& find) {
    StageModels models;
    for (const auto& [pointer, reference] : modelReferencesOf(asset)) {
        if (const ReadModel* read = find(modelFileOf(project, path, reference)); read && read->model) {
            models[reference] = read->model;
        }
    }
    return models;
}

} // namespace twoshot
