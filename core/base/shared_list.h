#pragma once

#include <algorithm>
#include <compare>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <vector>

namespace twoshot {

/// A list whose copies share their rows until one is changed. A row keeps its address until then, wherever it moves.
/// An editor copies an asset for every move of the mouse; this keeps that cheap for a shot of any length.
template <class T>
class SharedList {
public:
    using value_type = T;

    class Iterator {
    public:
        using iterator_category = std::random_access_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const SharedList* list, difference_type index) : m_list(list), m_index(index) {}

        const T& operator[](difference_type ahead) const {
            return (*m_list)[static_cast<std::size_t>(m_index + ahead)];
        }
        const T& operator*() const { return (*this)[0]; }
        const T* operator->() const { return &(*this)[0]; }
        Iterator& operator+=(difference_type rows) { return *this = *this + rows; }
        Iterator& operator-=(difference_type rows) { return *this += -rows; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return ++*this - 1; }
        Iterator operator--(int) { return --*this + 1; }
        Iterator operator+(difference_type rows) const { return {m_list, m_index + rows}; }
        Iterator operator-(difference_type rows) const { return *this + -rows; }
        friend Iterator operator+(difference_type rows, const Iterator& from) { return from + rows; }
        difference_type operator-(const Iterator& other) const { return m_index - other.m_index; }
        auto operator<=>(const Iterator&) const = default;

    private:
        const SharedList* m_list = nullptr;
        difference_type m_index = 0;
    };

    SharedList() = default;
    SharedList(std::initializer_list<T> rows) { std::ranges::copy(rows, std::back_inserter(*this)); }

    std::size_t size() const { return empty() ? 0 : (m_blocks.size() - 1) * blockSize + m_blocks.back()->size(); }
    bool empty() const { return m_blocks.empty(); }
    const T& operator[](std::size_t index) const { return *slot(index); }
    const T& front() const { return (*this)[0]; }
    const T& back() const { return *m_blocks.back()->back(); }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, static_cast<std::ptrdiff_t>(size())}; }

    /// The row, to change without touching any copy of the list.
    T& edit(std::size_t index) {
        std::shared_ptr<T>& row = ownSlot(index);
        if (row.use_count() > 1) {
            row = std::make_shared<T>(*row);
        }
        return *row;
    }

    /// Fills the places from `first` on with the rows that were at `order`, which lists those same places.
    void reorder(std::size_t first, const std::vector<std::size_t>& order) {
        const SharedList before = *this;
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (order[i] != first + i) {
                ownSlot(first + i) = before.slot(order[i]);
            }
        }
    }

    // NOLINTNEXTLINE(readability-identifier-naming): std::back_inserter calls it by this name.
    void push_back(T row) { append(std::make_shared<T>(std::move(row))); }

    /// Adds the rows of another list from `first` up to `end`, which the two then share.
    void append(const SharedList& other, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            append(other.slot(i));
        }
    }

    void erase(std::size_t index) {
        for (std::size_t i = index; i + 1 < size(); ++i) {
            std::swap(ownSlot(i), ownSlot(i + 1));
        }
        ownBlock(m_blocks.size() - 1).pop_back();
        m_blocks.resize(m_blocks.size() - (m_blocks.back()->empty() ? 1 : 0));
    }

    void insert(std::size_t index, T row) {
        push_back(std::move(row));
        for (std::size_t i = size() - 1; i > index; --i) {
            std::swap(ownSlot(i), ownSlot(i - 1));
        }
    }

    void assign(std::size_t count, const T& row) {
        m_blocks.clear();
        std::fill_n(std::back_inserter(*this), count, row);
    }

    bool operator==(const SharedList& other) const {
        return std::ranges::equal(*this, other,
                                  [](const T& ours, const T& theirs) { return &ours == &theirs || ours == theirs; });
    }

private:
    /// Blocks are shared in the same way, so that a copy need not touch every row.
    using Block = std::vector<std::shared_ptr<T>>;
    static constexpr std::size_t blockSize = 64;

    void append(std::shared_ptr<T> row) {
        if (size() % blockSize == 0) {
            m_blocks.push_back(std::make_shared<Block>());
        }
        ownBlock(m_blocks.size() - 1).push_back(std::move(row));
    }

    const std::shared_ptr<T>& slot(std::size_t index) const {
        return (*m_blocks[index / blockSize])[index % blockSize];
    }
    std::shared_ptr<T>& ownSlot(std::size_t index) { return ownBlock(index / blockSize)[index % blockSize]; }

    Block& ownBlock(std::size_t index) {
        std::shared_ptr<Block>& block = m_blocks[index];
        if (block.use_count() > 1) {
            block = std::make_shared<Block>(*block);
        }
        return *block;
    }

    /// All but the last are full, and none is empty.
    std::vector<std::shared_ptr<Block>> m_blocks;
};

/// Matches the rows of an edited list to those of the original, by address. When asked in order, it copes with a few
/// rows having been added, removed or moved. It may miss a match, but never makes a false one.
template <class AddressAt>
class SharedRowFinder {
public:
    SharedRowFinder(std::size_t count, AddressAt addressAt) : m_count(count), m_addressAt(addressAt) {}

    /// The row's place in the original list.
    std::optional<std::size_t> find(const void* row) {
        constexpr std::size_t lookAhead = 8;
        for (std::size_t place = m_next; place < std::min(m_next + lookAhead, m_count); ++place) {
            if (m_addressAt(place) == row) {
                m_next = place + 1;
                m_missed = 0;
                return place;
            }
        }
        // After several misses in a row, assume that rows were replaced, and move on in the original too.
        m_next += ++m_missed > lookAhead / 2 ? 1 : 0;
        return std::nullopt;
    }

private:
    std::size_t m_count;
    AddressAt m_addressAt;
    std::size_t m_next = 0;
    std::size_t m_missed = 0;
};

} // namespace twoshot
