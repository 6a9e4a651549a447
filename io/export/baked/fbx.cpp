#include "core/base/angles.h"
#include "core/base/engine_space.h"
#include "io/export/baked/fbx_tree.h"
#include "io/export/baked/formats.h"
#include "io/export/baked/writing.h"

#include <map>

namespace twoshot {
namespace {

using Id = std::int64_t;
using Nodes = std::vector<FbxNode>;

constexpr Id root = 0;
constexpr Id modelId = 1001;
constexpr Id lensId = 1002;
constexpr Id stackId = 1003;
constexpr Id layerId = 1004;
constexpr Id documentId = 1005;

std::int64_t ticksOf(double seconds) {
    constexpr double ticksPerSecond = 46186158000;
    return std::llround(seconds * ticksPerSecond);
}

FbxNode property(std::string name, const char* type, const char* label, const char* flags,
                 const std::vector<FbxValue>& values) {
    FbxNode node{"P", {std::move(name), type, label, flags}};
    node.values.insert(node.values.end(), values.begin(), values.end());
    return node;
}

FbxNode whole(const char* name, std::int32_t value) {
    return property(name, "int", "Integer", "", {value});
}

FbxNode choice(const char* name, std::int32_t value) {
    return property(name, "enum", "", "", {value});
}

FbxNode number(const char* name, double value) {
    return property(name, "double", "Number", "", {value});
}

FbxNode time(const char* name, double seconds) {
    return property(name, "KTime", "Time", "", {ticksOf(seconds)});
}

FbxNode properties(Nodes list) {
    return {"Properties70", {}, std::move(list)};
}

std::int32_t timeModeOf(double rate) {
    constexpr std::int32_t custom = 14;
    const std::map<double, std::int32_t> modes{{120, 1}, {100, 2}, {60, 3},  {50, 4},
                                               {48, 5},  {30, 6},  {25, 10}, {24, 11}};
    return modes.contains(rate) ? modes.at(rate) : custom;
}

FbxNode globalSettings(const BakedCamera& camera) {
    return {"GlobalSettings",
            {},
            {{"Version", {1000}},
             properties({whole("UpAxis", 2), whole("UpAxisSign", 1), whole("FrontAxis", 1), whole("FrontAxisSign", -1),
                         whole("CoordAxis", 0), whole("CoordAxisSign", 1), number("UnitScaleFactor", 1),
                         choice("TimeMode", timeModeOf(camera.framesPerSecond)),
                         number("CustomFrameRate", camera.framesPerSecond), time("TimeSpanStart", 0),
                         time("TimeSpanStop", camera.duration())})}};
}

/// The objects of the file, and what joins them.
class Scene {
public:
    explicit Scene(const BakedCamera& camera) : m_camera(camera), m_keys(camera.keysWithRoomAtCuts()) {
        addModel();
        addLens();
        add("AnimationStack", stackId, {"AnimStack", camera.name}, "",
            {properties({time("LocalStart", 0), time("LocalStop", camera.duration()), time("ReferenceStart", 0),
                         time("ReferenceStop", camera.duration())})});
        add("AnimationLayer", layerId, {"AnimLayer", "BaseLayer"}, "", {properties({})});
        connections.push_back({"C", {"OO", layerId, stackId}});
    }

    Nodes definitions() const {
        std::map<std::string, std::int32_t> counts{{"GlobalSettings", 1}};
        for (const FbxNode& object : objects) {
            ++counts[object.name];
        }
        Nodes nodes{{"Version", {100}}, {"Count", {static_cast<std::int32_t>(objects.size() + 1)}}};
        for (const auto& [type, count] : counts) {
            nodes.push_back({"ObjectType", {type}, {{"Count", {count}}}});
        }
        return nodes;
    }

    Nodes objects;
    Nodes connections;

private:
    using ValueOf = std::function<Vec3(const BakedKey&)>;

    void add(const char* type, Id id, FbxName name, const char* subtype, Nodes children) {
        objects.push_back({type, {id, std::move(name), subtype}, std::move(children)});
    }

    void addModel() {
        const auto position = [](const BakedKey& key) { return pointIn(Space::ZUp, key.pose.position); };
        // An FBX camera looks along its +X, with +Y up.
        const auto angles = [](const BakedKey& key) {
            return Vec3(90 + key.pose.rotation.roll, -key.pose.rotation.pitch, -key.pose.rotation.yaw);
        };
        add("Model", modelId, {"Model", m_camera.name}, "Camera",
            {{"Version", {232}},
             properties({whole("DefaultAttributeIndex", 0),
                         animate(modelId, "Lcl Translation", "T", {"X", "Y", "Z"}, position),
                         animate(modelId, "Lcl Rotation", "R", {"X", "Y", "Z"}, angles),
                         property("Lcl Scaling", "Lcl Scaling", "", "A", {1.0, 1.0, 1.0})})});
        connections.push_back({"C", {"OO", modelId, root}});
    }

    void addLens() {
        constexpr double filmWidth = sensorWidth / 25.4;
        constexpr double pictureHeight = 1080;
        constexpr std::int32_t focalLengthRules = 3;
        constexpr std::int32_t fitsWidth = 2;
        const auto focalLength = [](const BakedKey& key) { return Vec3(focalLengthOf(key.pose.fieldOfView)); };
        const auto focus = [](const BakedKey& key) { return Vec3(key.focus); };
        add("NodeAttribute", lensId, {"NodeAttribute", m_camera.name}, "Camera",
            {properties({number("FilmWidth", filmWidth), number("FilmHeight", filmWidth / m_camera.aspect),
                         number("FilmAspectRatio", m_camera.aspect),
                         number("AspectWidth", pictureHeight * m_camera.aspect), number("AspectHeight", pictureHeight),
                         choice("ApertureMode", focalLengthRules), choice("GateFit", fitsWidth),
                         property("FieldOfView", "FieldOfView", "", "A", {m_keys.front().pose.fieldOfView}),
                         animate(lensId, "FocalLength", "FocalLength", {"FocalLength"}, focalLength),
                         animate(lensId, "FocusDistance", "FocusDistance", {"FocusDistance"}, focus),
                         number("NearPlane", m_camera.nearPlane), number("FarPlane", farPlane)}),
             {"TypeFlags", {"Camera"}},
             {"GeometryVersion", {124}}});
        connections.push_back({"C", {"OO", lensId, modelId}});
    }

    /// Adds the curves of a property, and returns the property itself.
    FbxNode animate(Id owner, const char* name, const char* shortName, const std::vector<std::string>& components,
                    const ValueOf& valueOf) {
        const Id group = m_nextId++;
        Nodes channels;
        std::vector<FbxValue> first;
        for (std::size_t i = 0; i < components.size(); ++i) {
            const int axis = static_cast<int>(i);
            first.emplace_back(valueOf(m_keys.front())[axis]);
            channels.push_back(property("d|" + components[i], "Number", "", "A", {first.back()}));
            connections.push_back({"C", {"OP", addCurve(valueOf, axis), group, "d|" + components[i]}});
        }
        add("AnimationCurveNode", group, {"AnimCurveNode", shortName}, "", {properties(std::move(channels))});
        connections.push_back({"C", {"OO", group, layerId}});
        connections.push_back({"C", {"OP", group, owner, name}});
        return property(name, components.size() == 1 ? "Number" : name, "", "A+", first);
    }

    Id addCurve(const ValueOf& valueOf, int axis) {
        constexpr std::int32_t stepped = 2;
        constexpr std::int32_t linear = 4;
        std::vector<std::int64_t> times;
        std::vector<float> values;
        // Each run of keys that are alike shares one set of flags.
        std::vector<std::int32_t> flags;
        std::vector<std::int32_t> runs;
        for (const BakedKey& key : m_keys) {
            times.push_back(ticksOf(key.time));
            values.push_back(static_cast<float>(valueOf(key)[axis]));
            if (const std::int32_t flag = key.isBeforeCut ? stepped : linear; flags.empty() || flags.back() != flag) {
                flags.push_back(flag);
                runs.push_back(0);
            }
            ++runs.back();
        }
        add("AnimationCurve", m_nextId, {"AnimCurve", ""}, "",
            {{"Default", {double{values.front()}}},
             {"KeyVer", {4008}},
             {"KeyTime", {times}},
             {"KeyValueFloat", {values}},
             {"KeyAttrFlags", {flags}},
             {"KeyAttrDataFloat", {std::vector<float>(4 * flags.size())}},
             {"KeyAttrRefCount", {runs}}});
        return m_nextId++;
    }

    const BakedCamera& m_camera;
    std::vector<BakedKey> m_keys;
    Id m_nextId = documentId + 1;
};

} // namespace

QByteArray encodeFbx(const BakedCamera& camera, Encoding encoding) {
    const Scene scene(camera);
    const Nodes nodes{
        {"FBXHeaderExtension",
         {},
         {{"FBXHeaderVersion", {1003}}, {"FBXVersion", {fbxVersion}}, {"Creator", {"Twoshot"}}}},
        globalSettings(camera),
        {"Documents", {}, {{"Count", {1}}, {"Document", {documentId, "", "Scene"}, {{"RootNode", {root}}}}}},
        {"References"},
        {"Definitions", {}, scene.definitions()},
        {"Objects", {}, scene.objects},
        {"Connections", {}, scene.connections},
        {"Takes", {}, {{"Current", {""}}}},
    };
    return encoding == Encoding::Binary ? binaryFbx(nodes) : asciiFbx(nodes);
}

} // namespace twoshot
