#include "io/import/reader/gltf/gltf_file.h"

#include "io/import/reader/refusal.h"

#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

#include <meshoptimizer.h>

namespace twoshot {
namespace {

constexpr qsizetype glbHeaders = 20;
constexpr qsizetype chunkHeader = 8;
/// A few bytes can claim any count, since a sparse accessor needs no data.
constexpr std::size_t mostElements = 100'000'000;

/// Of the JSON in a .glb, or 0 for a .gltf.
qsizetype jsonSizeOf(const QByteArray& bytes) {
    return bytes.startsWith("glTF") && bytes.size() >= glbHeaders
               ? qFromLittleEndian<quint32>(bytes.constData() + glbHeaders - chunkHeader)
               : 0;
}

QJsonObject jsonIn(const QByteArray& bytes) {
    const qsizetype size = jsonSizeOf(bytes);
    QByteArray text = size > 0 ? bytes.mid(glbHeaders, size) : bytes;
    // Some programs pad it with zeros, where the standard asks for spaces.
    text.truncate(static_cast<qsizetype>(qstrlen(text.constData())));
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (!document.isObject()) {
        refuse(ModelLoss::DamagedAtByte, std::to_string(error.offset + (size > 0 ? glbHeaders : 0)));
    }
    return document.object();
}

[[noreturn]] void refuseEntry(const char* list, int index) {
    refuse(ModelLoss::Damaged, std::string("/") + list + '/' + std::to_string(index));
}

std::size_t sizeIn(const QJsonValue& value) {
    return static_cast<std::size_t>(std::clamp<qint64>(value.toInteger(), 0, std::numeric_limits<quint32>::max()));
}

/// Gives nothing if the stream or its description is wrong.
std::optional<QByteArray> undoMeshopt(const QByteArray& packed, const QJsonValue& description) {
    constexpr std::size_t widestVertex = 256;
    constexpr std::size_t bestRatio = 100;
    const std::size_t count = sizeIn(description["count"]);
    const std::size_t stride = sizeIn(description["byteStride"]);
    const QString mode = description["mode"].toString();
    const QString filter = description["filter"].toString("NONE");
    const bool isVertices = mode == "ATTRIBUTES";
    // The library asserts all of these.
    const bool fits = isVertices ? stride > 0 && stride <= widestVertex && stride % 4 == 0
                                 : (stride == 2 || stride == 4) && (mode == "INDICES" || count % 3 == 0);
    const bool filterFits =
        filter == "NONE" || (isVertices && (filter == "EXPONENTIAL" || (filter == "QUATERNION" && stride == 8) ||
                                            (filter == "OCTAHEDRAL" && stride <= 8)));
    const auto size = static_cast<std::size_t>(packed.size());
    if (!fits || !filterFits || count * stride > bestRatio * size) {
        return std::nullopt;
    }
    QByteArray plain(static_cast<qsizetype>(count * stride), 0);
    const auto* bytes = reinterpret_cast<const uchar*>(packed.constData());
    const int failure = isVertices          ? meshopt_decodeVertexBuffer(plain.data(), count, stride, bytes, size)
                        : mode == "INDICES" ? meshopt_decodeIndexSequence(plain.data(), count, stride, bytes, size)
                                            : meshopt_decodeIndexBuffer(plain.data(), count, stride, bytes, size);
    if (failure != 0) {
        return std::nullopt;
    }
    if (filter != "NONE") {
        (filter == "OCTAHEDRAL" ? meshopt_decodeFilterOct
                                : (filter == "QUATERNION" ? meshopt_decodeFilterQuat : meshopt_decodeFilterExp))(
            plain.data(), count, stride);
    }
    return plain;
}

struct ComponentType {
    std::size_t size = 0;
    /// What stands for 1 when it is normalised.
    double largest = 1;
    double (*read)(const char*) = nullptr;
};

template <class Number>
ComponentType componentTypeOf() {
    return {sizeof(Number), std::is_integral_v<Number> ? std::numeric_limits<Number>::max() : 1.0,
            [](const char* place) { return static_cast<double>(qFromLittleEndian<Number>(place)); }};
}

/// Its size is 0 for an unknown code.
ComponentType componentTypeOf(int code) {
    const std::array types{componentTypeOf<qint8>(),   componentTypeOf<quint8>(), componentTypeOf<qint16>(),
                           componentTypeOf<quint16>(), ComponentType{},           componentTypeOf<quint32>(),
                           componentTypeOf<float>()};
    return code >= GltfByte && code <= GltfFloat ? types[static_cast<std::size_t>(code - GltfByte)] : ComponentType{};
}

} // namespace

glm::dvec4 GltfNumbers::at(std::size_t element, glm::dvec4 fallback) const {
    for (std::size_t i = 0; i < std::min<std::size_t>(width, 4) && element < size(); ++i) {
        fallback[static_cast<int>(i)] = numbers[element * width + i];
    }
    return fallback;
}

glm::dvec4 vectorIn(const QJsonValue& list, glm::dvec4 fallback) {
    for (int i = 0; i < 4; ++i) {
        fallback[i] = list[i].toDouble(fallback[i]);
    }
    return fallback;
}

GltfFile::GltfFile(const QByteArray& bytes, ReadBeside readBeside)
    : m_root(jsonIn(bytes)),
      m_binary(jsonSizeOf(bytes) > 0 ? bytes.mid(glbHeaders + jsonSizeOf(bytes) + chunkHeader) : QByteArray()),
      m_readBeside(std::move(readBeside)) {}

bool GltfFile::isVersionOne() const {
    return m_root["nodes"].isObject() || m_root["meshes"].isObject();
}

QByteArray GltfFile::slice(const QJsonValue& view, int index) {
    const int buffer = view["buffer"].toInt(-1);
    const auto [entry, isNew] = m_buffers.try_emplace(buffer, m_binary);
    if (const QString uri = m_root["buffers"][buffer]["uri"].toString(); isNew && uri.startsWith("data:")) {
        entry->second = QByteArray::fromBase64(uri.section(',', 1).toLatin1());
    } else if (isNew && !uri.isEmpty()) {
        const QString name = QUrl::fromPercentEncoding(uri.toUtf8());
        if (entry->second = m_readBeside(name); entry->second.isEmpty()) {
            refuse(ModelLoss::MissingBuffer, name.toStdString());
        }
    }
    const auto start = static_cast<qsizetype>(sizeIn(view["byteOffset"]));
    const auto length = static_cast<qsizetype>(sizeIn(view["byteLength"]));
    if (buffer < 0 || start + length > entry->second.size()) {
        refuseEntry("bufferViews", index);
    }
    return QByteArray::fromRawData(entry->second.constData() + start, length);
}

QByteArray GltfFile::view(int index) {
    const QJsonValue view = m_root["bufferViews"][index];
    const QJsonValue meshopt = view["extensions"]["EXT_meshopt_compression"];
    if (!meshopt.isObject()) {
        return slice(view, index);
    }
    if (!m_views.contains(index)) {
        const std::optional<QByteArray> plain = undoMeshopt(slice(meshopt, index), meshopt);
        if (!plain) {
            refuseEntry("bufferViews", index);
        }
        m_views[index] = *plain;
    }
    return m_views[index];
}

std::vector<double> GltfFile::readNumbers(const QJsonValue& source, int componentType, std::size_t count,
                                          std::size_t width) {
    const int index = source["bufferView"].toInt(-1);
    const QByteArray bytes = view(index);
    const ComponentType type = componentTypeOf(componentType);
    const std::size_t stride = std::max(sizeIn(m_root["bufferViews"][index]["byteStride"]), width * type.size);
    const std::size_t start = sizeIn(source["byteOffset"]);
    if (type.size == 0 || count == 0 ||
        start + (count - 1) * stride + width * type.size > static_cast<std::size_t>(bytes.size())) {
        refuseEntry("bufferViews", index);
    }
    std::vector<double> numbers(count * width);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = type.read(bytes.constData() + start + i / width * stride + i % width * type.size);
    }
    return numbers;
}

GltfNumbers GltfFile::accessor(const QJsonValue& index) {
    const QJsonValue accessor = m_root["accessors"][index.toInt(-1)];
    const int type = accessor["componentType"].toInt();
    const auto width = static_cast<std::size_t>(
        QStringList{"SCALAR", "VEC2", "VEC3", "VEC4"}.indexOf(accessor["type"].toString()) + 1);
    const std::size_t count = sizeIn(accessor["count"]);
    const QJsonValue sparse = accessor["sparse"];
    const bool isDense = accessor["bufferView"].isDouble();
    if (width == 0 || count > mostElements || (!isDense && !sparse.isObject())) {
        refuseEntry("accessors", index.toInt(-1));
    }
    GltfNumbers result{width, isDense ? readNumbers(accessor, type, count, width) : std::vector<double>(count * width)};
    if (const std::size_t changed = sizeIn(sparse["count"]); changed > 0) {
        const std::vector<double> places =
            readNumbers(sparse["indices"], sparse["indices"]["componentType"].toInt(), changed, 1);
        const std::vector<double> values = readNumbers(sparse["values"], type, changed, width);
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double place = places[i / width];
            if (const bool isThere = place >= 0 && place < static_cast<double>(count); !isThere) {
                refuseEntry("accessors", index.toInt());
            }
            result.numbers[static_cast<std::size_t>(place) * width + i % width] = values[i];
        }
    }
    if (accessor["normalized"].toBool()) {
        const double largest = componentTypeOf(type).largest;
        std::ranges::for_each(result.numbers, [largest](double& number) { number = std::max(number / largest, -1.0); });
    }
    return result;
}

} // namespace twoshot
