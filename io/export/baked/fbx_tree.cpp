#include "io/export/baked/fbx_tree.h"

#include "core/base/overloaded.h"
#include "io/export/baked/writing.h"

#include <charconv>

namespace twoshot {
namespace {

/// Control characters and a double colon both part a name from its class.
std::string plainName(std::string name) {
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (static_cast<unsigned char>(name[i]) < ' ' || (i > 0 && name[i - 1] == ':' && name[i] == ':')) {
            name[i] = ' ';
        }
    }
    return name;
}

std::string fbxString(const std::string& text) {
    return '"' + QByteArray::fromStdString(text).replace('"', "&quot;").toStdString() + '"';
}

template <class Number>
std::string textOf(Number number) {
    std::array<char, 400> digits{};
    if constexpr (std::is_integral_v<Number>) {
        return std::to_string(number);
    } else {
        return {digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr};
    }
}

std::string textOf(const FbxValue& value, const std::string& indent) {
    return std::visit(Overloaded{
                          [](const std::string& text) { return fbxString(text); },
                          [](const FbxBytes& blob) { return fbxString(blob.raw.toBase64().toStdString()); },
                          [](const FbxName& name) { return fbxString(name.kind + "::" + plainName(name.name)); },
                          [&]<class Number>(const std::vector<Number>& numbers) {
                              std::string list;
                              for (const Number number : numbers) {
                                  list.append(list.empty() ? "" : ",").append(textOf(number));
                              }
                              return '*' + std::to_string(numbers.size()) + " {\n" + indent + "\ta: " + list + '\n' +
                                     indent + '}';
                          },
                          [](auto number) { return textOf(number); },
                      },
                      value);
}

void writeText(std::string& text, const FbxNode& node, const std::string& indent) {
    text += indent + node.name + ": ";
    for (const FbxValue& value : node.values) {
        text.append(&value == node.values.data() ? "" : ", ").append(textOf(value, indent));
    }
    if (!node.children.empty() || node.values.empty()) {
        text += " {\n";
        for (const FbxNode& child : node.children) {
            writeText(text, child, indent + '\t');
        }
        text += indent + '}';
    }
    text += '\n';
}

template <class Number>
constexpr char letterOf() {
    return std::is_same_v<Number, std::int32_t>   ? 'i'
           : std::is_same_v<Number, std::int64_t> ? 'l'
           : std::is_same_v<Number, float>        ? 'f'
                                                  : 'd';
}

void writeValue(QByteArray& bytes, const FbxValue& value) {
    const auto writeString = [&](const std::string& text) {
        appendLittleEndian(bytes.append('S'), static_cast<quint32>(text.size()));
        bytes.append(QByteArray::fromStdString(text));
    };
    std::visit(
        Overloaded{
            writeString,
            [&](const FbxBytes& blob) {
                appendLittleEndian(bytes.append('R'), static_cast<quint32>(blob.raw.size()));
                bytes.append(blob.raw);
            },
            [&](const FbxName& name) { writeString(plainName(name.name) + std::string("\0\1", 2) + name.kind); },
            [&]<class Number>(const std::vector<Number>& numbers) {
                bytes.append(letterOf<Number>());
                for (const std::size_t word : {numbers.size(), std::size_t{0}, numbers.size() * sizeof(Number)}) {
                    appendLittleEndian(bytes, static_cast<quint32>(word));
                }
                for (const Number number : numbers) {
                    appendLittleEndian(bytes, number);
                }
            },
            [&]<class Number>(Number number) {
                appendLittleEndian(bytes.append(static_cast<char>(letterOf<Number>() - 'a' + 'A')), number);
            },
        },
        value);
}

constexpr qsizetype endOfList = 13;

void writeRecord(QByteArray& bytes, const FbxNode& node) {
    QByteArray values;
    for (const FbxValue& value : node.values) {
        writeValue(values, value);
    }
    const qsizetype start = bytes.size();
    for (const qsizetype word : {qsizetype{0}, qsizetype{std::ssize(node.values)}, values.size()}) {
        appendLittleEndian(bytes, static_cast<quint32>(word));
    }
    bytes.append(static_cast<char>(node.name.size())).append(node.name.c_str()).append(values);
    for (const FbxNode& child : node.children) {
        writeRecord(bytes, child);
    }
    bytes.append(!node.children.empty() || node.values.empty() ? endOfList : 0, '\0');
    qToLittleEndian(static_cast<quint32>(bytes.size()), bytes.data() + start);
}

} // namespace

QByteArray asciiFbx(const std::vector<FbxNode>& nodes) {
    std::string text = "; FBX 7.4.0 project file\n";
    for (const FbxNode& node : nodes) {
        writeText(text, node, "");
    }
    return QByteArray::fromStdString(text);
}

QByteArray binaryFbx(const std::vector<FbxNode>& nodes) {
    QByteArray bytes = QByteArrayLiteral("Kaydara FBX Binary  \0\x1A\0");
    appendLittleEndian(bytes, fbxVersion);
    // Autodesk's reader checks the id, the time and the footer against one another, so they are a set that agrees.
    const std::array stamp{FbxNode{"FileId", {FbxBytes{QByteArray::fromHex("28b32aebb624ccc2bfc8b02aa92bfcf1")}}},
                           FbxNode{"CreationTime", {std::string("1970-01-01 10:00:00:000")}},
                           FbxNode{"Creator", {std::string("Twoshot")}}};
    for (const FbxNode& node : nodes) {
        writeRecord(bytes, node);
        if (&node == nodes.data()) {
            std::ranges::for_each(stamp, [&](const FbxNode& part) { writeRecord(bytes, part); });
        }
    }
    bytes.append(endOfList, '\0').append(QByteArray::fromHex("fabcab09d0c8d466b176fb831cf7267e")).append(4, '\0');
    bytes.append(16 - bytes.size() % 16, '\0');
    appendLittleEndian(bytes, fbxVersion);
    return bytes.append(120, '\0').append(QByteArray::fromHex("f85a8c6adef5d97eece90ce3758f290b"));
}

} // namespace twoshot
