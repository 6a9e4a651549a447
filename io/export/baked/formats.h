#pragma once

#include "core/fight/preview/baking.h"

#include <QByteArray>

namespace twoshot {

// One animated camera, in each format that it can be written in.

enum class Encoding : std::uint8_t { Text, Binary };

/// A self-contained `.gltf`, or a `.glb`.
QByteArray encodeGltf(const BakedCamera& camera, Encoding encoding);

/// FBX 7.4, Z up, in centimetres.
QByteArray encodeFbx(const BakedCamera& camera, Encoding encoding);

/// A `.usda`, Z up, in centimetres.
QByteArray encodeUsd(const BakedCamera& camera);

/// Y up, in metres, with the rotation order ZXY. The first frame is 0.
QByteArray encodeChan(const BakedCamera& camera);

/// Only the cuts, the names of the blocks and the markers, as a CMX 3600 edit decision list.
QByteArray encodeEdl(const BakedCamera& camera);

enum class GodotVersion : std::uint8_t { Three, Four };

/// A `.tscn` with a camera, Cam, and a player whose animation is called shot.
QByteArray encodeGodotScene(const BakedCamera& camera, GodotVersion version);

/// Python for Unreal's editor, which makes a Level Sequence.
QByteArray encodeSequencerScript(const BakedCamera& camera);

} // namespace twoshot
