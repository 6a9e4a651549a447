#include "core/assets/tag.h"

#include "core/base/name.h"

namespace twoshot {
namespace {

constexpr std::array gameplayTagSettings{
    Setting{.key = "tag",
            .field = field<&GameplayTag::tag>,
            .resets = false,
            .label = uiText("Tag", "Tag Name"),
            .tip = uiText("Tag", "Such as State.Sprinting.")},
};

} // namespace

bool isTag(std::string_view text) {
    return !text.empty() && text.size() <= Name::capacity && text.find_first_of(" \t\r\n") == std::string_view::npos &&
           !text.starts_with('.') && !text.ends_with('.') && text.find("..") == std::string_view::npos;
}

void checkTag(std::string_view text, std::string pointer, Issues& issues) {
    if (!isTag(text)) {
        issues.push_back(errorAt(
            std::move(pointer),
            uiText("Rules",
                   "\"%1\" is not a tag; give words joined by dots, such as State.Sprinting, in at most %2 bytes"),
            {excerpt(text), std::to_string(Name::capacity)}));
    }
}

const Table& tableOf(TableTag<GameplayTag>) {
    return tableFrom<GameplayTag, gameplayTagSettings>();
}

} // namespace twoshot
