#pragma once

#include "io/export/baked/fbx_tree.h"

#include <array>

namespace twoshot::test {

/// Writes small FBX files, with Y up, in centimetres and at 30 fps.
class FbxMaker {
public:
    using Id = std::int64_t;

    struct Property {
        std::string name;
        std::vector<FbxValue> values;
    };
    using Properties = std::vector<Property>;

    static constexpr std::int32_t stepped = 0x2;
    static constexpr std::int32_t linear = 0x4;
    static constexpr std::int32_t cubic = 0x408;

    struct Key {
        double time;
        double value;
        std::int32_t flags = linear;
        /// The slope out, the next key's slope in, and the packed weights.
        std::array<float, 3> data = {};
    };

    Id addNode(const std::string& name, const Properties& properties = {}, Id parent = 0);
    /// The lens is 30 mm on a gate of 36 by 24, unless `lens` says otherwise. Its id is one more than the node's.
    Id addCamera(const Properties& properties = {}, const Properties& lens = {}, Id parent = 0);
    /// Curves go into the layer that was added last. A take starts with one.
    void addTake(const std::string& name, double seconds);
    void addLayer(const Properties& properties);
    void addCurve(Id owner, const std::string& property, const std::string& component, const std::vector<Key>& keys,
                  std::vector<FbxNode> more = {});
    void connect(Id source, Id destination, const std::string& property = {});

    QByteArray text() const { return asciiFbx(records()); }
    QByteArray binary() const { return binaryFbx(records()); }

private:
    Id add(const char* kind, const std::string& name, const char* subclass, const Properties& properties,
           std::vector<FbxNode> more = {});
    std::vector<FbxNode> records() const;

    std::vector<FbxNode> m_objects;
    std::vector<FbxNode> m_connections;
    Id m_take = 0;
    Id m_layer = 0;
};

} // namespace twoshot::test
