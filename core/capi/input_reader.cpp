#include "core/capi/input_reader.h"

#include "core/assets/shared_settings.h"
#include "core/capi/reference_frame.h"
#include "core/evaluator/step.h"

#include <charconv>

namespace twoshot {
namespace {

/// A number as text, with no allocation.
class Digits {
public:
    explicit Digits(std::uint64_t number) { std::to_chars(m_text.data(), &m_text.back(), number); }
    std::string_view text() const { return m_text.data(); }

private:
    std::array<char, 21> m_text{};
};

/// The name of the first invalid member, or null.
const char* unusableMemberOf(const TwoshotActor* actor) {
    if (!isSized(actor)) {
        return "size";
    }
    const std::array<std::pair<bool, const char*>, 9> checks{
        {{pointFrom(actor->position).has_value(), "position"},
         {std::isfinite(actor->yaw), "yaw"},
         {validCoordinate.contains(actor->frame_height), "frame_height"},
         {validCoordinate.contains(actor->height), "height"},
         {validDistance.contains(actor->radius), "radius"},
         {validDistance.contains(actor->reach), "reach"},
         {validWeight.contains(actor->acquire_weight), "acquire_weight"},
         {presetFrom(actor->preset).has_value(), "preset"},
         {validPriority.contains(actor->preset_priority), "preset_priority"}}};
    for (const auto& [holds, member] : checks) {
        if (!holds) {
            return member;
        }
    }
    return nullptr;
}

/// Every member must be usable.
Actor actorFrom(const TwoshotActor& given) {
    return {.id = given.id,
            .position = *pointFrom(given.position),
            .yaw = given.yaw,
            .frameHeight = given.frame_height,
            .height = given.height,
            .radius = given.radius,
            .name = orEmpty(given.name),
            .lockable = given.is_lockable != 0,
            .reach = given.reach,
            .acquireWeight = given.acquire_weight,
            .preset = *presetFrom(given.preset),
            .presetPriority = given.preset_priority};
}

} // namespace

std::optional<Steer> steerFrom(const TwoshotInput& input) {
    constexpr Range validAxis{-1, 1};
    if (!validAngle.contains(input.look_right) || !validAngle.contains(input.look_up) ||
        !validAxis.contains(input.zoom) || !validAxis.contains(input.pan_right) || !validAxis.contains(input.pan_up) ||
        !std::isfinite(input.pointer[0] + input.pointer[1])) {
        return std::nullopt;
    }
    return Steer{{input.look_right, input.look_up},
                 {input.zoom, {input.pan_right, input.pan_up}, {input.pointer[0], input.pointer[1]}}};
}

InputReader::InputReader() {
    m_others.reserve(preallocatedCount);
    m_lockPoints.reserve(preallocatedCount * 4);
    m_skeletons.reserve(preallocatedCount + 1);
    m_ids.reserve(preallocatedCount + 1);
    m_error.reserve(128);
}

std::optional<Input> InputReader::read(const TwoshotInput* given, const ReferenceFrame& frame) {
    m_error.clear();
    if (!require(isSized(given), "input")) {
        return std::nullopt;
    }
    if (const char* member = unusableMemberOf(given->player)) {
        report({"player.", member, " cannot be used"});
        return std::nullopt;
    }
    const Actor player = actorFrom(*given->player);
    const std::optional<Steer> steer = steerFrom(*given);
    const std::optional<WorldView> external = viewFrom(given->external_view);
    if (!readOthers(*given) || !haveTheirOwnIds(player) || !require(validAspect.contains(given->aspect), "aspect") ||
        !require(steer.has_value(), "look, zoom, pan or pointer") ||
        !require(validTimeScale.contains(given->time_scale), "time_scale") ||
        !require(validLensOffset.contains(given->lens_offset), "lens_offset") ||
        !require(validMotionScale.contains(given->motion_scale), "motion_scale") ||
        !require(!given->external_view || external, "external_view")) {
        return std::nullopt;
    }
    Input input{.player = player,
                .others = m_others,
                .aspect = given->aspect,
                .look = steer->look,
                .timeScale = given->time_scale,
                .axes = steer->axes,
                .options = {given->lens_offset, given->motion_scale},
                .externalView = external ? std::optional(inFrame(frame, external->pose)) : std::nullopt,
                .reference = frame};
    input.player.position = inFrame(frame, input.player.position);
    for (Actor& other : m_others) {
        other.position = inFrame(frame, other.position);
    }
    input.player.skeleton = &m_skeletons.back();
    return input;
}

bool InputReader::require(bool isUsable, const char* member) {
    if (!isUsable) {
        report({member, " cannot be used"});
    }
    return isUsable;
}

void InputReader::report(std::initializer_list<std::string_view> words) {
    m_error.clear();
    for (const std::string_view word : words) {
        m_error.append(word);
    }
}

std::optional<Vec3> InputReader::GivenBones::offsetOf(std::string_view bone) const {
    for (std::size_t i = 0; i < m_actor->bone_count; ++i) {
        if (const TwoshotLockPoint* given = elementOf(m_actor->bones, i);
            isSized(given) && orEmpty(given->name) == bone) {
            return pointFrom(given->offset);
        }
    }
    return std::nullopt;
}

const char* InputReader::addOther(const TwoshotActor& given) {
    if (const char* member = unusableMemberOf(&given)) {
        return member;
    }
    if (given.lock_point_count > maxLockPoints) {
        return "lock_point_count";
    }
    for (std::size_t i = 0; i < given.lock_point_count; ++i) {
        const TwoshotLockPoint* point = elementOf(given.lock_points, i);
        const std::optional<Vec3> offset = isSized(point) ? pointFrom(point->offset) : std::nullopt;
        if (!offset) {
            m_lockPoints.resize(m_lockPoints.size() - i);
            return "lock_points";
        }
        m_lockPoints.push_back({orEmpty(point->name), *offset});
    }
    m_others.push_back(actorFrom(given));
    m_skeletons.emplace_back(&given);
    return nullptr;
}

bool InputReader::haveTheirOwnIds(const Actor& player) {
    m_ids.assign(1, player.id);
    std::ranges::transform(m_others, std::back_inserter(m_ids), &Actor::id);
    std::ranges::sort(m_ids);
    const auto shared = std::ranges::adjacent_find(m_ids);
    if (shared != m_ids.end()) {
        report({"two actors have the id ", Digits(*shared).text(), "; each needs its own, the player too"});
    }
    return shared == m_ids.end();
}

bool InputReader::readOthers(const TwoshotInput& given) {
    m_others.clear();
    m_lockPoints.clear();
    m_skeletons.clear();
    for (std::size_t i = 0; i < given.other_count; ++i) {
        const TwoshotActor* other = elementOf(given.others, i);
        if (!isSized(other)) {
            report({"others[", Digits(i).text(), "].size cannot be used"});
            return false;
        }
        // One ragdoll that has blown up must not freeze the camera.
        if (const char* member = addOther(*other); member && m_error.empty()) {
            report({"others[", Digits(i).text(), "].", member, " cannot be used, so actor ", Digits(other->id).text(),
                    " is left out"});
        }
    }
    m_skeletons.emplace_back(given.player);

    // The spans are set only now, since the vectors may have reallocated.
    std::span<const ActorPoint> rest = m_lockPoints;
    for (std::size_t i = 0; i < m_others.size(); ++i) {
        m_others[i].skeleton = &m_skeletons[i];
        m_others[i].lockPoints = rest.first(m_skeletons[i].actor().lock_point_count);
        rest = rest.subspan(m_others[i].lockPoints.size());
    }
    return true;
}

} // namespace twoshot
