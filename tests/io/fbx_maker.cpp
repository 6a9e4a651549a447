#include "tests/io/fbx_maker.h"

#include <cmath>

namespace twoshot::test {
namespace {

std::int64_t fbxTicksOf(double seconds) {
    return std::llround(seconds * 46186158000);
}

FbxNode propertyList(const FbxMaker::Properties& properties) {
    FbxNode list{"Properties70"};
    for (const auto& [name, values] : properties) {
        FbxNode& row = list.children.emplace_back(FbxNode{"P", {name, "", "", "A"}});
        row.values.insert(row.values.end(), values.begin(), values.end());
    }
    return list;
}

} // namespace

FbxMaker::Id FbxMaker::add(const char* kind, const std::string& name, const char* subclass,
                           const Properties& properties, std::vector<FbxNode> more) {
    const Id id = 100 + std::ssize(m_objects);
    more.push_back(propertyList(properties));
    m_objects.push_back({kind, {id, FbxName{kind, name}, subclass}, std::move(more)});
    return id;
}

FbxMaker::Id FbxMaker::addNode(const std::string& name, const Properties& properties, Id parent) {
    const Id node = add("Model", name, "Null", properties);
    connect(node, parent);
    return node;
}

FbxMaker::Id FbxMaker::addCamera(const Properties& properties, const Properties& lens, Id parent) {
    const Id node = addNode("Camera", properties, parent);
    Properties all = lens;
    all.insert(
        all.end(),
        {{"FilmWidth", {36 / 25.4}}, {"FilmHeight", {24 / 25.4}}, {"ApertureMode", {3}}, {"FocalLength", {30.0}}});
    connect(add("NodeAttribute", "Camera", "Camera", all), node);
    return node;
}

void FbxMaker::addTake(const std::string& name, double seconds) {
    m_take = add("AnimationStack", name, "", {{"LocalStop", {fbxTicksOf(seconds)}}});
    addLayer({});
}

void FbxMaker::addLayer(const Properties& properties) {
    m_layer = add("AnimationLayer", "Layer", "", properties);
    connect(m_layer, m_take);
}

void FbxMaker::addCurve(Id owner, const std::string& property, const std::string& component,
                        const std::vector<Key>& keys, std::vector<FbxNode> more) {
    std::vector<std::int64_t> times;
    std::vector<float> values;
    std::vector<std::int32_t> flags;
    std::vector<float> data;
    for (const Key& key : keys) {
        times.push_back(fbxTicksOf(key.time));
        values.push_back(static_cast<float>(key.value));
        flags.push_back(key.flags);
        data.insert(data.end(), {key.data[0], key.data[1], key.data[2], 0});
    }
    more.insert(more.end(), {{"KeyTime", {times}},
                             {"KeyValueFloat", {values}},
                             {"KeyAttrFlags", {flags}},
                             {"KeyAttrDataFloat", {data}},
                             {"KeyAttrRefCount", {std::vector<std::int32_t>(keys.size(), 1)}}});
    // A layer above the first adds to the components that it does not key, so those are 0.
    const bool isBase = m_layer == m_take + 1;
    const Id group = add("AnimationCurveNode", property, "",
                         isBase ? Properties() : Properties{{"d|X", {0.0}}, {"d|Y", {0.0}}, {"d|Z", {0.0}}});
    connect(group, m_layer);
    connect(group, owner, property);
    connect(add("AnimationCurve", "", "", {}, std::move(more)), group, "d|" + component);
}

void FbxMaker::connect(Id source, Id destination, const std::string& property) {
    m_connections.push_back(property.empty() ? FbxNode{"C", {"OO", source, destination}}
                                             : FbxNode{"C", {"OP", source, destination, property}});
}

std::vector<FbxNode> FbxMaker::records() const {
    return {{"FBXHeaderExtension", {}, {{"FBXVersion", {fbxVersion}}}},
            {"GlobalSettings", {}, {propertyList({{"TimeMode", {6}}})}},
            {"Objects", {}, m_objects},
            {"Connections", {}, m_connections}};
}

} // namespace twoshot::test
