#include "core/base/angles.h"
#include "io/export/baked/formats.h"
#include "io/export/baked/writing.h"
#include "io/project/files.h"

#include <QList>

namespace twoshot {
namespace {

/// All but plain letters, digits and spaces are escaped.
std::string pythonText(const std::string& text) {
    QString literal;
    for (const uint code : QString::fromStdString(text).toUcs4()) {
        const bool isPlain = code == ' ' || (code < 128 && QChar::isLetterOrNumber(code));
        literal += isPlain ? QString(QChar(code)) : QStringLiteral("\\U%1").arg(code, 8, 16, QChar('0'));
    }
    return '"' + literal.toStdString() + '"';
}

} // namespace

QByteArray encodeSequencerScript(const BakedCamera& camera) {
    std::string call = "\n\nmake_sequence(\n    name=" + pythonText(identifierFor(camera.name)) +
                       ",\n    label=" + pythonText(camera.name) +
                       ",\n    rate=" + numberList({camera.framesPerSecond}) + ",\n    sensor=(" +
                       numberList({sensorWidth, sensorWidth / camera.aspect}) + "),\n    keys=[\n";
    for (const BakedKey& key : camera.keysWithRoomAtCuts()) {
        const auto& [position, rotation, fieldOfView] = key.pose;
        call += "        Key(" +
                numberList({key.time * camera.framesPerSecond, position.x, position.y, position.z, rotation.roll,
                            rotation.pitch, rotation.yaw, focalLengthOf(fieldOfView), key.focus, key.aperture}) +
                (key.isBeforeCut ? ", True),\n" : ", False),\n");
    }
    return readFile(":/engines/sequencer/sequence.py").bytes + QByteArray::fromStdString(call + "    ],\n)\n");
}

} // namespace twoshot
