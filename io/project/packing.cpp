#include "io/project/packing.h"

#include "io/sound/sound_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace twoshot {
namespace {

bool liesIn(const QString& folder, const QString& file) {
    const QString path = QDir(folder).relativeFilePath(file);
    return QDir::isRelativePath(path) && !path.startsWith("../");
}

QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

/// A model and the files that it names. It finds those by where they lie from it, so they move as one.
struct Bundle {
    /// The lowest folder that holds all that the model names relative to itself.
    QString root;
    /// By their paths from there. A texture that is named by its whole path is also found beside the model.
    std::map<QString, QString> files = {};
};

Bundle bundleOf(const QString& model, const FindModel& find) {
    const QString folder = QFileInfo(model).absolutePath();
    std::map<QString, QString> places{{model, model}};
    const ReadModel* read = isSoundFile(model) ? nullptr : find(model);
    for (const std::string& named : read && read->model ? read->model->model.sideFiles : std::vector<std::string>()) {
        if (const QString file = QString::fromStdString(named); mayBelongToModel(file)) {
            places.emplace(
                QDir::cleanPath(file.startsWith(folder + '/') ? file : folder + '/' + QFileInfo(file).fileName()),
                file);
        }
    }
    Bundle bundle{folder};
    for (const auto& [place, file] : places) {
        while (!liesIn(bundle.root, place) && !QDir(bundle.root).isRoot()) {
            bundle.root = QFileInfo(bundle.root).absolutePath();
        }
    }
    for (const auto& [place, file] : places) {
        bundle.files[QDir(bundle.root).relativeFilePath(place)] = file;
    }
    return bundle;
}

class Packer {
public:
    Packer(const Project& project, const QString& folder, const FindModel& find)
        : m_project(project), m_destination(QDir(folder).absolutePath()), m_find(find) {}

    Packing run(const Library& edited) {
        for (const QString& path : m_project.brokenPaths()) {
            if (!edited.contains(path) && !path.startsWith("../")) {
                packBroken(path);
            }
        }
        for (const auto& entry : edited) {
            const QString& path = entry.first;
            m_packing.library[path] = withModelReferences(entry.second, [&](const std::string& reference) {
                return modelReferenceTo(m_destination, path, pack(modelFileOf(m_project, path, reference)));
            });
        }
        return std::move(m_packing);
    }

private:
    /// Whether `file` can be had at `place` without replacing anything.
    bool fits(const QString& place, const QString& file) const {
        const auto planned = m_packing.copies.find(place);
        const QString there = planned == m_packing.copies.end() ? place : planned->second;
        return !QFileInfo::exists(there) || QFileInfo(there) == QFileInfo(file) ||
               digestOfFile(there) == digestOfFile(file);
    }

    void plan(const QString& place, const QString& file) {
        if (!QFileInfo::exists(place)) {
            m_packing.copies.emplace(place, file);
        }
    }

    /// Returns where the model will be. One that is missing is still looked for where it was.
    QString pack(const QString& model) {
        if (!QFileInfo(model).isFile() || liesIn(m_destination.folder(), model)) {
            return model;
        }
        const auto [entry, isNew] = m_packed.try_emplace(model);
        if (!isNew) {
            return entry->second;
        }
        const Bundle bundle = bundleOf(model, m_find);
        const QString own = isSoundFile(model) ? QString("sounds") : "models/" + QFileInfo(model).completeBaseName();
        const bool isInProject = !m_project.isBuiltIn() && liesIn(m_project.folder(), bundle.root + "/file");
        for (int number = isInProject ? 0 : 1;; ++number) {
            const QString path =
                number == 0 ? m_project.pathOf(bundle.root) : own + (number > 1 ? '-' + QString::number(number) : "");
            const auto placeOf = [&](const QString& name) { return m_destination.fileOf(QDir(path).filePath(name)); };
            if (std::ranges::all_of(bundle.files,
                                    [&](const auto& file) { return fits(placeOf(file.first), file.second); })) {
                std::ranges::for_each(bundle.files, [&](const auto& file) { plan(placeOf(file.first), file.second); });
                return entry->second = placeOf(QDir(bundle.root).relativeFilePath(model));
            }
        }
    }

    /// It is copied as it is, with whichever of the project's models its text seems to name.
    void packBroken(const QString& path) {
        const QString file = m_project.fileOf(path);
        if (!QFileInfo(file).isFile() || !QFileInfo(file).isReadable()) {
            return;
        }
        QString place = m_destination.fileOf(path);
        for (int number = 2; !fits(place, file); ++number) {
            place = m_destination.fileOf(QFileInfo(path).path() + '/' + QString::number(number) + '-' +
                                         QFileInfo(path).fileName());
        }
        plan(place, file);
        static const QRegularExpression named(R"re("path"\s*:\s*"([^"]+\.(?!json")\w+)")re");
        for (const QRegularExpressionMatch& match : named.globalMatch(QString::fromUtf8(readJsonFile(file).bytes))) {
            if (const QString model = modelFileOf(m_project, path, match.captured(1).toStdString());
                liesIn(m_project.folder(), model)) {
                pack(model);
            }
        }
    }

    const Project& m_project;
    Project m_destination;
    const FindModel& m_find;
    Packing m_packing;
    std::map<QString, QString> m_packed;
};

} // namespace

Packing packingOf(const Project& project, const Library& edited, const QString& folder, const FindModel& find) {
    return Packer(project, folder, find).run(edited);
}

std::optional<Problem> copyFiles(const Packing& packing) {
    for (const auto& [place, source] : packing.copies) {
        QFile file(source);
        if (!file.open(QIODevice::ReadOnly)) {
            return Problem{source, readFile(source).error.value_or(cannotBeWritten(file.errorString()))};
        }
        QDir().mkpath(QFileInfo(place).absolutePath());
        if (std::optional<Issue> error = writeFile(place, file)) {
            return Problem{place, std::move(*error)};
        }
    }
    return std::nullopt;
}

} // namespace twoshot
