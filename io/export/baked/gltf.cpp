#include "core/base/angles.h"
#include "core/base/engine_space.h"
#include "core/base/json_writer.h"
#include "io/export/baked/formats.h"
#include "io/export/baked/writing.h"

namespace twoshot {
namespace {

using Array = Json::Array;
using Object = Json::Object;

constexpr const char* pointerExtension = "KHR_animation_pointer";

/// One animated property: `width` numbers for each key.
struct Track {
    const char* type;
    std::size_t width;
    std::vector<float> values = {};

    void add(std::initializer_list<double> key) {
        for (const double value : key) {
            values.push_back(static_cast<float>(value));
        }
    }

    Array firstKey() const {
        Array key;
        for (const float value : std::span(values).first(width)) {
            key.emplace_back(double{value});
        }
        return key;
    }
};

struct CameraTracks {
    Track time{"SCALAR", 1};
    Track translation{"VEC3", 3};
    Track rotation{"VEC4", 4};
    Track yfov{"SCALAR", 1};
};

Pose poseBetween(const Pose& from, const Pose& to, double share) {
    const auto part = [share](double first, double second) { return std::lerp(first, second, share); };
    return {mix(from.position, to.position, share),
            {part(from.rotation.pitch, to.rotation.pitch), part(from.rotation.yaw, to.rotation.yaw),
             part(from.rotation.roll, to.rotation.roll)},
            part(from.fieldOfView, to.fieldOfView)};
}

/// Blender 4 merges the two keys of a cut, as it does any within a hundredth of a frame, and keeps the later pose. One
/// more key on the way to them keeps the cut short there, and changes nothing for other readers. Where the earlier key
/// is a frame's own, the later is moved away instead.
std::vector<BakedKey> keysWithCutsKept(const BakedCamera& camera) {
    constexpr double room = 0.0005;
    std::vector<BakedKey> keys = camera.keys;
    std::vector<BakedKey> all;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const BakedKey& key = keys[i];
        const bool isOnFrame = std::abs(std::remainder(key.time, 1 / camera.framesPerSecond)) < timeEpsilon;
        if (key.isBeforeCut && isOnFrame && i + 2 < keys.size() && keys[i + 2].time - key.time > 2 * room) {
            keys[i + 1].time = std::max(keys[i + 1].time, key.time + room);
        } else if (key.isBeforeCut && i > 0 && key.time - keys[i - 1].time > 2 * room) {
            const double share = 1 - room / (key.time - keys[i - 1].time);
            all.push_back({key.time - room, poseBetween(keys[i - 1].pose, key.pose, share)});
        }
        all.push_back(key);
    }
    return all;
}

CameraTracks tracksOf(const BakedCamera& camera) {
    CameraTracks tracks;
    glm::dquat previous(1, 0, 0, 0);
    for (const BakedKey& key : keysWithCutsKept(camera)) {
        const Vec3 position = pointIn(Space::YUp, key.pose.position);
        glm::dquat turn = cameraTurnIn(Space::YUp, key.pose.rotation);
        previous = turn = dot(turn, previous) < 0 ? -turn : turn;

        tracks.time.add({key.time});
        tracks.translation.add({position.x, position.y, position.z});
        tracks.rotation.add({turn.x, turn.y, turn.z, turn.w});
        tracks.yfov.add({toRadians(verticalFieldOfView(key.pose.fieldOfView, camera.aspect))});
    }
    return tracks;
}

/// The parts of the file that grow with each track.
struct Animation {
    QByteArray buffer;
    Array views;
    Array accessors;
    Array samplers;
    Array channels;

    /// Returns the index of its accessor.
    double store(const Track& track, Object accessor = {}) {
        constexpr double floatComponents = 5126;
        const auto index = static_cast<double>(views.size());
        const std::size_t keys = track.values.size() / track.width;
        views.emplace_back(Object{{"buffer", 0.0},
                                  {"byteOffset", static_cast<double>(buffer.size())},
                                  {"byteLength", static_cast<double>(track.values.size() * sizeof(float))}});
        accessor.insert(accessor.begin(), {{"bufferView", index},
                                           {"componentType", floatComponents},
                                           {"count", static_cast<double>(keys)},
                                           {"type", track.type}});
        accessors.emplace_back(std::move(accessor));
        for (const float value : track.values) {
            appendLittleEndian(buffer, value);
        }
        return index;
    }

    /// The times must have been stored first.
    void animate(Object target, const Track& track) {
        channels.emplace_back(Object{{"sampler", static_cast<double>(samplers.size())}, {"target", std::move(target)}});
        samplers.emplace_back(Object{{"input", 0.0}, {"output", store(track)}, {"interpolation", "LINEAR"}});
    }
};

QByteArray packGlb(QByteArray json, const QByteArray& buffer) {
    constexpr quint32 version = 2;
    constexpr qsizetype headersSize = 12 + 8 + 8;
    json.append((4 - json.size() % 4) % 4, ' ');
    QByteArray file("glTF");
    appendLittleEndian(file, version);
    appendLittleEndian(file, static_cast<quint32>(headersSize + json.size() + buffer.size()));
    appendLittleEndian(file, static_cast<quint32>(json.size()));
    file.append("JSON").append(json);
    appendLittleEndian(file, static_cast<quint32>(buffer.size()));
    return file.append("BIN\0", 4).append(buffer);
}

} // namespace

QByteArray encodeGltf(const BakedCamera& camera, Encoding encoding) {
    const CameraTracks tracks = tracksOf(camera);
    const bool zooms = camera.zooms();
    const bool isBinary = encoding == Encoding::Binary;

    Animation animation;
    animation.store(tracks.time, {{"min", tracks.time.firstKey()}, {"max", Array{double{tracks.time.values.back()}}}});
    if (zooms) {
        // First, because Assimp takes it for a translation of the node, and lets a later one replace it.
        const Object pointer{{"pointer", "/cameras/0/perspective/yfov"}};
        animation.animate({{"path", "pointer"}, {"extensions", Object{{pointerExtension, pointer}}}}, tracks.yfov);
    }
    animation.animate({{"node", 0.0}, {"path", "translation"}}, tracks.translation);
    animation.animate({{"node", 0.0}, {"path", "rotation"}}, tracks.rotation);

    Object buffer{{"byteLength", static_cast<double>(animation.buffer.size())}};
    if (!isBinary) {
        buffer.push_back({"uri", "data:application/octet-stream;base64," + animation.buffer.toBase64().toStdString()});
    }
    const Object lens{{"yfov", double{tracks.yfov.values.front()}},
                      {"aspectRatio", camera.aspect},
                      {"znear", camera.nearPlane * unitsPerCentimetre(Space::YUp)},
                      {"zfar", farPlane * unitsPerCentimetre(Space::YUp)}};
    const auto only = [](Object item) { return Array(1, std::move(item)); };
    Object file{
        {"asset", Object{{"version", "2.0"}, {"generator", "Twoshot"}}},
        {"scene", 0.0},
        {"scenes", only({{"nodes", Array{0.0}}})},
        {"nodes", only({{"name", camera.name},
                        {"camera", 0.0},
                        {"translation", tracks.translation.firstKey()},
                        {"rotation", tracks.rotation.firstKey()}})},
        {"cameras", only({{"name", camera.name}, {"type", "perspective"}, {"perspective", lens}})},
        {"animations",
         only({{"name", camera.name}, {"channels", animation.channels}, {"samplers", animation.samplers}})},
        {"accessors", animation.accessors},
        {"bufferViews", animation.views},
        {"buffers", only(buffer)},
    };
    if (zooms) {
        file.push_back({"extensionsUsed", Array{pointerExtension}});
    }
    return isBinary ? packGlb(QByteArray::fromStdString(toLine(file)), animation.buffer)
                    : QByteArray::fromStdString(toFileText(file));
}

} // namespace twoshot
