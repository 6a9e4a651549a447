#include "widgets/document/outside_change.h"

namespace twoshot {

void OutsideChange::applyTo(DocumentState& state) const {
    for (const auto& [from, to] : renamedThere) {
        if (state.library.contains(from) && !state.library.contains(to)) {
            Library moved = withAssetMoved(state.library, from, to);
            moved[to] = withName(*moved[to], nameOf(*onDisk.at(to)));
            state.setLibrary(std::move(moved), {{from, to}});
            state.path = state.path == from ? to : state.path;
        }
    }
    // A step from before a rename has the asset under its old path, so the change is applied there.
    const Moves moves = idsOnDisk.movesTo(state.ids);
    Library arrived;
    for (const QString& path : taken) {
        const bool hasMoved = moves.contains(path) && !renamedHere.contains(path);
        const QString here = hasMoved ? moves.at(path) : path;
        std::shared_ptr<const Asset> asset = entryAt(onDisk, path);
        if (asset && hasMoved) {
            asset = withName(*asset, nameOf(*state.library.at(here)));
        } else if (asset && !state.library.contains(path) && !renamedHere.contains(path)) {
            arrived[path] = asset;
        }
        setEntry(state.library, here, asset ? withLinksFollowing(here, asset, moves) : nullptr);
    }
    state.ids.adopt(idsOnDisk, arrived);
    state.ids.follow(state.library);
    state.auditRules = auditRules.value_or(state.auditRules);
    if (!state.library.contains(state.path)) {
        state.path = firstAssetOf(state.library);
        state.selection.clear();
    }
}

QString firstAssetOf(const Library& library) {
    for (const AssetKind kind : assetKinds) {
        if (const std::vector<QString> paths = pathsOf(library, kind); !paths.empty()) {
            return paths.front();
        }
    }
    return {};
}

} // namespace twoshot
