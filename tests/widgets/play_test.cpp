#include "core/fight/replay/paths.h"
#include "tests/support/editor.h"
#include "tests/support/suite.h"
#include "widgets/play/gamepad.h"

#include <SDL.h>

namespace twoshot::test {
namespace {

/// SDL's own pretend gamepad, plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad()
        : m_index(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0)),
          m_stick(SDL_JoystickOpen(m_index)) {}
    ~VirtualPad() {
        SDL_JoystickDetachVirtual(m_index);
        SDL_JoystickClose(m_stick);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void push(SDL_GameControllerAxis axis, double fraction) const {
        SDL_JoystickSetVirtualAxis(m_stick, axis, static_cast<Sint16>(fraction * SDL_JOYSTICK_AXIS_MAX));
    }
    void hold(SDL_GameControllerButton button) const { SDL_JoystickSetVirtualButton(m_stick, button, SDL_PRESSED); }

private:
    int m_index;
    SDL_Joystick* m_stick;
};

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aGamepadComesAndGoesAndHasDeadZones() {
        Gamepad gamepad;
        for (int plugging = 0; plugging < 2; ++plugging) {
            QVERIFY(gamepad.read().name.empty());
            const VirtualPad pad;
            pad.push(SDL_CONTROLLER_AXIS_LEFTX, 0.19);
            pad.push(SDL_CONTROLLER_AXIS_RIGHTY, 0.14);
            QVERIFY(!gamepad.read().name.empty());
            QVERIFY(gamepad.read().controls.move == Vec2(0) && gamepad.read().controls.look == Vec2(0));
            pad.push(SDL_CONTROLLER_AXIS_LEFTX, 0);
            pad.push(SDL_CONTROLLER_AXIS_LEFTY, -0.6);
            pad.hold(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
            QCOMPARE(gamepad.read().controls.pressed, std::vector{Button::Lock});
            QVERIFY(gamepad.read().controls.pressed.empty());
            VERIFY_NEAR(distance(gamepad.read().controls.move, Vec2(0, 0.5)), 0, 1e-3);
        }
    }

    static void aTakeIsPlayedKeptLoopedAndTuned() {
        Editor editor;
        editor.preview.seek(14);
        editor.press(Qt::Key_F9);
        QVERIFY(editor.preview.isLive());
        QTest::keyPress(&editor.canvas(), Qt::Key_W);
        editor.press(Qt::Key_F);
        QTRY_VERIFY(editor.preview.time() > 1.2);
        const double time = editor.preview.time();
        const Frame live = editor.preview.frame();
        QVERIFY(live.target && editor.preview.playersFeet().x > -200);
        editor.press(Qt::Key_Return);
        QVERIFY(!editor.preview.isLive() && editor.preview.isPlaying());
        QCOMPARE(editor.document.path(), "duel.lockon.json");
        QCOMPARE(editor.preview.stage(), "take-1.fight.json");
        QVERIFY(editor.preview.take().frameAt(time).camera == live.camera);

        const Fight take = editor.preview.take().fight();
        type(editor.field("/twoShot/playerSpot"), "-0.3");
        QVERIFY(editor.preview.isPlaying() && editor.preview.take().fight() == take &&
                editor.preview.take().frameAt(time).camera != live.camera);
        editor.trigger("undo");
        editor.trigger("undo");
        QVERIFY(!editor.document.library().contains("take-1.fight.json"));
    }

    static void escapeDropsATakeAndShortcutsRestMeanwhile() {
        Editor editor;
        editor.openAsset("parry.shot.json");
        editor.press(Qt::Key_F9);
        editor.press(Qt::Key_R);
        editor.press(Qt::Key_M);
        QTRY_VERIFY(editor.preview.frame().showsShot);
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.preview.isLive());
        QCOMPARE(editor.document.history().count(), 0);
    }

    static void aGamepadPlaysAndKeepsATake() {
        const Gamepad keepsSdlUp;
        Editor editor;
        editor.press(Qt::Key_F9);
        const VirtualPad pad;
        pad.push(SDL_CONTROLLER_AXIS_LEFTX, 1);
        QTRY_VERIFY(editor.preview.playersFeet().y > 50);
        pad.hold(SDL_CONTROLLER_BUTTON_START);
        QTRY_VERIFY(!editor.preview.isLive());
        QCOMPARE(editor.document.history().undoText(), "Record Take 1");
    }
};

ADD_TO_SUITE(PlayTest);

} // namespace twoshot::test

#include "play_test.moc"
