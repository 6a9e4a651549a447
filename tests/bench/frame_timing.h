#pragma once

#include <QElapsedTimer>
#include <QSize>

#include <cstdio>

namespace twoshot::test {

constexpr QSize probedSize(1280, 720);
constexpr int probedFrames = 300;

/// Prints the mean seconds that `drawFrame` takes, as a line of its own.
template <class Draw>
void printTimeOf(int frames, Draw drawFrame) {
    QElapsedTimer clock;
    clock.start();
    for (int frame = 0; frame < frames; ++frame) {
        drawFrame(frame);
    }
    std::printf("%f\n", static_cast<double>(clock.nsecsElapsed()) / 1e9 / frames);
    static_cast<void>(std::fflush(stdout));
}

} // namespace twoshot::test
