#include "tests/support/editor.h"
#include "tests/support/geometry.h"
#include "widgets/look/theme.h"

#include <QLocalSocket>
#include <QProcess>

namespace twoshot::test {
namespace {

/// A mouse that is plugged into the compositor, so that its input takes the way that a real one's does. It speaks
/// wlr-virtual-pointer-unstable-v1, where each message is an object, a size and a request, and then its numbers.
class VirtualMouse {
public:
    VirtualMouse() {
        const QByteArray wanted = "zwlr_virtual_pointer_manager_v1";
        m_socket.connectToServer(qEnvironmentVariable("WAYLAND_DISPLAY"));
        send(Display, 1, words({Registry}));
        QByteArray offers;
        while (!offers.contains(wanted) && m_socket.waitForReadyRead()) {
            offers += m_socket.readAll();
        }
        // The offer's number and the length of its name come before the name, whose zero makes it whole words.
        send(Registry, 0, offers.mid(offers.indexOf(wanted) - 8, 8) + wanted + '\0' + words({1, Manager}));
        send(Manager, 0, words({0, Pointer}));
        QTest::qWait(300);
    }

    void moveTo(const QPoint& point) {
        act(1, {0, static_cast<quint32>(point.x()), static_cast<quint32>(point.y()), 1366, 768});
    }
    void setLeftButton(bool isDown) { act(2, {0, 0x110, isDown ? 1U : 0U}); }
    void turnWheel() { act(7, {0, 0, 15 << 8, 1}); }

private:
    enum Object : quint32 { Display = 1, Registry, Manager, Pointer };

    static QByteArray words(std::initializer_list<quint32> numbers) {
        return {reinterpret_cast<const char*>(std::data(numbers)), std::ssize(numbers) * 4};
    }
    void send(Object object, quint32 request, const QByteArray& body) {
        m_socket.write(words({object, static_cast<quint32>(8 + body.size()) << 16U | request}) + body);
        m_socket.flush();
    }
    void act(quint32 request, std::initializer_list<quint32> numbers) {
        constexpr quint32 endOfFrame = 4;
        send(Pointer, request, words(numbers));
        send(Pointer, endOfFrame, {});
        QTest::qWait(50);
    }

    QLocalSocket m_socket;
};

/// What the compositor shows.
QImage screenshot() {
    QProcess grim;
    grim.start("grim", {"-t", "ppm", "-"});
    grim.waitForFinished();
    return QImage::fromData(grim.readAllStandardOutput());
}

bool showsPlayerNear(const QPoint& point) {
    const QColor pixel = screenshot().pixelColor(point + QPoint(0, 25));
    return std::abs(pixel.hue() - theme::player.hue()) < 10 && pixel.saturation() > 80;
}

} // namespace

class WaylandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theViewportIsDrawnAndTakesTheMouse() {
        VirtualMouse mouse;
        Editor editor;
        QVERIFY(QGuiApplication::platformName() == "wayland" && editor.canvas().usesOpenGL());
        QTRY_COMPARE(editor.window.size(), QSize(1366, 768));
        settleLayout();
        const auto onScreen = [&](const Spot& spot) {
            return editor.canvas().mapTo(&editor.window, editor.canvas().cameraPane()->picture.pointOf(spot).toPoint());
        };
        const Spot from = editor.preset().twoShot.playerSpot;
        const Spot to(-0.3, -0.05);
        QTRY_VERIFY(showsPlayerNear(onScreen(from)));

        mouse.moveTo(onScreen(from));
        mouse.setLeftButton(true);
        mouse.moveTo(onScreen(to));
        mouse.setLeftButton(false);
        QTRY_VERIFY(distance(editor.preset().twoShot.playerSpot, to) < 0.004);
        QTRY_VERIFY(showsPlayerNear(onScreen(to)));

        const QPoint middle = onScreen({0, 0});
        editor.trigger("stageView");
        const Vec3 before = editor.canvas().stagePane()->camera.position;
        mouse.moveTo(middle);
        mouse.turnWheel();
        QTRY_VERIFY(distance(editor.canvas().stagePane()->camera.position, before) > 1);
    }
};

ADD_TO_SUITE(WaylandTest);

} // namespace twoshot::test

#include "wayland_test.moc"
