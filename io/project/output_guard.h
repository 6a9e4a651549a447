#pragma once

#include "io/project/models.h"

#include <QFileInfo>

namespace twoshot {

/// Decides whether a command may write over a file. Every command and dialog that writes anything but a save asks it.
///
/// An input, a file of a newer version, and a model or texture that a project uses are never replaced. An asset, and a
/// foreign file, which Twoshot did not make, are replaced only with force. Files are told apart by where their links
/// lead.
class OutputGuard {
public:
    /// `inputs` are files or folders. All that they name are inputs too.
    explicit OutputGuard(QStringList inputs = {}, bool isForced = false, FindModel findModel = readingModels());

    /// For an open project, whose unsaved edits may name more than its files do.
    void addProject(const Project& project, const Library& edited);
    void allowForeignFiles(bool allows) { m_allowsForeignFiles = allows; }

    /// It costs nothing for a file that is not there.
    std::optional<Problem> refusalOf(const QString& output);

private:
    struct Known {
        Project project;
        Library library;
    };

    std::optional<Issue> reasonToKeep(const QFileInfo& output);
    void readInputs();
    void addProjectAround(const QString& path);
    /// The file of a fight that uses the output. It is empty if there is none.
    QString userOf(const QFileInfo& output) const;
    bool uses(const QString& model, const QFileInfo& output) const;

    QStringList m_unreadInputs;
    bool m_isForced;
    bool m_allowsForeignFiles = false;
    FindModel m_findModel;
    std::set<QString> m_inputs;
    std::vector<Known> m_projects;
    std::set<QString> m_seenFolders;
};

} // namespace twoshot
