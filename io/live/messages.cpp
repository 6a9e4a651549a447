#include "io/live/messages.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <tuple>

namespace twoshot::live {
namespace {

// A message is the mark, the length of the rest, its kind and then its members. Every number takes eight bytes, lowest
// first; text and lists start with their length.
constexpr std::string_view mark = "Twoshot2";
constexpr std::size_t wordSize = 8;
constexpr std::size_t headerSize = mark.size() + wordSize;

auto membersOf(Hello& hello) {
    return std::tie(hello.assets);
}

auto membersOf(NewAsset& asset) {
    return std::tie(asset.name, asset.text);
}

auto membersOf(Refusal& refusal) {
    return std::tie(refusal.name, refusal.reason);
}

auto membersOf(SeenActor& actor) {
    return std::tie(actor.id, actor.name, actor.position, actor.yaw, actor.frameHeight, actor.height, actor.radius,
                    actor.isLockable, actor.isTarget);
}

auto membersOf(Survey& survey) {
    return std::tie(survey.isOn);
}

auto membersOf(SurfacePoint& point) {
    return std::tie(point.position, point.normal);
}

auto membersOf(Step& step) {
    return std::tie(step.time, step.worldTime, step.look, step.pose, step.preset, step.rig, step.readout, step.tags,
                    step.actors, step.timeScale, step.requests, step.surfaces);
}

struct Writer {
    void operator()(std::uint64_t word) {
        for (std::size_t i = 0; i < wordSize; ++i) {
            bytes += static_cast<char>(word >> (8 * i));
        }
    }
    void operator()(bool flag) { (*this)(std::uint64_t{flag}); }
    void operator()(double number) { (*this)(std::bit_cast<std::uint64_t>(number)); }
    void operator()(std::string& text) {
        (*this)(std::uint64_t{text.size()});
        bytes += text;
    }

    template <class Whole>
        requires std::is_class_v<Whole>
    void operator()(Whole& whole) {
        if constexpr (requires { whole.clear(); }) {
            (*this)(std::uint64_t{whole.size()});
        }
        if constexpr (std::ranges::range<Whole>) {
            std::ranges::for_each(whole, std::ref(*this));
        } else {
            std::apply([this](auto&... members) { ((*this)(members), ...); }, membersOf(whole));
        }
    }

    std::string bytes;
};

struct Reader {
    std::string_view take(std::uint64_t count) {
        isSound = isSound && count <= bytes.size();
        const std::string_view taken = isSound ? bytes.substr(0, static_cast<std::size_t>(count)) : "";
        bytes.remove_prefix(taken.size());
        return taken;
    }

    std::uint64_t word() {
        std::uint64_t sum = 0;
        const std::string_view taken = take(wordSize);
        for (std::size_t i = 0; i < taken.size(); ++i) {
            sum |= std::uint64_t{static_cast<unsigned char>(taken[i])} << (8 * i);
        }
        return sum;
    }

    void operator()(std::uint64_t& number) { number = word(); }
    void operator()(bool& flag) { flag = word() != 0; }
    void operator()(double& number) {
        number = std::bit_cast<double>(word());
        isSound = isSound && std::isfinite(number);
    }
    void operator()(std::string& text) { text = take(word()); }

    template <class Whole>
    void operator()(Whole& whole) {
        if constexpr (requires { whole.clear(); }) {
            // A row at a time, so that a false count runs out of bytes and not of memory.
            for (std::uint64_t left = word(); left > 0 && isSound; --left) {
                (*this)(whole.emplace_back());
            }
        } else if constexpr (std::ranges::range<Whole>) {
            std::ranges::for_each(whole, std::ref(*this));
        } else {
            std::apply([this](auto&... members) { ((*this)(members), ...); }, membersOf(whole));
        }
    }

    std::string_view bytes;
    bool isSound = true;
};

std::optional<Message> decode(std::string_view bytes) {
    const std::array<Message, std::variant_size_v<Message>> kinds{Hello{}, NewAsset{}, Refusal{}, Step{}, Survey{}};
    Reader reader{bytes};
    const std::uint64_t kind = reader.word();
    if (kind >= kinds.size()) {
        return std::nullopt;
    }
    Message message = kinds[static_cast<std::size_t>(kind)];
    std::visit(reader, message);
    return reader.isSound && reader.bytes.empty() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace

std::optional<std::string> encode(Message message) {
    Writer body;
    body(std::uint64_t{message.index()});
    std::visit(body, message);
    Writer whole{std::string(mark)};
    whole(body.bytes);
    return body.bytes.size() <= largestMessage ? std::optional(std::move(whole.bytes)) : std::nullopt;
}

bool isAssetName(std::string_view name) {
    constexpr std::size_t longest = 255;
    return name.ends_with(".json") && name.size() <= longest && std::ranges::none_of(name, [](unsigned char letter) {
               return letter < ' ' || letter == '/' || letter == '\\' || letter == ':';
           });
}

std::optional<Message> Inbox::take() {
    if (m_isBroken || m_bytes.size() < headerSize) {
        return std::nullopt;
    }
    Reader reader{m_bytes};
    const bool isMarked = reader.take(mark.size()) == mark;
    const std::uint64_t size = reader.word();
    m_isBroken = !isMarked || size > largestMessage;
    if (m_isBroken || reader.bytes.size() < size) {
        return std::nullopt;
    }
    std::optional<Message> message = decode(reader.take(size));
    m_isBroken = !message;
    m_bytes.erase(0, headerSize + static_cast<std::size_t>(size));
    return message;
}

} // namespace twoshot::live
