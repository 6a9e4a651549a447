#pragma once

#include "core/model/model.h"

#include <exception>

namespace twoshot {

/// Thrown within the reader when a file cannot be read at all.
struct Refusal : std::exception {
    explicit Refusal(ModelNote reason) : note(std::move(reason)) {}

    ModelNote note;
};

[[noreturn]] inline void refuse(ModelLoss loss, std::string subject = {}) {
    throw Refusal({loss, std::move(subject)});
}

} // namespace twoshot
