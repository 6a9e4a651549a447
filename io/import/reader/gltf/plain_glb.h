#pragma once

#include "io/import/reader/gltf/gltf_file.h"

namespace twoshot {

/// The file's meshes, skins and materials as a .glb that any version of Assimp reads alike.
///
/// Nothing in it is compressed or quantised. TEXCOORD_0 is where the base colour is looked up, with any transform
/// applied. Each node is named by its index.
QByteArray plainGlbOf(GltfFile& file);

} // namespace twoshot
