#include "io/import/model_bytes.h"

#include <cstring>

namespace twoshot {

namespace {

/// One walk over the members serves both directions.
template <class Archive, class T>
void pass(Archive& archive, T& value) {
    using Plain = std::remove_const_t<T>;
    const auto all = [&](auto&... members) { (pass(archive, members), ...); };
    if constexpr (std::is_trivially_copyable_v<Plain>) {
        archive.bytes(&value, sizeof value);
    } else if constexpr (std::is_same_v<Plain, Model>) {
        all(value.unit, value.statesUnit, value.axes, value.nodes, value.joints, value.vertices, value.indices,
            value.clips, value.cameras, value.notes, value.sideFiles, value.parts, value.textures, value.frameRate);
    } else if constexpr (std::is_same_v<Plain, ModelPart>) {
        all(value.name, value.node);
    } else if constexpr (std::is_same_v<Plain, ModelTextures>) {
        all(value.side, value.texels);
    } else if constexpr (std::is_same_v<Plain, ModelNode>) {
        all(value.name, value.parent, value.matrix, value.rest);
    } else if constexpr (std::is_same_v<Plain, ModelClip>) {
        all(value.name, value.times, value.tracks);
    } else if constexpr (std::is_same_v<Plain, ModelTrack>) {
        all(value.node, value.property, value.stepping, value.times, value.values);
    } else if constexpr (std::is_same_v<Plain, ModelCamera>) {
        all(value.name, value.node, value.forward, value.up, value.fieldOfView, value.aspect, value.focus, value.target,
            value.upTarget, value.roll);
    } else if constexpr (std::is_same_v<Plain, ModelNote>) {
        all(value.loss, value.subject);
    } else {
        archive.count(value);
        if constexpr (std::is_trivially_copyable_v<typename Plain::value_type>) {
            archive.bytes(value.data(), value.size() * sizeof(typename Plain::value_type));
        } else {
            std::ranges::for_each(value, all);
        }
    }
}

struct Writer {
    void bytes(const void* data, std::size_t size) {
        written.append(static_cast<const char*>(data), static_cast<qsizetype>(size));
    }
    void count(const auto& list) {
        const std::size_t size = list.size();
        bytes(&size, sizeof size);
    }

    QByteArray written;
};

struct Reader {
    void bytes(void* data, std::size_t size) {
        isSound = isSound && size <= left.size();
        if (isSound && size > 0) {
            std::memcpy(data, left.data(), size);
            left.remove_prefix(size);
        }
    }
    void count(auto& list) {
        std::size_t size = 0;
        bytes(&size, sizeof size);
        isSound = isSound && size <= left.size();
        list.resize(isSound ? size : 0);
    }

    std::string_view left;
    bool isSound = true;
};

} // namespace

QByteArray bytesOf(const Model& model) {
    Writer writer;
    pass(writer, model);
    return writer.written;
}

std::optional<Model> modelIn(const QByteArray& bytes) {
    Reader reader{{bytes.constData(), static_cast<std::size_t>(bytes.size())}};
    Model model;
    pass(reader, model);
    return reader.isSound && reader.left.empty() && isWhole(model) ? std::optional(std::move(model)) : std::nullopt;
}

} // namespace twoshot
