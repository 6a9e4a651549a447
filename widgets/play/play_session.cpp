#include "widgets/play/play_session.h"

#include "io/project/staging.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"

#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>
#include <QWidget>

namespace twoshot {

namespace {

constexpr std::array bindings{
    std::pair(Qt::Key_F, Button::Lock),       std::pair(Qt::Key_Tab, Button::Lock),
    std::pair(Qt::Key_Q, Button::SwitchLeft), std::pair(Qt::Key_E, Button::SwitchRight),
    std::pair(Qt::Key_Space, Button::Dodge),  std::pair(Qt::Key_C, Button::SwapShoulder),
    std::pair(Qt::Key_R, Button::Shot),
};

} // namespace

PlaySession::PlaySession(Document& document, Preview& preview, QWidget& picture)
    : QObject(&picture), m_document(document), m_preview(preview), m_picture(picture) {
    tickEveryStep(m_ticker);
    connect(&m_ticker, &QTimer::timeout, this, &PlaySession::tick);
    connect(&document, &Document::closing, this, [this] { finish(false); });
}

void PlaySession::start() {
    if (isRunning() || !m_document.asset()) {
        return;
    }
    m_document.endGesture();
    m_preview.setPlaying(false);
    if (m_preview.visit()) {
        m_preview.setVisit(std::nullopt);
    }
    Library library = m_document.library();
    const QString stage = m_preview.stage();
    m_name = freeName(library, tr("Take %1"));
    m_path = m_document.project().freePath(library, QFileInfo(stage).path(), m_name, AssetKind::Fight);

    // The open shot, or else the fight's own, or else any.
    Fight fight = openingFight(stage);
    const auto own = std::ranges::find_if(fight.events, playsShot);
    const std::vector<QString> shots =
        m_document.assetAs<Shot>() ? std::vector{m_document.path()} : pathsOf(library, AssetKind::Shot);
    const std::string any = shots.empty() ? "" : referenceTo(m_path, shots.front());
    const std::string shot = own == fight.events.end() || m_document.assetAs<Shot>() ? any : own->shot;
    fight.events = {{.kind = EventKind::PlayShot, .shot = shot}};
    library[m_path] = std::make_shared<Asset>(std::move(fight));
    Staging staging = stagingOf(library, m_path);
    addModels(staging, m_document.project(), m_path,
              [this](const QString& file) { return m_document.models().request(file); });
    m_sparring = std::make_unique<Sparring>(std::move(staging), shot, m_preview.aspect());
    m_gamepad = std::make_unique<Gamepad>();
    m_preview.showLive(m_sparring.get());

    m_keysDown.clear();
    m_pressed.clear();
    m_pointer.reset();
    m_owed = 0;
    m_picture.setFocus();
    m_picture.grabMouse(Qt::BlankCursor);
    QApplication::instance()->installEventFilter(this);
    m_clock.start();
    m_ticker.start();
    Q_EMIT runningChanged(true);
}

void PlaySession::finish(bool keepsTake) {
    const std::unique_ptr<Sparring> played = std::move(m_sparring);
    if (!played) {
        return;
    }
    m_ticker.stop();
    m_gamepad.reset();
    m_padName.clear();
    m_picture.releaseMouse();
    QApplication::instance()->removeEventFilter(this);
    m_preview.showLive(nullptr);
    if (keepsTake && played->time() > 0) {
        keep(played->recording());
    }
    Q_EMIT runningChanged(false);
}

bool PlaySession::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ApplicationDeactivate ||
        (event->type() == QEvent::Close && watched == m_picture.window())) {
        finish(true);
    } else if (const auto* typed = dynamic_cast<QKeyEvent*>(event)) {
        // Accepted, an override keeps the window's shortcuts from the key.
        event->accept();
        key(*typed);
        return true;
    } else if (const auto* mouse = watched->isWidgetType() ? dynamic_cast<QMouseEvent*>(event) : nullptr) {
        pointer(*mouse);
        return true;
    }
    return event->type() == QEvent::Wheel || event->type() == QEvent::ContextMenu;
}

/// The stage with the open preset or rig written into it, so that the take alone shows what was seen.
Fight PlaySession::openingFight(const QString& stage) const {
    const auto own = assetAt<Fight>(m_document.library(), stage);
    Fight fight = own && !m_document.assetAs<LockOnPreset>() ? *own : m_preview.take().fight();
    if (m_document.assetAs<LockOnPreset>()) {
        fight.lockOn = referenceTo(m_path, m_document.path());
        fight.rig = m_preview.playerRig().isEmpty() ? fight.rig : referenceTo(m_path, m_preview.playerRig());
    } else if (m_document.assetAs<Rig>()) {
        fight.rig = referenceTo(m_path, m_document.path());
    }
    fight.name = m_name.toStdString();
    return fight;
}

void PlaySession::key(const QKeyEvent& event) {
    const auto bound = std::ranges::find(bindings, event.key(), &std::pair<Qt::Key, Button>::first);
    if (event.isAutoRepeat() || event.type() == QEvent::ShortcutOverride) {
        return;
    }
    if (event.type() == QEvent::KeyRelease) {
        m_keysDown.remove(event.key());
    } else if (const QList<int> endings{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter, Qt::Key_F9};
               endings.contains(event.key())) {
        finish(event.key() != Qt::Key_Escape);
    } else if (bound != bindings.end()) {
        m_pressed.push_back(bound->second);
    } else {
        m_keysDown.insert(event.key());
    }
}

void PlaySession::pointer(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick) {
        m_pressed.push_back(event.button() == Qt::LeftButton ? Button::Strike : Button::Lock);
    } else if (event.type() == QEvent::MouseMove) {
        // The pointer is warped to the centre before it reaches an edge. That jump is not counted as input.
        const QPoint place = event.globalPosition().toPoint();
        const QPoint middle = m_picture.mapToGlobal(m_picture.rect().center());
        const int room = std::min(m_picture.width(), m_picture.height()) / 3;
        const QPoint travel = place - std::exchange(m_pointer, place).value_or(place);
        const bool isJump = (place - middle).manhattanLength() < room / 2 && travel.manhattanLength() > room / 2;
        m_travel += isJump ? QPoint() : travel;
        if ((place - middle).manhattanLength() > room) {
            QCursor::setPos(middle);
        }
    }
}

void PlaySession::tick() {
    // A machine that falls behind plays slowly, rather than in leaps.
    constexpr double maxSteps = 12;
    const Gamepad::Reading pad = m_gamepad->read();
    if (std::exchange(m_padName, pad.name) != pad.name) {
        Q_EMIT m_document.remarked(pad.name.empty()
                                       ? tr("The gamepad was unplugged.")
                                       : tr("%1: A sprints, B dodges, X strikes, Y fires the shot, the right stick's "
                                            "click locks, the bumpers switch, and Start keeps the take.")
                                             .arg(QString::fromStdString(pad.name)));
    }
    m_pressed.insert(m_pressed.end(), pad.controls.pressed.begin(), pad.controls.pressed.end());
    m_owed = std::min(m_owed + static_cast<double>(m_clock.restart()) / 1000 * previewFrameRate, maxSteps);
    if (const int steps = static_cast<int>(m_owed); steps > 0) {
        Controls controls = controlsOver(steps, pad.controls);
        m_owed -= steps;
        for (int step = 0; step < steps; ++step) {
            m_sparring->step(controls);
            controls.pressed.clear();
        }
        m_preview.showLive(m_sparring.get());
    }
    if (pad.keepsTake || pad.dropsTake || m_sparring->time() >= Sparring::longestTake) {
        finish(!pad.dropsTake);
    }
}

Controls PlaySession::controlsOver(int steps, const Controls& pad) {
    constexpr double degreesPerPixel = 0.15;
    constexpr double arrowsRate = 120;
    const auto axis = [this](Qt::Key plus, Qt::Key minus) {
        return (m_keysDown.contains(plus) ? 1 : 0) - (m_keysDown.contains(minus) ? 1 : 0);
    };
    const QPoint travel = std::exchange(m_travel, {});
    const Vec2 move = pad.move + Vec2(axis(Qt::Key_D, Qt::Key_A), axis(Qt::Key_W, Qt::Key_S));
    const Vec2 look = pad.look + Vec2(axis(Qt::Key_Right, Qt::Key_Left), axis(Qt::Key_Up, Qt::Key_Down)) * arrowsRate +
                      Vec2(travel.x(), -travel.y()) * (degreesPerPixel * previewFrameRate / steps);
    constexpr double fastestLook = 1000;
    return {move / std::max(length(move), 1.0), glm::clamp(look, -fastestLook, fastestLook),
            pad.sprints || m_keysDown.contains(Qt::Key_Shift), std::exchange(m_pressed, {})};
}

void PlaySession::keep(Fight recording) {
    Library library = m_document.library();
    library[m_path] = std::make_shared<Asset>(std::move(recording));
    m_document.apply(tr("Record %1").arg(m_name), std::move(library),
                     m_document.assetAs<LockOnPreset>() || m_document.assetAs<Rig>() ? m_document.path() : m_path);
    m_preview.setStage(m_path);
    m_preview.seek(0);
    m_preview.setPlaying(true);
    Q_EMIT m_document.remarked(tr("%1 is looping. Tune as it plays; Undo takes it away.").arg(m_name));
}

} // namespace twoshot
