#pragma once

#include "core/base/space.h"

#include <QStringList>

#include <set>

namespace twoshot {

/// Writes one of Godot's text scenes or resources. Values are given as Godot writes them.
class SceneText {
public:
    using Properties = std::vector<std::pair<QString, QString>>;

    // From Twoshot's axes and centimetres.
    static QString length(double centimetres);
    static QString point(const Vec3& place);
    static QString size(const Vec3& size) { return point(size); }
    /// Turns a node so that its -Z is a character's front, or its X is a box's length.
    static QString facing(double yaw);
    static QString turned(double yaw) { return facing(yaw - 90); }

    static QString number(double value);
    static QString flag(bool value) { return value ? "true" : "false"; }
    static QString text(QString value);
    static QString nodePath(const QString& path) { return "NodePath(" + text(path) + ')'; }
    static QString bytes(const QByteArray& raw);

    /// Refers to a script, a resource or a scene, by its path from this file.
    QString file(const QString& path);
    /// A resource that is held within this file.
    QString inner(const QString& type, const Properties& properties);

    /// `kind` is a class, or what `file` gave for a scene. The root has no parent, and its children have ".".
    /// Returns the node's path, whose name is made legal and unique.
    QString addNode(QString name, const QString& kind, const QString& parent, const Properties& properties);

    QByteArray scene() const;
    QByteArray resource(const QString& scriptClass, const Properties& properties) const;

private:
    QString header(const QString& tag) const;

    QStringList m_files;
    std::set<QString> m_paths;
    QStringList m_inner;
    QString m_nodes;
};

} // namespace twoshot
