#include "io/project/model_paths.h"

#include "core/settings/access.h"

#include <QDir>

namespace twoshot {
namespace {

/// Calls `visit` with the pointer and the path of each 3D file that a fight or a character names, and each sound of a
/// shot.
template <class Owner, class Visit>
void forEachModelPath(Owner& owner, Visit visit) {
    const auto offer = [&](const std::string& pointer, auto& path) {
        if (!path.empty()) {
            visit(pointer + "/path", path);
        }
    };
    if constexpr (std::is_same_v<std::remove_const_t<Owner>, Fight>) {
        offer("/level", owner.level.path);
        for (std::size_t i = 0; i < owner.actors.size(); ++i) {
            if (hasModel(owner.actors[i])) {
                offer(childPointer("/actors", i) + "/model", owner.actors[i].model.path);
            }
        }
    } else if constexpr (std::is_same_v<std::remove_const_t<Owner>, Character>) {
        offer("/model", owner.model.path);
        for (std::size_t i = 0; i < owner.clipFiles.size(); ++i) {
            offer(childPointer("/clipFiles", i), owner.clipFiles[i].path);
        }
    } else if constexpr (std::is_same_v<std::remove_const_t<Owner>, Shot>) {
        for (std::size_t i = 0; i < owner.sounds.size(); ++i) {
            offer(childPointer("/sounds", i), owner.sounds[i].path);
        }
    }
}

} // namespace

QString modelFileOf(const Project& project, const QString& owner, const std::string& reference) {
    return project.fileOf(resolveReference(owner, reference));
}

std::string modelReferenceTo(const Project& project, const QString& owner, const QString& file) {
    return project.isBuiltIn() ? spelledPathOf(file).toStdString()
                               : referenceTo(project.fileOf(owner), spelledPathOf(file));
}

std::vector<std::pair<std::string, std::string>> modelReferencesOf(const Asset& asset) {
    std::vector<std::pair<std::string, std::string>> references;
    const auto note = [&](const std::string& pointer, const std::string& path) {
        references.emplace_back(pointer, path);
    };
    std::visit([&](const auto& owner) { forEachModelPath(owner, note); }, asset);
    return references;
}

std::shared_ptr<const Asset> withModelReferences(std::shared_ptr<const Asset> asset,
                                                 const std::function<std::string(const std::string&)>& replace) {
    if (modelReferencesOf(*asset).empty()) {
        return asset;
    }
    Asset changed = *asset;
    const auto change = [&](const std::string& /*pointer*/, std::string& path) { path = replace(path); };
    std::visit([&](auto& owner) { forEachModelPath(owner, change); }, changed);
    return changed == *asset ? std::move(asset) : std::make_shared<const Asset>(std::move(changed));
}

std::shared_ptr<const Asset> respelled(Asset asset, const QString& path, const QString& folder, Spellings& spellings) {
    const auto respell = [&](const std::string& reference) {
        return spellings.onDisk(folder, QString::fromStdString(reference)).toStdString();
    };
    Moves moves;
    for (const AssetReference& reference : referencesOf(asset)) {
        if (const std::string spelled = respell(reference.path); spelled != reference.path) {
            moves[resolveReference(path, reference.path)] = resolveReference(path, spelled);
        }
    }
    return withModelReferences(withLinksFollowing(path, std::make_shared<const Asset>(std::move(asset)), moves),
                               respell);
}

Character seenFrom(const QString& viewer, Character character, const QString& path) {
    // The default stage has no path, and counts as lying at the top of the project.
    const QString way = viewer.isEmpty() ? path : QString::fromStdString(referenceTo(viewer, path));
    forEachModelPath(character, [&](const std::string& /*pointer*/, std::string& file) {
        if (QDir::isRelativePath(QString::fromStdString(file))) {
            file = resolveReference(way, file).toStdString();
        }
    });
    return character;
}

bool mayBelongToModel(const QString& file) {
    static const QStringList suffixes{"bin",  "bmp", "dds", "exr", "gif", "hdr", "jpeg", "jpg", "ktx",
                                      "ktx2", "mtl", "png", "psd", "tga", "tif", "tiff", "webp"};
    return suffixes.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
}

} // namespace twoshot
