#pragma once

#include "core/base/space.h"

#include <QByteArray>
#include <QtEndian>

#include <array>
#include <string>

namespace twoshot {

// What the formats have in common.

/// In millimetres. It is the sensor that focalLengthOf means.
constexpr double sensorWidth = 36;
constexpr double farPlane = 1e6;

template <class Value>
void appendLittleEndian(QByteArray& bytes, Value value) {
    std::array<char, sizeof(Value)> raw{};
    qToLittleEndian(value, raw.data());
    bytes.append(raw.data(), raw.size());
}

/// Each with a decimal point, in any locale.
std::string numberList(std::initializer_list<double> numbers, std::string_view separator = ", ");

/// A name cut down to the ASCII letters, digits and underscores that every program takes. It starts with a letter.
std::string identifierFor(std::string_view name);

} // namespace twoshot
