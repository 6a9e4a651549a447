#include "io/live/loopback.h"
#include "io/live/messages.h"
#include "io/live/surveyor.h"
#include "io/live/twoshot_live.h"

#include <algorithm>
#include <span>

using namespace twoshot::live;

namespace {

constexpr double secondsBetweenAttempts = 1;
/// The editor cannot make a library grow past this.
constexpr uint32_t maxAssets = 4096;
constexpr uint32_t maxOthers = 255;

std::string textOf(const char* text) {
    return text ? text : "";
}

SeenActor seen(const TwoshotActor& actor, bool isTarget) {
    return {actor.id,     textOf(actor.name), std::to_array(actor.position), actor.yaw, actor.frame_height,
            actor.height, actor.radius,       actor.is_lockable != 0,        isTarget};
}

std::vector<SeenActor> actorsOf(const TwoshotInput& input, const TwoshotFrame& frame) {
    const bool isLocked = frame.phase == TWOSHOT_LOCKING_ON || frame.phase == TWOSHOT_LOCKED;
    std::vector<SeenActor> actors{seen(*input.player, false)};
    for (const TwoshotActor& other : std::span(input.others, std::min(input.other_count, maxOthers))) {
        actors.push_back(seen(other, isLocked && other.id == frame.target));
    }
    return actors;
}

/// From a function that writes as much as fits, and returns the whole length.
template <class Write, class... Arguments>
std::string writtenBy(Write write, Arguments... arguments) {
    std::string text(write(arguments..., nullptr, 0), ' ');
    write(arguments..., text.data(), text.size() + 1);
    return text;
}

} // namespace

/// It reaches the runtime only through twoshot.h, as the game does.
struct TwoshotLive {
public:
    TwoshotLive(TwoshotLibrary& library, uint16_t port) : m_library(library), m_port(port) {}

    bool isConnected() const { return m_hasGreeted; }

    void update(const TwoshotCamera& camera, const TwoshotInput& input, double seconds, const TwoshotFrame& frame) {
        m_time += seconds;
        m_worldTime += seconds * input.time_scale * frame.time_scale;
        if (!connect()) {
            return;
        }
        // An editor that has stopped reading misses steps; the game does not wait for it.
        if (m_outbox.size() < largestMessage / 4) {
            post(stepOf(camera, input, seconds, frame));
        }
        receive();
        m_link.send(m_outbox);
    }

private:
    bool connect() {
        if (!m_link.isConnected()) {
            m_hasGreeted = false;
            if (m_time >= m_nextAttempt) {
                m_nextAttempt = m_time + secondsBetweenAttempts;
                m_link.open(m_port);
            }
        }
        if (m_link.isConnected() && !m_hasGreeted) {
            m_hasGreeted = true;
            m_inbox = {};
            m_outbox.clear();
            m_surveyor.reset();
            greet();
        } else if (m_hasGreeted && twoshot_library_get_name(&m_library, m_assetsNamed)) {
            greet();
        }
        return m_hasGreeted;
    }

    void greet() {
        Hello hello;
        for (uint32_t i = 0; const char* name = twoshot_library_get_name(&m_library, i); ++i) {
            hello.assets.emplace_back(name);
        }
        m_assetsNamed = static_cast<uint32_t>(hello.assets.size());
        post(std::move(hello));
    }

    void post(Message message) { m_outbox += encode(std::move(message)).value_or(""); }

    Step stepOf(const TwoshotCamera& camera, const TwoshotInput& input, double seconds, const TwoshotFrame& frame) {
        Step step{.time = m_time,
                  .worldTime = m_worldTime,
                  .look = {input.look_right, input.look_up},
                  .pose = {frame.position[0], frame.position[1], frame.position[2], frame.pitch, frame.yaw, frame.roll,
                           frame.field_of_view},
                  .preset = textOf(twoshot_library_get_framing_preset(&m_library, &camera)),
                  .rig = textOf(twoshot_library_get_showing_rig(&m_library, &camera)),
                  .readout = writtenBy(twoshot_camera_get_readout, &camera),
                  .actors = actorsOf(input, frame),
                  .timeScale = input.time_scale,
                  .requests = writtenBy(twoshot_library_get_requests, &m_library, &camera),
                  .surfaces = m_surveyor ? m_surveyor->advance(input, frame, seconds) : std::vector<SurfacePoint>()};
        for (uint32_t i = 0; const char* tag = twoshot_camera_get_player_tag(&camera, i); ++i) {
            step.tags.emplace_back(tag);
        }
        return step;
    }

    /// No more than one largest message in a frame, however much is sent.
    void receive() {
        for (std::size_t total = 0; total < largestMessage;) {
            const std::string bytes = m_link.receive();
            if (bytes.empty()) {
                break;
            }
            m_inbox.add(bytes);
            total += bytes.size();
        }
        bool isEditor = true;
        while (const std::optional<Message> message = isEditor ? m_inbox.take() : std::nullopt) {
            const auto* asset = std::get_if<NewAsset>(&*message);
            const auto* survey = std::get_if<Survey>(&*message);
            isEditor = survey || (asset && isAssetName(asset->name));
            if (survey) {
                m_surveyor = survey->isOn ? std::optional(Surveyor()) : std::nullopt;
            } else if (isEditor) {
                accept(*asset);
            }
        }
        if (!isEditor || m_inbox.isBroken() || m_outbox.size() > largestMessage) {
            m_link.close();
        }
    }

    void accept(const NewAsset& asset) {
        std::array<char, 1024> message{"the game's library is full"};
        const bool hasRoom = twoshot_library_find(&m_library, asset.name.c_str()) ||
                             !twoshot_library_get_name(&m_library, maxAssets - 1);
        if (!hasRoom || twoshot_library_replace(&m_library, asset.name.c_str(), asset.text.data(), asset.text.size(),
                                                message.data(), message.size()) != TWOSHOT_OK) {
            post(Refusal{asset.name, message.data()});
        }
    }

    TwoshotLibrary& m_library;
    uint16_t m_port;
    Loopback m_link;
    Inbox m_inbox;
    std::string m_outbox;
    bool m_hasGreeted = false;
    uint32_t m_assetsNamed = 0;
    std::optional<Surveyor> m_surveyor;
    double m_time = 0;
    double m_worldTime = 0;
    double m_nextAttempt = 0;
};

TwoshotLive* twoshot_live_create(TwoshotLibrary* library, int32_t port) {
    return library && port > 0 && port <= UINT16_MAX ? new TwoshotLive(*library, static_cast<uint16_t>(port)) : nullptr;
}

void twoshot_live_destroy(TwoshotLive* live) {
    delete live;
}

TwoshotStatus twoshot_live_update(TwoshotLive* live, const TwoshotCamera* camera, const TwoshotInput* input,
                                  double seconds, const TwoshotFrame* frame) {
    // What a step has just accepted needs no second check.
    if (!live || !camera || !input || !input->player || !frame || *twoshot_camera_get_error(camera) != 0 ||
        !(seconds >= 0)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    live->update(*camera, *input, seconds, *frame);
    return TWOSHOT_OK;
}

int32_t twoshot_live_is_connected(const TwoshotLive* live) {
    return live && live->isConnected() ? 1 : 0;
}
