#pragma once

#include "core/assets/asset.h"

// Assets to and from the text of their files.
namespace twoshot {

constexpr int formatVersion = 1;

struct ParsedAsset {
    /// Present unless one of the issues is an error.
    std::optional<Asset> asset = {};
    Issues issues = {};
    /// Writing the asset back would drop these.
    bool hadComments = false;
    /// Such a file must never be overwritten.
    bool isFromANewerVersion = false;
};

ParsedAsset parseAsset(std::string_view bytes);

/// The same asset always gives the same bytes.
std::string assetText(const Asset& asset);

std::string emptyProjectText();

/// Checks `twoshot.project.json`, which marks the root of a project.
Issues checkProjectText(std::string_view bytes);

} // namespace twoshot
