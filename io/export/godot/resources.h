#pragma once

#include "core/assets/asset.h"
#include "io/export/plug_in.h"

// What a designer drags into Godot's inspector and scene tree. Paths are from the add-on's folder, and the assets'
// references are the game's names.
namespace twoshot {

QString godotResourcePath(const std::string& name, AssetKind kind);
QByteArray godotResource(const std::string& name, AssetKind kind);

/// A fight's setup as scenes.
struct GodotSetup {
    Files files;
    QString camera;
    /// Empty if it has none.
    QString volumes;
    /// In the fight's order.
    QStringList actors;
};

GodotSetup godotSetupOf(const Fight& fight, const QString& stem);

} // namespace twoshot
