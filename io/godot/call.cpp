#include "io/godot/call.h"

namespace twoshot::godot {

const double* Call::inPoint(std::size_t index) {
    struct Point {
        double numbers[3];
    };
    auto* point = m_reader.keep<Point>();
    m_reader.read("an argument", argument(index), point->numbers);
    return point->numbers;
}

double* Call::outPoint() {
    auto* point = m_reader.keep<double>(3);
    m_result = [point] { return Variant(std::span<const double>(point, 3)); };
    return point;
}

char* Call::outText() {
    char* text = m_reader.keep<char>(textSize);
    m_result = [text] { return Variant(text); };
    return text;
}

Variant Call::fail(std::string reason) const {
    m_runtime.error = std::move(reason);
    return {};
}

Variant Call::outcomeOf(TwoshotStatus status) const {
    if (status != TWOSHOT_OK) {
        return fail(m_message && *m_message != 0 ? m_message : twoshot_status_text(status));
    }
    return m_result ? m_result() : Variant(true);
}

} // namespace twoshot::godot
