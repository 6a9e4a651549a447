#include "io/project/problem.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace twoshot {

QString translated(const Text& text) {
    return QCoreApplication::translate(text.context, text.source);
}

QString translated(const Phrase& phrase) {
    return QString::fromStdString(fillSlots(translated(phrase.text).toStdString(), phrase.arguments));
}

QString translated(const ReadoutLine& line) {
    QStringList parts;
    for (const Phrase& phrase : line.phrases) {
        parts.append(translated(phrase));
    }
    return parts.join(QString::fromUtf8(readoutSeparator));
}

QString Problem::line() const {
    QString message = translated(issue.message);
    if (!isError()) {
        message = QCoreApplication::translate("Problem", "warning: %1").arg(message);
    }
    return QString::fromStdString(issueLine(path.toStdString(), issue, message.toStdString()));
}

void addProblems(Problems& problems, const QString& path, const Issues& issues) {
    for (const Issue& issue : issues) {
        problems.push_back({path, issue});
    }
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, &Problem::isError);
}

} // namespace twoshot
