#include "io/export/baked/writing.h"

#include "core/base/numbers.h"

#include <QRegularExpression>

namespace twoshot {

std::string numberList(std::initializer_list<double> numbers, std::string_view separator) {
    std::string list;
    for (const double number : numbers) {
        std::string text = fixedText(number, 7);
        text.resize(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
        list.append(list.empty() ? "" : separator).append(text);
    }
    return list;
}

std::string identifierFor(std::string_view name) {
    constexpr qsizetype longest = 64;
    static const QRegularExpression other("[^A-Za-z0-9]+");
    QStringList words = QString::fromUtf8(name).split(other, Qt::SkipEmptyParts);
    if (words.isEmpty() || words.front().front().isDigit()) {
        words.prepend("Camera");
    }
    return words.join('_').left(longest).toStdString();
}

} // namespace twoshot
