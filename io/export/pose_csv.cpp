#include "io/export/pose_csv.h"

#include "core/base/numbers.h"

namespace twoshot {
namespace {

std::string numberCells(std::initializer_list<double> numbers) {
    std::string cells;
    for (const double number : numbers) {
        cells.append(fixedText(number, 6)).append(",");
    }
    return cells;
}

std::string poseCells(const Pose& pose) {
    const auto& [position, rotation, fieldOfView] = pose;
    return numberCells({position.x, position.y, position.z, rotation.pitch, rotation.yaw, rotation.roll, fieldOfView});
}

std::string textCell(std::string text) {
    // A spreadsheet would run these as formulas.
    if (text.find_first_of("=+-@\t\r") == 0) {
        text.insert(text.begin(), '\'');
    }
    if (text.find_first_of(",\"\r\n") == std::string::npos) {
        return text + ',';
    }
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + "\",";
}

} // namespace

std::string solveRow(const Frame& frame) {
    return poseCells(frame.camera.pose) + numberCells({frame.camera.arm}) + frame.deviations.keys();
}

std::string playRow(const Fight& fight, double time, const Frame& frame) {
    std::string markers;
    for (const ShotEvent& event : frame.shotEvents) {
        if (event.moment == ShotMoment::Marker) {
            markers.append(markers.empty() ? "" : "+").append(event.name.text());
        }
    }
    std::string row = numberCells({time}) + poseCells(frame.worldPose()) +
                      numberCells({frame.camera.focus, frame.camera.arm}) +
                      textCell(frame.target ? fight.actors[*frame.target].id : "") +
                      textCell(frame.target ? frame.preset.settings().name : "") + frame.deviations.keys() + ',' +
                      numberCells({frame.playerFade, frame.screen.letterbox, frame.screen.fade}) + textCell(markers);
    row.pop_back();
    return row;
}

} // namespace twoshot
