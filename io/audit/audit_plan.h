#pragma once

#include "core/audit/audit.h"
#include "core/audit/variation.h"
#include "io/project/models.h"

namespace twoshot {

/// A fight that an asset is played in.
struct AuditFight {
    /// The asset's path in its project.
    QString asset;
    QString name;
    /// A stock fight's path in the starter project. It is empty for a fight of the asset's own project.
    QString stock;
    Staging staging;
    /// The path of that fight, when it is not the asset itself.
    QString stage = {};

    /// A fight's variations depend only on that fight, whatever else is audited with it.
    Variation variation(std::uint64_t seed, std::size_t number) const;
    /// A waiver for a fight of the project's goes by its path alone, and so outlasts a change of name.
    std::string nameInWaiver() const { return stock.isEmpty() ? std::string() : name.toStdString(); }
    /// The path in its project of the rig that it is played with. It is empty for the default one.
    QString rig() const;
};

/// The paths, in the starter project, of the fights that every asset is tried in.
std::vector<QString> stockFights();

/// A stock fight, varied, rewritten as a fight in the asset's own folder. Its rig and preset are the asset or those
/// beside it, never the starter project's.
Fight trialFightOf(const Library& library, const QString& path, const QString& stock, const Variation& variation = {});
Staging trialStagingOf(Library library, const QString& path, const Fight& trial);

/// The fights to audit an asset in. A fight is played as it is. Any other asset is put into each stock fight, except a
/// shot that needs a role or a bone that they lack, which is played in its own fight if it has one.
std::vector<AuditFight> auditFightsOf(const Project& project, const Library& library, const QString& path,
                                      const FindModel& findModel);

/// Each fight as it is, and then in that many variations. The cases are numbered, and made only when they are asked
/// for.
struct AuditPlan {
    std::vector<AuditFight> fights = {};
    std::size_t variations = 0;
    std::uint64_t seed = 1;

    std::size_t caseCount() const { return fights.size() * (variations + 1); }
    const AuditFight& fightOf(std::size_t index) const { return fights[index / (variations + 1)]; }
    std::size_t variationNumberOf(std::size_t index) const { return index % (variations + 1); }
    Variation variationAt(std::size_t index) const { return fightOf(index).variation(seed, variationNumberOf(index)); }
    Staging stagingAt(std::size_t index) const;
};

} // namespace twoshot
