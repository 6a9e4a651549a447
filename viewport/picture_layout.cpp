#include "viewport/picture_layout.h"

#include "widgets/look/theme.h"

#include <numeric>

namespace twoshot {

namespace {

/// The first `split` go in the upper row.
std::vector<Picture> inRows(const QRectF& room, std::span<const double> aspects, std::size_t split) {
    constexpr double gap = theme::grid;
    const std::array rows{aspects.first(split), aspects.subspan(split)};
    const auto breadthOf = [](std::span<const double> row) { return std::accumulate(row.begin(), row.end(), 0.0); };
    const auto gapsIn = [](std::span<const double> row) { return gap * (static_cast<double>(row.size()) - 1); };
    const auto fullHeightOf = [&](std::span<const double> row) {
        return row.empty() ? 0 : (room.width() - gapsIn(row)) / breadthOf(row);
    };
    const double between = rows[1].empty() ? 0 : gap;
    const double whole = fullHeightOf(rows[0]) + fullHeightOf(rows[1]);
    const double shrinking = std::min((room.height() - between) / whole, 1.0);
    std::vector<Picture> pictures;
    double top = room.center().y() - (whole * shrinking + between) / 2;
    for (const std::span<const double> row : rows) {
        const double height = fullHeightOf(row) * shrinking;
        double left = room.center().x() - (height * breadthOf(row) + gapsIn(row)) / 2;
        for (const double aspect : row) {
            pictures.push_back(
                {QRectF(std::round(left), std::round(top), std::round(height * aspect), std::round(height))});
            left += height * aspect + gap;
        }
        top += height + gap;
    }
    return pictures;
}

double minHeightOf(const std::vector<Picture>& pictures) {
    return std::ranges::min(pictures, {}, [](const Picture& picture) { return picture.rect.height(); }).rect.height();
}

} // namespace

std::vector<Picture> layOutPictures(const QRectF& room, const std::vector<double>& aspects) {
    if (aspects.size() == 1) {
        return {Picture::fitted(room, aspects.front())};
    }
    return std::ranges::max(inRows(room, aspects, aspects.size()), inRows(room, aspects, aspects.size() / 2), {},
                            minHeightOf);
}

} // namespace twoshot
