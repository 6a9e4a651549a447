#include "core/base/angles.h"
#include "core/base/engine_space.h"
#include "core/base/numbers.h"
#include "io/export/baked/formats.h"
#include "io/export/baked/writing.h"

namespace twoshot {
namespace {

std::string usdString(std::string_view text) {
    std::string result = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            result += '\\';
        }
        result += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return result + '"';
}

/// Its rows are right, up, back and the position.
std::string usdMatrixOf(const BakedKey& key) {
    const glm::dmat3 turn = glm::mat3_cast(cameraTurnIn(Space::ZUp, key.pose.rotation));
    const auto row = [](const Vec3& start, double last) {
        return '(' + numberList({start.x, start.y, start.z, last}) + ')';
    };
    return '(' + row(turn[0], 0) + ", " + row(turn[1], 0) + ", " + row(turn[2], 0) + ", " +
           row(pointIn(Space::ZUp, key.pose.position), 1) + ')';
}

template <class Value>
std::string samples(const std::string& attribute, const BakedCamera& camera, Value valueOf) {
    std::string text = "    " + attribute + ".timeSamples = {\n";
    for (const BakedKey& key : camera.keys) {
        text += "        " + roundedText(key.time * camera.framesPerSecond, 8) + ": " + valueOf(key) + ",\n";
    }
    return text + "    }\n";
}

} // namespace

QByteArray encodeUsd(const BakedCamera& camera) {
    const std::string prim = usdString(identifierFor(camera.name));
    const std::string rate = shortestText(camera.framesPerSecond);
    std::string text = "#usda 1.0\n(\n";
    text += "    defaultPrim = " + prim + '\n';
    text += "    upAxis = \"Z\"\n    metersPerUnit = 0.01\n";
    text += "    timeCodesPerSecond = " + rate + "\n    framesPerSecond = " + rate + '\n';
    text += "    startTimeCode = 0\n    endTimeCode = " + std::to_string(camera.frames.size() - 1) + "\n)\n\n";
    text += "def Camera " + prim + " (\n    doc = " + usdString(camera.name) + "\n)\n{\n";
    text += "    float horizontalAperture = " + numberList({sensorWidth}) + '\n';
    text += "    float verticalAperture = " + numberList({sensorWidth / camera.aspect}) + '\n';
    text += "    float2 clippingRange = (" + numberList({camera.nearPlane, farPlane}) + ")\n";
    text += samples("float focalLength", camera,
                    [](const BakedKey& key) { return numberList({focalLengthOf(key.pose.fieldOfView)}); });
    text += samples("float focusDistance", camera, [](const BakedKey& key) { return numberList({key.focus}); });
    text += samples("float fStop", camera, [](const BakedKey& key) { return numberList({key.aperture}); });
    text += samples("matrix4d xformOp:transform", camera, usdMatrixOf);
    return QByteArray::fromStdString(text + "    uniform token[] xformOpOrder = [\"xformOp:transform\"]\n}\n");
}

} // namespace twoshot
