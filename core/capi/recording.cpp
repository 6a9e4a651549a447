#include "core/base/json_writer.h"
#include "core/capi/camera.h"
#include "core/capi/library.h"
#include "core/settings/writing.h"

using namespace twoshot;

namespace {

/// Turns a game's requests into the events that would make them in a fight. The lock, the tags and the stick are left
/// out, since a frame tells of those.
class EventWriter {
public:
    explicit EventWriter(const TwoshotLibrary& library) : m_library(library) {}

    const std::vector<FightEvent>& events() const { return m_events; }

    void operator()(const PlayShot& play) {
        const Takeover& takeover = play.takeover;
        const auto entry = std::ranges::find(m_library.entries, play.shot.get(),
                                             [](const auto& named) { return named.second->asset.played.get(); });
        FightEvent event{.kind = EventKind::PlayShot,
                         .name = std::to_string(takeover.handle),
                         .priority = takeover.priority,
                         .shot = entry == m_library.entries.end() ? "" : entry->first,
                         .blendIn = takeover.blendIn,
                         .blendOut = takeover.blendOut,
                         .playRate = play.playRate,
                         .mirrored = play.isMirrored,
                         .avoidsWalls = takeover.avoidsWalls,
                         .endsOnGameplay = play.endsOnGameplay,
                         .clock = play.clock,
                         .blendClock = takeover.blendClock,
                         .reference = {nameOf(play.reference.actor), play.reference.follows, play.reference.position,
                                       play.reference.rotation}};
        for (const RoleBinding& role : play.roles ? std::span(*play.roles) : std::span<const RoleBinding>()) {
            event.roles.push_back({role.role, nameOf(role.actor)});
        }
        m_events.push_back(std::move(event));
    }

    void operator()(const EndShot& end) {
        m_events.push_back({.kind = end.skips ? EventKind::SkipShot : EventKind::EndShot, .name = nameOf(end.handle)});
    }

    /// Only the reader, who saw it begin, knows what the handle is of.
    void operator()(const End& end) { m_events.push_back({.kind = EventKind::EndShot, .name = nameOf(end.handle)}); }

    void operator()(const ShowView& show) {
        m_events.push_back({.kind = EventKind::ShowView,
                            .target = nameOf(show.subject),
                            .name = nameOf(show.handle),
                            .priority = show.priority,
                            .rig = orEmpty(m_library.nameOf(show.rig.asset)),
                            .blendTime = show.blendTime,
                            .lasts = show.duration});
    }

    void operator()(const PushLayer& push) {
        m_events.push_back({.kind = EventKind::PushLayer,
                            .name = nameOf(push.handle),
                            .owner = nameOf(push.owner),
                            .layer = *push.layer});
    }

    void operator()(const SetRig& set) {
        m_events.push_back(
            {.kind = EventKind::SetRig, .slot = set.slot, .rig = orEmpty(m_library.nameOf(set.rig.asset))});
    }

    void operator()(const CueModifiers& cue) {
        m_events.push_back({.kind = cue.kind == ModifierKind::Shake    ? EventKind::Trauma
                                    : cue.kind == ModifierKind::Recoil ? EventKind::Recoil
                                                                       : EventKind::Zoom,
                            .amount = cue.amount});
    }

    void operator()(const ViewControl& control) {
        if (const auto* shoulder = std::get_if<SetShoulder>(&control); shoulder && !shoulder->side) {
            m_events.push_back({.kind = EventKind::SwapShoulder});
        }
    }

    void operator()(const Teleport& teleport) {
        m_events.push_back({.kind = EventKind::Teleport, .turn = teleport.turn});
    }

    void operator()(const auto& /*other*/) {}

private:
    static std::string nameOf(std::optional<std::uint64_t> id) { return id ? std::to_string(*id) : ""; }

    const TwoshotLibrary& m_library;
    std::vector<FightEvent> m_events;
};

} // namespace

size_t twoshot_library_get_requests(const TwoshotLibrary* library, const TwoshotCamera* camera, char* text,
                                    size_t text_size) {
    Json::Array list;
    if (library && camera) {
        EventWriter writer(*library);
        for (const Request& request : camera->doneRequests) {
            std::visit(writer, request.what);
        }
        for (const FightEvent& event : writer.events()) {
            list.emplace_back(writeRecord(event));
        }
    }
    const std::string line = toLine(list);
    writeText(line, text, text_size);
    return line.size();
}
