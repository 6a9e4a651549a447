#include "io/import/reader/fbx/record.h"
#include "io/import/reader/refusal.h"

#include <QByteArray>
#include <QtEndian>

namespace twoshot {
namespace {

class BinaryParser {
public:
    explicit BinaryParser(std::string_view bytes) : m_bytes(bytes) {}

    FbxRecord run() {
        constexpr std::size_t signatureSize = 23;
        take(signatureSize);
        m_version = read<quint32>();
        if (m_version < 7000) {
            refuse(ModelLoss::OldFbx, std::to_string(m_version));
        }
        FbxRecord root;
        readChildren(root, m_bytes.size(), 0);
        return root;
    }

private:
    void require(bool holds) const {
        if (!holds) {
            refuse(ModelLoss::DamagedAtByte, std::to_string(m_at));
        }
    }

    std::string_view take(std::size_t count) {
        require(count <= m_bytes.size() - m_at);
        m_at += count;
        return m_bytes.substr(m_at - count, count);
    }

    template <class Number>
    Number read() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    std::size_t readSize() { return m_version >= 7500 ? read<quint64>() : read<quint32>(); }

    /// A list ends with its parent, or at a record of zeros.
    void readChildren(FbxRecord& parent, std::size_t parentEnd, int depth) {
        while (m_at < parentEnd) {
            const std::size_t end = readSize();
            const std::size_t fieldCount = readSize();
            const std::size_t fieldBytes = readSize();
            const std::string_view name = take(read<quint8>());
            if (end == 0) {
                return;
            }
            require(end >= m_at && end <= parentEnd && fieldBytes <= end - m_at && depth < deepestFbxRecord);
            FbxRecord& record = parent.children.emplace_back(FbxRecord{name});
            const std::size_t fieldsEnd = m_at + fieldBytes;
            const bool isBulk = isBulkRecord(name);
            // The id of a mesh is still needed, since it joins a skin to its node.
            for (std::size_t i = 0; i < fieldCount && (!isBulk || name == "Geometry"); ++i) {
                readField(record);
                require(m_at <= fieldsEnd);
            }
            m_at = fieldsEnd;
            readChildren(record, isBulk ? m_at : end, depth + 1);
            m_at = end;
        }
    }

    void readField(FbxRecord& record) {
        std::vector<FbxField>& fields = record.fields;
        switch (read<quint8>()) {
        case 'B':
        case 'C':
        case 'Z':
            fields.push_back(FbxField::ofWhole(read<quint8>()));
            break;
        case 'Y':
            fields.push_back(FbxField::ofWhole(read<qint16>()));
            break;
        case 'I':
            fields.push_back(FbxField::ofWhole(read<qint32>()));
            break;
        case 'L':
            fields.push_back(FbxField::ofWhole(read<qint64>()));
            break;
        case 'F':
            fields.push_back(FbxField::ofNumber(read<float>()));
            break;
        case 'D':
            fields.push_back(FbxField::ofNumber(read<double>()));
            break;
        case 'R':
        case 'S':
            fields.push_back({take(read<quint32>())});
            break;
        case 'b':
        case 'c':
            record.array = readArray<quint8>();
            break;
        case 'i':
            record.array = readArray<qint32>();
            break;
        case 'l':
            record.array = readArray<qint64>();
            break;
        case 'f':
            record.array = readArray<float>();
            break;
        case 'd':
            record.array = readArray<double>();
            break;
        default:
            require(false);
        }
    }

    template <class Number>
    std::vector<double> readArray() {
        constexpr std::size_t bestDeflation = 1032;
        const std::size_t count = read<quint32>();
        const bool isDeflated = read<quint32>() != 0;
        QByteArray bytes = QByteArrayView(take(read<quint32>())).toByteArray();
        const std::size_t size = count * sizeof(Number);
        if (isDeflated && count > 0) {
            require(size <= bestDeflation * static_cast<std::size_t>(bytes.size()));
            const quint32 prefix = qToBigEndian(static_cast<quint32>(size));
            bytes = qUncompress(bytes.prepend(reinterpret_cast<const char*>(&prefix), sizeof prefix));
        }
        require(size <= static_cast<std::size_t>(bytes.size()));
        std::vector<double> numbers(count);
        for (std::size_t i = 0; i < count; ++i) {
            numbers[i] = static_cast<double>(qFromLittleEndian<Number>(bytes.constData() + i * sizeof(Number)));
        }
        return numbers;
    }

    std::string_view m_bytes;
    std::size_t m_at = 0;
    quint32 m_version = 0;
};

} // namespace

FbxRecord parseBinaryFbx(std::string_view bytes) {
    return BinaryParser(bytes).run();
}

} // namespace twoshot
