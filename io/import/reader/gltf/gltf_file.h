#pragma once

#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>
#include <glm/vec4.hpp>

#include <functional>
#include <map>
#include <vector>

namespace twoshot {

/// An accessor's elements, as plain numbers.
struct GltfNumbers {
    /// How many make one element.
    std::size_t width = 1;
    std::vector<double> numbers = {};

    std::size_t size() const { return numbers.size() / width; }
    /// With `fallback` for whatever it lacks.
    glm::dvec4 at(std::size_t element, glm::dvec4 fallback = glm::dvec4(0)) const;
};

/// A list of numbers, with `fallback` for any that it lacks.
glm::dvec4 vectorIn(const QJsonValue& list, glm::dvec4 fallback);

/// The JSON and the buffers of a .gltf or a .glb. Its functions throw a `Refusal` where the file is damaged.
class GltfFile {
public:
    /// Gives the bytes of a file that the glTF names, or none if it cannot be read.
    using ReadBeside = std::function<QByteArray(const QString& name)>;

    GltfFile(const QByteArray& bytes, ReadBeside readBeside);

    const QJsonObject& root() const { return m_root; }
    bool isVersionOne() const;

    /// A buffer view's bytes, with any meshopt compression undone.
    QByteArray view(int index);
    GltfNumbers accessor(const QJsonValue& index);

private:
    QByteArray slice(const QJsonValue& view, int index);
    /// `source` has the buffer view and the offset into it.
    std::vector<double> readNumbers(const QJsonValue& source, int componentType, std::size_t count, std::size_t width);

    const QJsonObject m_root;
    QByteArray m_binary;
    ReadBeside m_readBeside;
    std::map<int, QByteArray> m_buffers;
    std::map<int, QByteArray> m_views;
};

enum GltfComponent : std::uint16_t {
    GltfByte = 5120,
    GltfUnsignedByte,
    GltfShort,
    GltfUnsignedShort,
    GltfUnsignedInt = 5125,
    GltfFloat
};

} // namespace twoshot
