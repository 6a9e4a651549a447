#include "core/base/engine_space.h"
#include "io/export/baked/formats.h"
#include "io/export/baked/writing.h"

namespace twoshot {
namespace {

using Keys = std::vector<BakedKey>;

template <class TextOf>
std::string listOf(const Keys& keys, TextOf textOf) {
    std::string list;
    for (const BakedKey& key : keys) {
        list.append(list.empty() ? "" : ", ").append(textOf(key));
    }
    return list;
}

/// A transition of 0 holds the key until the next.
double transitionOf(const BakedKey& key) {
    return key.isBeforeCut ? 0 : 1;
}

std::string vectorText(const Vec3& vector) {
    return "Vector3(" + numberList({vector.x, vector.y, vector.z}) + ')';
}

std::string positionText(const BakedKey& key) {
    return vectorText(pointIn(Space::YUp, key.pose.position));
}

std::string lensText(const BakedKey& key) {
    return numberList({key.pose.fieldOfView});
}

std::string track(int index, const std::string& type, const std::string& path, const std::string& keys) {
    const std::string start = "tracks/" + std::to_string(index) + '/';
    return start + "type = \"" + type + "\"\n" + start + "path = NodePath(\"" + path + "\")\n" + start +
           "interp = 1\n" + start + "loop_wrap = false\n" + start + "keys = " + keys + '\n';
}

template <class TextOf>
std::string valueKeys(const Keys& keys, const std::string& floats, TextOf textOf) {
    return "{\n\"times\": " + floats + '(' + listOf(keys, [](const BakedKey& key) { return numberList({key.time}); }) +
           "),\n\"transitions\": " + floats + '(' +
           listOf(keys, [](const BakedKey& key) { return numberList({transitionOf(key)}); }) +
           "),\n\"update\": 0,\n\"values\": [" + listOf(keys, textOf) + "]\n}";
}

/// Its basis goes row by row.
std::string transformText(const BakedKey& key) {
    const glm::dmat3 turn = glm::mat3_cast(cameraTurnIn(Space::YUp, key.pose.rotation));
    const Vec3 place = pointIn(Space::YUp, key.pose.position);
    const auto row = [&](int i) { return numberList({turn[0][i], turn[1][i], turn[2][i]}) + ", "; };
    return '(' + row(0) + row(1) + row(2) + numberList({place.x, place.y, place.z}) + ')';
}

/// The camera keeps its width, so that its `fov` is the horizontal one.
std::string nodes(const BakedCamera& camera, GodotVersion version) {
    const std::string ending = version == GodotVersion::Four ? "3D" : "";
    const std::string rootType = version == GodotVersion::Four ? "Node3D" : "Spatial";
    const double metres = unitsPerCentimetre(Space::YUp);
    return "\n[node name=\"" + identifierFor(camera.name) + "\" type=\"" + rootType +
           "\"]\n\n[node name=\"Cam\" type=\"" + "Camera" + ending + "\" parent=\".\"]\ntransform = Transform" +
           ending + transformText(camera.keys.front()) +
           "\nkeep_aspect = 0\ncurrent = true\nfov = " + lensText(camera.keys.front()) +
           "\nnear = " + numberList({camera.nearPlane * metres}) + "\nfar = " + numberList({farPlane * metres}) +
           "\n\n[node name=\"AnimationPlayer\" type=\"AnimationPlayer\" parent=\".\"]\n";
}

std::string sceneForThree(const BakedCamera& camera, const Keys& keys) {
    const std::string floats = "PoolRealArray";
    const auto angles = [](const BakedKey& key) { return vectorText(yUpAnglesOf(key.pose.rotation)); };
    return "[gd_scene load_steps=2 format=2]\n\n[sub_resource type=\"Animation\" id=1]\nlength = " +
           numberList({camera.duration()}) + '\n' +
           track(0, "value", "Cam:translation", valueKeys(keys, floats, positionText)) +
           track(1, "value", "Cam:rotation_degrees", valueKeys(keys, floats, angles)) +
           track(2, "value", "Cam:fov", valueKeys(keys, floats, lensText)) + nodes(camera, GodotVersion::Three) +
           "anims/shot = SubResource( 1 )\n";
}

std::string sceneForFour(const BakedCamera& camera, const Keys& keys) {
    const std::string floats = "PackedFloat32Array";
    const auto position = [](const BakedKey& key) {
        const Vec3 place = pointIn(Space::YUp, key.pose.position);
        return numberList({key.time, transitionOf(key), place.x, place.y, place.z});
    };
    const auto rotation = [](const BakedKey& key) {
        const glm::dquat turn = cameraTurnIn(Space::YUp, key.pose.rotation);
        return numberList({key.time, transitionOf(key), turn.x, turn.y, turn.z, turn.w});
    };
    return "[gd_scene load_steps=3 format=3]\n\n[sub_resource type=\"Animation\" id=\"shot\"]\nlength = " +
           numberList({camera.duration()}) + '\n' +
           track(0, "position_3d", "Cam", floats + '(' + listOf(keys, position) + ')') +
           track(1, "rotation_3d", "Cam", floats + '(' + listOf(keys, rotation) + ')') +
           track(2, "value", "Cam:fov", valueKeys(keys, floats, lensText)) +
           "\n[sub_resource type=\"AnimationLibrary\" id=\"library\"]\n_data = {\n\"shot\": "
           "SubResource(\"shot\")\n}\n" +
           nodes(camera, GodotVersion::Four) + "libraries = {\n\"\": SubResource(\"library\")\n}\n";
}

} // namespace

QByteArray encodeGodotScene(const BakedCamera& camera, GodotVersion version) {
    const Keys keys = camera.keysWithRoomAtCuts();
    return QByteArray::fromStdString(version == GodotVersion::Three ? sceneForThree(camera, keys)
                                                                    : sceneForFour(camera, keys));
}

} // namespace twoshot
