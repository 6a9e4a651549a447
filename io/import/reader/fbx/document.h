#pragma once

#include "core/base/space.h"
#include "io/import/reader/fbx/record.h"

#include <map>
#include <optional>
#include <string>

namespace twoshot {

struct FbxObject;

/// A connection, seen from one end. It leads to a property of its destination, or with none to the object itself.
struct FbxLink {
    const FbxObject* object = nullptr;
    std::string_view property = {};
};

/// A node, a camera's lens, a curve or a take.
struct FbxObject {
    const FbxRecord* record = nullptr;
    /// Its kind's default properties.
    const FbxRecord* defaults = nullptr;
    std::vector<FbxLink> sources = {};
    std::vector<FbxLink> destinations = {};

    std::string_view kind() const { return record->name; }
    std::string_view subclass() const { return record->field(2).text; }
    /// As it is written, without its class.
    std::string_view rawName() const;
    std::string name() const;

    /// Whether it sets the property itself, and does not leave it to the defaults.
    bool sets(std::string_view property) const;
    /// A single number is in x.
    Vec3 vector(std::string_view property, const Vec3& fallback = Vec3(0)) const;
    double number(std::string_view property, double fallback = 0) const { return vector(property, Vec3(fallback)).x; }
    /// Held to the range from 0 to `last`.
    std::size_t choice(std::string_view property, std::size_t fallback, std::size_t last) const;

    /// The objects of a kind that are connected to `property`, in the file's order.
    std::vector<const FbxObject*> sourcesOf(std::string_view sourceKind, std::string_view property = {}) const;
};

/// An FBX file's objects and their connections. It points into the bytes that it was made from.
class FbxDocument {
public:
    /// Throws a `Refusal` if the file is damaged or too old.
    explicit FbxDocument(std::string_view bytes);
    FbxDocument(const FbxDocument&) = delete;
    FbxDocument& operator=(const FbxDocument&) = delete;

    /// What the topmost nodes are connected to. Its properties are the file's global settings.
    const FbxObject& root() const { return m_objects.at(0); }
    /// In the file's order.
    std::vector<const FbxObject*> objectsOf(std::string_view kind) const;

    double ticksPerSecond() const;
    std::optional<double> frameRate() const;
    bool isFromBlender() const;

private:
    FbxRecord m_file;
    std::map<std::int64_t, FbxObject> m_objects;
};

} // namespace twoshot
