#include "io/export/godot/scene_text.h"

#include "core/base/engine_space.h"
#include "core/base/numbers.h"
#include "io/export/baked/writing.h"

#include <QRegularExpression>

namespace twoshot {
namespace {

QString linesOf(const SceneText::Properties& properties) {
    QString lines;
    for (const auto& [key, value] : properties) {
        lines += key + " = " + value + '\n';
    }
    return lines;
}

} // namespace

QString SceneText::length(double centimetres) {
    return number(centimetres * unitsPerCentimetre(Space::YUp));
}

QString SceneText::point(const Vec3& place) {
    const Vec3 converted = pointIn(Space::YUp, place);
    return "Vector3(" + number(converted.x) + ", " + number(converted.y) + ", " + number(converted.z) + ')';
}

QString SceneText::facing(double yaw) {
    return "Vector3(0, " + number(yUpAnglesOf({.yaw = yaw}).y) + ", 0)";
}

QString SceneText::number(double value) {
    return QString::fromStdString(numberList({roundTo(value, 7)}));
}

QString SceneText::text(QString value) {
    return '"' + value.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)").remove(QChar(0)) + '"';
}

QString SceneText::bytes(const QByteArray& raw) {
    return raw.isEmpty() ? "PackedByteArray()" : "PackedByteArray(\"" + QString::fromLatin1(raw.toBase64()) + "\")";
}

QString SceneText::file(const QString& path) {
    if (!m_files.contains(path)) {
        m_files.append(path);
    }
    return QStringLiteral("ExtResource(\"%1\")").arg(m_files.indexOf(path) + 1);
}

QString SceneText::inner(const QString& type, const Properties& properties) {
    const QString id = text("inner" + QString::number(m_inner.size()));
    m_inner.append("\n[sub_resource type=" + text(type) + " id=" + id + "]\n" + linesOf(properties));
    return "SubResource(" + id + ')';
}

QString SceneText::addNode(QString name, const QString& kind, const QString& parent, const Properties& properties) {
    static const QRegularExpression forbidden(R"([.:@/"%\\\p{Cc}])");
    const QString stem = name.isEmpty() ? "Unnamed" : name.replace(forbidden, "_");
    const QString within = parent == "." || parent.isEmpty() ? QString() : parent + '/';
    name = stem;
    for (int count = 2; !parent.isEmpty() && !m_paths.insert(within + name).second; ++count) {
        name = stem + QString::number(count);
    }
    QStringList references;
    for (const auto& [key, value] : properties) {
        references += value.startsWith("NodePath(") ? QStringList{text(key)} : QStringList();
    }
    const bool isInstance = kind.startsWith("ExtResource(");
    m_nodes += "\n[node name=" + text(name) + (isInstance ? "" : " type=" + text(kind)) +
               (parent.isEmpty() ? "" : " parent=" + text(parent)) +
               (references.isEmpty() ? "" : " node_paths=PackedStringArray(" + references.join(", ") + ')') +
               (isInstance ? " instance=" + kind : "") + "]\n" + linesOf(properties);
    return parent.isEmpty() ? "." : within + name;
}

QByteArray SceneText::scene() const {
    return (header("gd_scene") + m_nodes).toUtf8();
}

QByteArray SceneText::resource(const QString& scriptClass, const Properties& properties) const {
    return (header("gd_resource type=\"Resource\" script_class=" + text(scriptClass)) + "\n[resource]\n" +
            linesOf(properties))
        .toUtf8();
}

QString SceneText::header(const QString& tag) const {
    QString lines = '[' + tag + " format=4]\n" + (m_files.isEmpty() ? "" : "\n");
    for (int id = 1; const QString& path : m_files) {
        const QString type = path.endsWith(".gd") ? "Script" : path.endsWith(".tscn") ? "PackedScene" : "Resource";
        lines +=
            "[ext_resource type=" + text(type) + " path=" + text(path) + " id=" + text(QString::number(id++)) + "]\n";
    }
    return lines + m_inner.join("");
}

} // namespace twoshot
