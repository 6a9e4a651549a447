#pragma once

#include "core/fight/preview/take.h"
#include "core/trace/trace.h"

namespace twoshot {

/// Writes a take's trace a row at a time. The references of the take's fight must be the names of `assets`.
class TraceWriter {
public:
    /// It refers to the take.
    TraceWriter(const Take& take, const NamedAssets& assets);

    /// Judged from a few rows, without playing: whether a game could load the file.
    bool isLikelyToFit() const;
    /// Hands the text to `sink` in pieces. False if the sink gave false, or the file has grown too large to load.
    bool write(const std::function<bool(std::string_view)>& sink) const;

private:
    Json::Array rowOf(const Pose& camera, double time) const;

    const Take& m_take;
    std::vector<std::string> m_bones;
    /// The text up to the first row.
    std::string m_head;
};

} // namespace twoshot
