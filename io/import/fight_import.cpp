#include "io/import/fight_import.h"

#include "core/editing/fight/casting.h"
#include "core/editing/fight/clip_names.h"
#include "core/editing/settings/setting_edits.h"
#include "core/fight/figures/appearance.h"

#include <QFileInfo>

namespace twoshot {
namespace {

/// Mixamo calls every clip the same, so a model's only clip may be known by the name of its file.
void nameLoneClipAfterFile(Character& character, const StageModel& model, double trim) {
    if (model.model.clips.size() == 1 && model.model.hasMesh() && character.usualClips == DefaultClips{}) {
        Character named = character;
        named.usualClips = withGuessedClips({}, addClipFile(named, {character.model.path, trim}, model));
        character = named.usualClips == DefaultClips{} ? character : named;
    }
}

/// A character that is exported at rest may still have a clip of a frame or two.
bool isWorthPlaying(const ModelClip& clip) {
    return clip.times.to - clip.times.from > 0.2;
}

} // namespace

FightImport::FightImport(const Project& project, Library library, QString path, Fight fight, FindModel find)
    : m_project(project), m_library(std::move(library)), m_path(std::move(path)), m_fight(std::move(fight)),
      m_find(std::move(find)) {}

void FightImport::setLevel(const ImportedFile& level, ModelFile placement, bool keepsWalls) {
    if (!keepsWalls) {
        m_fight.walls.clear();
    }
    placement.path = modelReferenceTo(m_project, m_path, level.file);
    if (placement.path != m_fight.level.path) {
        m_fight.levelParts.clear();
    }
    twoshot::setLevel(m_fight, level.model, placement);
    storeFight();
}

QString FightImport::cast(std::size_t actor, const ImportedFile& body, ModelFile placement, double trim) {
    const std::vector<QString> known = pathsOf(m_library, AssetKind::Character);
    const auto same = std::ranges::find_if(known, [&](const QString& path) {
        const ModelFile& own = assetAt<Character>(m_library, path)->model;
        return QFileInfo(modelFileOf(m_project, path, own.path)) == QFileInfo(body.file) &&
               std::tie(own.scale, own.up, own.yaw) == std::tie(placement.scale, placement.up, placement.yaw);
    });
    const QString name = QFileInfo(body.file).completeBaseName();
    QString path = same == known.end() ? newCharacterPath(name) : *same;
    if (same == known.end()) {
        placement.path = modelReferenceTo(m_project, path, body.file);
        Character made = twoshot::characterOf(*body.model, placement);
        made.name = name.toStdString();
        nameLoneClipAfterFile(made, *body.model, trim);
        m_library[path] = std::make_shared<Asset>(std::move(made));
    }
    const Character& character = *assetAt<Character>(m_library, path);
    const Model& model = body.model->model;
    FightActor& played = actorAt(actor);
    if (const std::string reference = referenceTo(m_path, path); played.character != reference) {
        played.frameBone.clear();
        played.clips.clear();
        twoshot::cast(played, character, reference);
    }
    if (character.usualClips == DefaultClips{} && played.clips.empty() && !model.clips.empty() &&
        isWorthPlaying(model.clips.front())) {
        played.clips = {{.clip = model.clips.front().name, .trim = trim, .rootMotion = !model.hasMesh()}};
    }
    storeFight();
    return path;
}

QString FightImport::characterOf(std::size_t actor) {
    FightActor& played = actorAt(actor);
    if (QString path = resolveReference(m_path, played.character); assetAt<Character>(m_library, path)) {
        return path;
    }
    Character character = twoshot::characterOf(played);
    const QString name = hasModel(played) ? QFileInfo(QString::fromStdString(played.model.path)).completeBaseName()
                                          : QString::fromStdString(played.id);
    character.name = name.toStdString();
    QString path = newCharacterPath(name);
    twoshot::cast(played, character, referenceTo(m_path, path));
    m_library[path] = std::make_shared<Asset>(seenFrom(path, std::move(character), m_path));
    storeFight();
    return path;
}

std::vector<std::string> FightImport::addClips(const QString& character, std::span<const ImportedFile> files) {
    Character changed = *assetAt<Character>(m_library, character);
    const StageModels models = modelsOf(m_project, character, *m_library.at(character), m_find);
    const std::vector<std::string> before = Appearance(changed, models, changed.height).clipNames();
    std::vector<std::string> added;
    for (const auto& [file, model] : files) {
        const ClipFile clips = clipFileOf(*model, modelReferenceTo(m_project, character, file));
        std::ranges::copy(addClipFile(changed, clips, *model), std::back_inserter(added));
    }
    std::vector<std::string> after = before;
    after.insert(after.end(), added.begin(), added.end());
    changed.usualClips = withClipsGuessedAgain(changed.usualClips, before, after);
    std::erase_if(added, [&](const std::string& name) { return isAmong(changed.usualClips, name); });
    m_library[character] = std::make_shared<Asset>(std::move(changed));
    return added;
}

void FightImport::play(std::size_t actor, const PlayedClip& clip) {
    actorAt(actor).clips.push_back(clip);
    storeFight();
}

FightActor& FightImport::actorAt(std::size_t index) {
    if (index >= m_fight.actors.size()) {
        m_fight = std::get<Fight>(addRow(m_fight, "/actors", std::nullopt).asset);
    }
    return m_fight.actors[std::min(index, m_fight.actors.size() - 1)];
}

QString FightImport::newCharacterPath(const QString& name) const {
    return m_project.freePath(m_library, ".", name, AssetKind::Character);
}

void FightImport::storeFight() {
    m_library[m_path] = std::make_shared<Asset>(m_fight);
}

} // namespace twoshot
