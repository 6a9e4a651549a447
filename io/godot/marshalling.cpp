#include "io/godot/marshalling.h"

#include <algorithm>

namespace twoshot::godot {

bool Reader::convert(const Variant& given, double& number) {
    const std::optional<double> value = given.number();
    number = value.value_or(0);
    return value.has_value();
}

bool Reader::convert(const Variant& given, const char*& text) {
    const std::optional<std::string> value = given.text();
    text = (*keep<std::string>() = value.value_or("")).c_str();
    return value.has_value();
}

bool Reader::convert(const Variant& given, TwoshotAsset*& asset) {
    const std::optional<std::string> name = given.text();
    asset = name ? twoshot_library_find(m_library, name->c_str()) : nullptr;
    if (name && !name->empty() && !asset) {
        m_error = "there is no asset called " + *name;
    }
    return name.has_value();
}

bool Reader::convert(const Variant& given, const TwoshotAsset*& asset) {
    TwoshotAsset* found = nullptr;
    const bool isName = convert(given, found);
    asset = found;
    return isName;
}

void Reader::checkKeys(const Variant& dictionary, const std::vector<std::string_view>& members) {
    const Variant keys = dictionary.call("keys");
    for (std::int64_t i = 0; i < keys.size(); ++i) {
        if (const std::string key = keys[i].text().value_or(""); std::ranges::count(members, key) == 0) {
            m_error = "there is no member called " + key;
        }
    }
}

} // namespace twoshot::godot
