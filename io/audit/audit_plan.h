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
    /// For a shot, the event of that fight that plays it.
    std::optional<std::size_t> event = {};
    /// Whether that fight uses the asset, so that nothing has been put into it.
    bool isStageAsItIs = false;

    /// The path that the fight's references are relative to.
    const QString& home() const { return stage.isEmpty() ? asset : stage; }

    /// A fight's variations depend only on that fight, whatever else is audited with it.
    Variation variation(std::uint64_t seed, std::size_t number) const;
    /// A waiver for a fight of the project's goes by its path alone, and so outlasts a change of name.
    std::string nameInWaiver() const { return (stock.isEmpty() ? stage : name).toStdString(); }
    /// The path in its project of the rig that it is played with. It is empty for the default one.
    QString rig() const;
};

/// The paths, in the starter project, of the fights that every asset is tried in.
std::vector<QString> stockFights();

/// Stages an audit's fight afresh, with no models. The asset and any stage must be in the library.
Staging stagingOf(const Library& library, const AuditFight& fight, const Variation& variation = {});

/// The same as a fight that can be saved beside the stage, or else beside the asset.
Fight savedFightOf(const Library& library, const AuditFight& fight, const Variation& variation);

/// The fights to audit an asset in. A fight is played as it is. Any other asset is played in the project's fights that
/// use it, and in the stock ones with the rig and the options that the first of those gives it.
std::vector<AuditFight> auditFightsOf(const Project& project, const Library& library, const QString& path,
                                      const FindModel& findModel);

/// The paths of the project's fights among those.
std::vector<QString> ownFightsOf(const Library& library, const QString& path);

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
