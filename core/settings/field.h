#pragma once

#include "core/base/json.h"
#include "core/base/shared_list.h"
#include "core/base/space.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

// The ways in which generic code reaches the members of a plain struct.
namespace twoshot {

struct Table;

/// Names a struct to the `tableOf` overload that is declared beside it.
template <class T>
using TableTag = std::type_identity<T>;

/// A key that no table knows. It is kept so that a save loses nothing.
struct UnknownKey {
    /// The group that held it, as a pointer relative to the asset or list row that keeps it.
    std::string group;
    Json::Member member;

    bool operator==(const UnknownKey&) const = default;
};

using UnknownKeys = std::vector<UnknownKey>;

/// Assets and list rows have an `unknownKeys` member, so that such keys move with their row.
template <class T>
concept KeepsUnknownKeys = requires(T object) { object.unknownKeys; };

template <class T>
concept Tabled = requires { tableOf(TableTag<T>{}); };

/// A struct, with the table that describes it.
struct Record {
    const Table* table = nullptr;
    void* object = nullptr;
    UnknownKeys* unknownKeys = nullptr;
};

template <Tabled T>
Record recordOf(T& object) {
    Record record{&tableOf(TableTag<T>{}), &object};
    if constexpr (KeepsUnknownKeys<T>) {
        record.unknownKeys = &object.unknownKeys;
    }
    return record;
}

/// A record for functions that only read. It spares every table a second, const set of accessors.
class RecordView {
public:
    RecordView(Record record) : m_record(record) {}

    template <Tabled T>
    RecordView(const T& object) : m_record(recordOf(const_cast<T&>(object))) {}

    const Record& operator*() const { return m_record; }
    const Record* operator->() const { return &m_record; }

private:
    Record m_record;
};

/// An enum, as the index of its option.
struct ChoiceField {
    std::uint8_t* index;
};

/// A vector of records.
struct ListField {
    void* rows;
    std::size_t size;
    const Table* rowTable;
    Record (*rowOf)(void* rows, std::size_t index);
    void (*refill)(void* rows, std::size_t size);
    /// Must come before a write to a row of a SharedList. Null for any other list.
    void (*unshare)(void* rows, std::size_t index) = nullptr;

    Record row(std::size_t index) const { return rowOf(rows, index); }
};

/// A spot or a position.
using VectorField = std::span<double>;

/// A number that overrides an inherited one when it is present.
using OverrideField = std::optional<double>*;

using Field = std::variant<bool*, double*, OverrideField, std::string*, VectorField, ChoiceField, Record, ListField>;

template <class Row>
ListField listFieldOf(std::vector<Row>& rows) {
    using Rows = std::vector<Row>;
    return {&rows, rows.size(), &tableOf(TableTag<Row>{}),
            [](void* all, std::size_t index) { return recordOf((*static_cast<Rows*>(all))[index]); },
            [](void* all, std::size_t size) { static_cast<Rows*>(all)->assign(size, Row{}); }};
}

template <class Row>
ListField listFieldOf(SharedList<Row>& rows) {
    using Rows = SharedList<Row>;
    return {&rows,
            rows.size(),
            &tableOf(TableTag<Row>{}),
            [](void* all, std::size_t index) { return *RecordView((*static_cast<Rows*>(all))[index]); },
            [](void* all, std::size_t size) { static_cast<Rows*>(all)->assign(size, Row{}); },
            [](void* all, std::size_t index) { static_cast<Rows*>(all)->edit(index); }};
}

template <class T>
Field fieldOf(T& member) {
    if constexpr (std::is_enum_v<T>) {
        static_assert(std::is_same_v<std::underlying_type_t<T>, std::uint8_t>);
        return ChoiceField{reinterpret_cast<std::uint8_t*>(&member)};
    } else if constexpr (std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>) {
        return VectorField(&member.x, static_cast<std::size_t>(T::length()));
    } else if constexpr (Tabled<T>) {
        return recordOf(member);
    } else if constexpr (requires { listFieldOf(member); }) {
        return listFieldOf(member);
    } else {
        return &member;
    }
}

namespace detail {

template <class Owner, class Member>
Owner* ownerOf(Member Owner::*);

template <class Result, class Owner>
const Owner* argumentOf(Result (*)(const Owner&));

} // namespace detail

/// Binds a table row to its member: `field<&Limits::comeRound>`.
template <auto Member>
Field field(void* owner) {
    return fieldOf(static_cast<decltype(detail::ownerOf(Member))>(owner)->*Member);
}

/// A condition that is simply a switch: `isOn<&Stick::enabled>`.
template <auto Member>
bool isOn(const void* owner) {
    return *std::get<bool*>(field<Member>(const_cast<void*>(owner)));
}

/// Lets a table hold a function of the struct that it describes: `bound<summarize>`.
template <auto Function>
auto bound(const void* owner) {
    return Function(*static_cast<decltype(detail::argumentOf(Function))>(owner));
}

} // namespace twoshot
