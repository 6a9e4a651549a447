#include "io/project/file_names.h"

#include <QDir>
#include <QRegularExpression>

namespace twoshot {
namespace {

/// macOS may also keep an accent apart from its letter.
QString foldedName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Letter for letter, as a disk does it: ß does not become SS.
QString withCaseSwapped(QString name) {
    for (QChar& letter : name) {
        letter = letter.isUpper() ? letter.toLower() : letter.toUpper();
    }
    return name;
}

} // namespace

QString safeStem(QString stem) {
    constexpr qsizetype longest = 60;
    static const QRegularExpression forbidden(R"(^[. -]+|[<>:"/\\|?*\p{Cc}])");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    stem = stem.replace(forbidden, "_").left(longest);
    stem.chop(!stem.isEmpty() && stem.back().isHighSurrogate() ? 1 : 0);
    return stem.isEmpty() || stem.contains(device) ? '_' + stem : stem;
}

QString typedPath(const QString& text) {
    const QString path = text.trimmed();
    return QDir::fromNativeSeparators(
        path.size() > 1 && path.startsWith('"') && path.endsWith('"') ? path.mid(1).chopped(1) : path);
}

QString Spellings::onDisk(const QString& folder, const QString& path) {
    QStringList names = path.split('/');
    const bool isAbsolute = QDir::isAbsolutePath(path);
    QString reached = isAbsolute ? names.front() : folder;
    for (qsizetype i = isAbsolute ? 1 : 0; i < names.size(); ++i) {
        reached += '/';
        names[i] = nameIn(reached, names[i]);
        reached += names[i];
    }
    return names.join('/');
}

QString Spellings::nameIn(const QString& folder, const QString& name) {
    // Where case counts, a name that is found is right, and a large folder need not be listed.
    const QString otherCase = withCaseSwapped(name);
    if (otherCase == name || (QFileInfo::exists(folder + name) && !QFileInfo::exists(folder + otherCase))) {
        return name;
    }
    const auto [listing, isNew] = m_listings.try_emplace(folder);
    if (isNew) {
        for (const QString& entry :
             QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::Unsorted)) {
            listing->second.insert(foldedName(entry), entry);
        }
    }
    const QStringList fitting = listing->second.values(foldedName(name));
    return fitting.size() == 1 ? fitting.front() : name;
}

QString spelledPathOf(const QString& file) {
    const QString path = QFileInfo(file).absoluteFilePath();
    return QFileInfo::exists(path) ? Spellings().onDisk({}, path) : path;
}

QString realPathOf(const QString& file) {
    return Spellings().onDisk({}, QFileInfo(file).canonicalFilePath());
}

} // namespace twoshot
