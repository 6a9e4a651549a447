#pragma once

#include <QColor>
#include <QFont>

#include <array>

// The whole look, in one place. Cool colours say who or what; warm ones only ever mean trouble.
namespace twoshot::theme {

constexpr QColor well{0x14, 0x16, 0x1A};
constexpr QColor window{0x1E, 0x21, 0x27};
constexpr QColor raised{0x29, 0x2D, 0x35};
constexpr QColor hovered{0x35, 0x3A, 0x45};
constexpr QColor outline{0x40, 0x46, 0x52};

constexpr QColor text{0xDF, 0xE3, 0xEA};
constexpr QColor quietText{0x98, 0xA1, 0xB0};
constexpr QColor disabledText{0x62, 0x6A, 0x78};

constexpr QColor accent{0x5B, 0xA2, 0xFF};
constexpr QColor accentFill{0x27, 0x47, 0x73};

constexpr QColor player{0x3F, 0xD0, 0xC9};
constexpr QColor target{0xC7, 0x92, 0xFF};

constexpr QColor exact{0x4F, 0xB8, 0x77};
constexpr QColor caution{0xE8, 0xB0, 0x45};
constexpr QColor failure{0xFF, 0x5C, 0x5C};

constexpr QColor skyTop{0x17, 0x1E, 0x2C};
constexpr QColor horizon{0x55, 0x62, 0x78};
constexpr QColor floor{0x3A, 0x41, 0x4E};
constexpr QColor gridLine{0x73, 0x7F, 0x94};
constexpr QColor wall{0x64, 0x6D, 0x7E};
constexpr QColor visor{0xF2, 0xF6, 0xFB};
constexpr QColor steel{0xC9, 0xD2, 0xDE};

/// For curves and the gizmo: X, Y, Z, pitch, yaw, roll, lens, focus, aperture. None is red, which means trouble.
inline constexpr std::array curves{QColor{0xF5, 0x8F, 0xC6}, QColor{0x8A, 0xDB, 0x7E}, QColor{0x6F, 0xB1, 0xFF},
                                   QColor{0xE6, 0xE2, 0x8A}, QColor{0x6E, 0xE0, 0xEE}, QColor{0xB4, 0xA0, 0xFF},
                                   QColor{0xE8, 0xEC, 0xF2}, QColor{0xC9, 0xB2, 0x9B}, QColor{0x8C, 0x99, 0xAD}};

/// Every margin and gap is a multiple of this.
constexpr int grid = 4;
constexpr int rowHeight = 6 * grid;
constexpr int iconSize = 4 * grid;
constexpr double cornerRadius = 4;

QColor faded(QColor colour, double opacity);

QFont smallFont();
QFont strongFont();

/// Dresses the application. Call it before the first window.
void apply();

} // namespace twoshot::theme
