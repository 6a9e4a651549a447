#include "io/import/reader/fbx/record.h"
#include "io/import/reader/refusal.h"

#include <QByteArrayView>

#include <algorithm>
#include <bit>
#include <charconv>

namespace twoshot {
namespace {

FbxField fieldOfWord(std::string_view word) {
    const char* end = word.data() + word.size();
    std::int64_t whole = 0;
    if (const auto [stop, error] = std::from_chars(word.data(), end, whole); stop == end && error == std::errc()) {
        return FbxField::ofWhole(whole);
    }
    bool isNumber = false;
    const double number = QByteArrayView(word.data(), end).toDouble(&isNumber);
    // A lone letter is a code, which the binary form keeps as its byte.
    return isNumber ? FbxField::ofNumber(number) : FbxField{word, word.front()};
}

/// Autodesk writes a key's tangents as the bits of each float. Those of any normal float make a large whole number.
double floatOfBits(double written) {
    constexpr double smallestNormal = 1 << 23;
    constexpr double largest = 0xFFFF'FFFF;
    const bool isBits =
        written == std::floor(written) && std::abs(written) >= smallestNormal && std::abs(written) <= largest;
    return isBits ? std::bit_cast<float>(static_cast<std::uint32_t>(static_cast<std::int64_t>(written))) : written;
}

/// A record is `Name: field, field { records }`, and an array is `Name: *count { a: number, number }`.
class TextParser {
public:
    explicit TextParser(std::string_view text) : m_text(text), m_at(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

    FbxRecord run() {
        FbxRecord root;
        readChildren(root, 0);
        require(m_at == m_text.size());
        return root;
    }

private:
    void require(bool holds) const {
        if (!holds) {
            refuse(ModelLoss::DamagedAtLine, std::to_string(1 + std::ranges::count(m_text.substr(0, m_at), '\n')));
        }
    }

    void skipTo(std::size_t place) { m_at = std::min(place, m_text.size()); }

    /// The next character that is no space or comment, or 0 at the end.
    char peek() {
        for (; m_at < m_text.size(); skipTo(m_text[m_at] == ';' ? m_text.find_first_of("\r\n", m_at) : m_at + 1)) {
            if (static_cast<unsigned char>(m_text[m_at]) > ' ' && m_text[m_at] != ';') {
                return m_text[m_at];
            }
        }
        return 0;
    }

    bool accept(char wanted) {
        const bool isThere = peek() == wanted;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    std::string_view readWord() {
        peek();
        const std::size_t start = m_at;
        skipTo(m_text.find_first_of(" \t\r\n,:;{}\"", m_at));
        return m_text.substr(start, m_at - start);
    }

    std::string_view readQuoted() {
        const std::size_t start = m_at;
        const std::size_t end = m_text.find('"', start);
        require(end != std::string_view::npos);
        m_at = end + 1;
        return m_text.substr(start, end - start);
    }

    /// Gives nothing at a brace, or at the name of the next record.
    std::optional<FbxField> readField() {
        while (accept(',')) {
        }
        if (accept('"')) {
            return FbxField{readQuoted()};
        }
        const std::size_t start = m_at;
        const std::string_view word = readWord();
        if (word.empty() || peek() == ':') {
            m_at = start;
            return std::nullopt;
        }
        return fieldOfWord(word);
    }

    void readChildren(FbxRecord& parent, int depth) {
        while (peek() != 0 && peek() != '}') {
            FbxRecord& record = parent.children.emplace_back(FbxRecord{readWord()});
            require(!record.name.empty() && accept(':') && depth < deepestFbxRecord);
            while (const std::optional<FbxField> field = readField()) {
                record.fields.push_back(*field);
            }
            if (!accept('{')) {
                continue;
            }
            if (isBulkRecord(record.name)) {
                skipBlock();
            } else if (record.field(0).text.starts_with('*') && record.field(0).whole == '*') {
                readArray(record);
            } else {
                readChildren(record, depth + 1);
            }
            require(accept('}'));
        }
    }

    void readArray(FbxRecord& record) {
        require(readWord().empty() || accept(':'));
        while (const std::optional<FbxField> field = readField()) {
            require(field->text.empty());
            record.array.push_back(record.name == "KeyAttrDataFloat" ? floatOfBits(field->number) : field->number);
        }
    }

    /// Stops before the closing brace.
    void skipBlock() {
        for (int depth = 0; peek() != 0 && (depth > 0 || peek() != '}');) {
            const char letter = m_text[m_at++];
            depth += static_cast<int>(letter == '{') - static_cast<int>(letter == '}');
            if (letter == '"') {
                readQuoted();
            }
        }
    }

    std::string_view m_text;
    std::size_t m_at;
};

} // namespace

FbxRecord parseTextFbx(std::string_view bytes) {
    return TextParser(bytes).run();
}

} // namespace twoshot
