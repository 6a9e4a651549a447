#pragma once

#include "core/base/issue.h"
#include "core/evaluator/debug/readout.h"

#include <QString>

namespace twoshot {

QString translated(const Text& text);
QString translated(const Phrase& phrase);
QString translated(const ReadoutLine& line);

/// An issue, with the file that it is in.
struct Problem {
    QString path;
    Issue issue;

    bool isError() const { return issue.severity == Severity::Error; }

    /// `FILE: /json/pointer: what is wrong and what is allowed`.
    QString line() const;
};

using Problems = std::vector<Problem>;

void addProblems(Problems& problems, const QString& path, const Issues& issues);

bool hasErrors(const Problems& problems);

} // namespace twoshot
