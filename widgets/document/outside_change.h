#pragma once

#include "widgets/document/history.h"

namespace twoshot {

/// What another program has done to a project's files, to be made in every step of the history.
struct OutsideChange {
    /// The assets as they are on disk now, and which is which.
    const Library& onDisk;
    const AssetIds& idsOnDisk;
    /// The paths on disk whose assets are to be taken.
    QStringList taken = {};
    /// Those among them that the editor has renamed and not yet saved. They are taken at their old paths.
    QStringList renamedHere = {};
    /// Assets that were renamed outside, while they had unsaved edits here.
    Moves renamedThere = {};
    std::optional<AuditRules> auditRules = {};

    void applyTo(DocumentState& state) const;
};

/// The asset that a project opens at. It is empty when there is none.
QString firstAssetOf(const Library& library);

} // namespace twoshot
