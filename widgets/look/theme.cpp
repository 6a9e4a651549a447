#include "widgets/look/theme.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>

namespace twoshot::theme {
namespace {

QPalette palette() {
    QPalette colours(text, raised, hovered, well, outline, text, text, well, window);
    colours.setColor(QPalette::AlternateBase, window);
    colours.setColor(QPalette::Highlight, accentFill);
    colours.setColor(QPalette::HighlightedText, text);
    colours.setColor(QPalette::PlaceholderText, disabledText);
    colours.setColor(QPalette::ToolTipBase, raised);
    colours.setColor(QPalette::ToolTipText, text);
    colours.setColor(QPalette::Link, accent);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        colours.setColor(QPalette::Disabled, role, disabledText);
    }
    return colours;
}

/// The style sheet names colours as `@name`, so that each is defined once.
QString styleSheet() {
    QFile file(":/theme.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    // A name comes before any that it starts with.
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@well", well},       {"@window", window},         {"@raised", raised},
        {"@hovered", hovered}, {"@outline", outline},       {"@quietText", quietText},
        {"@text", text},       {"@accentFill", accentFill}, {"@disabledText", disabledText},
        {"@accent", accent},   {"@failure", failure}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

} // namespace

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPixelSize(11);
    return font;
}

QFont strongFont() {
    QFont font = QApplication::font();
    font.setWeight(QFont::DemiBold);
    return font;
}

void apply() {
    // A package for a system that lacks Inter has it here.
    for (const QFileInfo& file : QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette());
    qApp->setStyleSheet(styleSheet());
    // Last, since each change of style brings back the system's own fonts for menus and lists.
    QApplication::setFont(font);
}

} // namespace twoshot::theme
