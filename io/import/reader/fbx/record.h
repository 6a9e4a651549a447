#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace twoshot {

// The tree of an FBX file, which is the same in its binary and its text form.

struct FbxField {
    /// Points into the file's bytes.
    std::string_view text = {};
    /// Ids need all 64 bits.
    std::int64_t whole = 0;
    double number = 0;

    static FbxField ofWhole(std::int64_t value) { return {{}, value, static_cast<double>(value)}; }
    /// Anything that is not finite counts as 0.
    static FbxField ofNumber(double value);
};

struct FbxRecord {
    std::string_view name = {};
    std::vector<FbxField> fields = {};
    std::vector<double> array = {};
    std::vector<FbxRecord> children = {};

    /// The first child of that name, or an empty record.
    const FbxRecord& operator[](std::string_view child) const;
    /// An empty field stands for a missing one.
    FbxField field(std::size_t index) const { return index < fields.size() ? fields[index] : FbxField{}; }
};

constexpr int deepestFbxRecord = 64;

/// Whether a record's contents are Assimp's business, and so are passed over.
bool isBulkRecord(std::string_view name);

// Each returns a root that holds the file's records, or throws a `Refusal`.
FbxRecord parseBinaryFbx(std::string_view bytes);
FbxRecord parseTextFbx(std::string_view bytes);

} // namespace twoshot
