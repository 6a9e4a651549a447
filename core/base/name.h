#pragma once

#include "core/base/text.h"

#include <array>
#include <concepts>

namespace twoshot {

/// A short string stored inline, so that a step can hold and report names without allocating.
class Name {
public:
    /// In bytes. Longer text is cut.
    static constexpr std::size_t capacity = 127;

    Name() = default;
    // Implicit, so that it stands wherever a string would.
    Name(std::string_view text) { leadingBytes(text, capacity).copy(m_letters.data(), capacity); }
    Name(const std::string& text) : Name(std::string_view(text)) {}
    Name(const char* text) : Name(std::string_view(text)) {}
    operator std::string_view() const { return m_letters.data(); }

    const char* text() const { return m_letters.data(); }
    bool empty() const { return m_letters.front() == 0; }

    template <std::convertible_to<std::string_view> Other>
    bool operator==(const Other& other) const {
        return std::string_view(*this) == std::string_view(other);
    }

private:
    std::array<char, capacity + 1> m_letters{};
};

} // namespace twoshot
