#pragma once

#include "io/project/models.h"

namespace twoshot {

/// A 3D file that has just been read.
struct ImportedFile {
    QString file;
    std::shared_ptr<const StageModel> model;
};

/// Brings levels, characters and clips into a project, as one edit of its library.
class FightImport {
public:
    /// `fight` is put at `path` as soon as it is changed. `find` gives the models that the project has already.
    FightImport(const Project& project, Library library, QString path, Fight fight, FindModel find);

    const Library& library() const { return m_library; }

    void setLevel(const ImportedFile& level, ModelFile placement, bool keepsWalls);

    /// Has an actor played by the model, and returns the path of its Character. That is the project's own if it has
    /// one of this file and placement. An index past the last actor adds one.
    QString cast(std::size_t actor, const ImportedFile& body, ModelFile placement, double trim);

    /// The path of the actor's Character. One who has none gets one that looks as they do.
    QString characterOf(std::size_t actor);
    /// Gives a Character the clips of some files. Returns the names of those that it has no usual use for.
    std::vector<std::string> addClips(const QString& character, std::span<const ImportedFile> files);
    /// Puts a clip on the timeline.
    void play(std::size_t actor, const PlayedClip& clip);

private:
    FightActor& actorAt(std::size_t index);
    QString newCharacterPath(const QString& name) const;
    void storeFight();

    const Project& m_project;
    Library m_library;
    QString m_path;
    Fight m_fight;
    FindModel m_find;
};

} // namespace twoshot
