#pragma once

#include <QByteArray>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace twoshot {

/// An object's class and name, which the two encodings join differently.
struct FbxName {
    std::string kind;
    std::string name;
};

struct FbxBytes {
    QByteArray raw;
};

/// Ids and times take 64 bits.
using FbxValue = std::variant<std::int32_t, std::int64_t, double, std::string, FbxName, std::vector<std::int32_t>,
                              std::vector<std::int64_t>, std::vector<float>, FbxBytes>;

struct FbxNode {
    std::string name;
    std::vector<FbxValue> values = {};
    std::vector<FbxNode> children = {};
};

constexpr std::int32_t fbxVersion = 7400;

QByteArray asciiFbx(const std::vector<FbxNode>& nodes);
QByteArray binaryFbx(const std::vector<FbxNode>& nodes);

} // namespace twoshot
