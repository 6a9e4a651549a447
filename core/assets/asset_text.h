#pragma once

#include "core/assets/asset.h"
#include "core/assets/file_header.h"

// Assets to and from the text of their files.
namespace twoshot {

struct ParsedAsset {
    /// Present unless one of the issues is an error. A child has yet to be given its parent's values.
    std::optional<Asset> asset = {};
    Issues issues = {};
    /// Writing the asset back would drop these.
    bool hadComments = false;
    /// Such a file must never be overwritten.
    bool isFromNewerVersion = false;
};

ParsedAsset parseAsset(std::string_view bytes);

/// The same asset always gives the same bytes.
std::string assetText(const Asset& asset);

/// The same two for an asset that is held within another file.
ParsedAsset readAsset(ParsedJson file);
Json assetJson(const Asset& asset);

} // namespace twoshot
