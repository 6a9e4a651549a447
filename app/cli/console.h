#pragma once

#include "io/project/problem.h"

#include <cstdint>
#include <string_view>

// Data goes to standard output, and messages to standard error.
namespace twoshot {

enum class Exit : std::uint8_t { Fine = 0, Failed = 1, WrongUsage = 2 };

void printData(std::string_view line);
void printMessage(const QString& line);

/// Prints each problem, and returns Failed if any is an error.
Exit report(const Problems& problems);

/// Returns Failed, with a message, if any data could not be written.
Exit finishData();

} // namespace twoshot
