#include "widgets/live/game_connection.h"

#include "core/assets/asset_text.h"
#include "io/export/export.h"
#include "io/export/export_record.h"
#include "widgets/document/document.h"

#include <QTcpSocket>

namespace twoshot {

GameConnection::GameConnection(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_server, &QTcpServer::newConnection, this, &GameConnection::accept);
    connect(&document, &Document::changed, this, &GameConnection::sendChanges);
}

GameConnection::~GameConnection() {
    blockSignals(true);
    close();
}

std::optional<QString> GameConnection::listen(quint16 port) {
    return m_server.listen(QHostAddress::LocalHost, port) ? std::nullopt : std::optional(m_server.errorString());
}

void GameConnection::close() {
    m_server.close();
    drop();
}

/// A second game is turned away, and gets in when the first has gone.
void GameConnection::accept() {
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        if (hasGame()) {
            socket->deleteLater();
            continue;
        }
        drop();
        m_socket = socket;
        socket->setReadBufferSize(live::largestMessage);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, this, &GameConnection::receive);
        connect(socket, &QTcpSocket::bytesWritten, this, &GameConnection::sendChanges);
        connect(socket, &QTcpSocket::disconnected, this, &GameConnection::drop);
    }
}

void GameConnection::drop() {
    if (QTcpSocket* socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
    m_inbox = {};
    m_sent.clear();
    if (std::exchange(m_gamesAssets, std::nullopt)) {
        Q_EMIT gameChanged();
    }
}

void GameConnection::receive() {
    m_inbox.add(m_socket->readAll().toStdString());
    bool isGame = true;
    while (const std::optional<live::Message> message = isGame ? m_inbox.take() : std::nullopt) {
        isGame = take(*message);
    }
    if (!isGame || m_inbox.isBroken()) {
        drop();
        Q_EMIT errorOccurred(
            tr("Live Tune dropped a connection that was not from a game with this version's library."));
    }
}

/// False for one that a game would not send now.
bool GameConnection::take(const live::Message& message) {
    if (const auto* hello = std::get_if<live::Hello>(&message); hello) {
        const bool isNew = !hasGame();
        learnNames(hello->assets);
        sendChanges();
        if (isNew) {
            Q_EMIT gameChanged();
        }
    } else if (const auto* step = std::get_if<live::Step>(&message); step && hasGame()) {
        Q_EMIT stepped(*step);
    } else if (const auto* refusal = std::get_if<live::Refusal>(&message); refusal && hasGame()) {
        Q_EMIT errorOccurred(tr("The game kept its last good asset: %1")
                                 .arg(QString::fromStdString(refusal->reason).section('\n', 0, 0).left(300)));
    } else {
        return false;
    }
    return true;
}

void GameConnection::survey(bool isOn) {
    if (hasGame()) {
        m_socket->write(QByteArray::fromStdString(*live::encode(live::Survey{isOn})));
    }
}

GameAssets GameConnection::assets() const {
    return GameAssets(m_document.library(), m_gamesAssets.value_or(KnownNames()));
}

/// The game sends only names. The record of the project's latest export says which asset each refers to.
void GameConnection::learnNames(const std::vector<std::string>& names) {
    const Project& project = m_document.project();
    KnownNames recorded;
    for (const ExportChoice& choice : project.settings().exports) {
        KnownNames later = ExportRecord::in(plugInFolderOf(choice, project)).namesFor(project, m_document.library());
        later.merge(recorded);
        recorded = std::move(later);
    }
    m_gamesAssets = m_gamesAssets.value_or(KnownNames());
    for (const std::string& name : names) {
        m_gamesAssets->emplace(name, recorded[name]);
    }
    const GameAssets known = assets();
    for (const auto& [name, bearers] : known.ambiguousNames()) {
        Q_EMIT errorOccurred(tr("The game's %1 could be any of %2, so it is not tuned. Export to the game from here.")
                                 .arg(QString::fromStdString(name), bearers.join(", ")));
    }
}

/// Nothing is sent while the last message is in transit, so a slow game gets only the latest edit.
void GameConnection::sendChanges() {
    if (!m_gamesAssets || m_socket->bytesToWrite() > 0) {
        return;
    }
    const Library& library = m_document.library();
    const GameAssets assets = this->assets();
    std::set<QString> paths;
    for (const auto& [path, asset] : library) {
        if (m_gamesAssets->contains(assets.nameOf(path)) && reachesGame(kindOf(*asset))) {
            paths.insert(path);
            // So that the name keeps its meaning when another file of that name is added.
            (*m_gamesAssets)[assets.nameOf(path)] = path;
        }
    }
    for (const QString& path : withAllTheyName(library, std::move(paths))) {
        if (!library.contains(path) ||
            std::exchange(m_sent[assets.nameOf(path)], library.at(path)) == library.at(path)) {
            continue;
        }
        if (const std::optional<std::string> bytes =
                live::encode(live::NewAsset{assets.nameOf(path), assetText(*assets.asset(path))})) {
            m_socket->write(QByteArray::fromStdString(*bytes));
        } else {
            Q_EMIT errorOccurred(tr("%1 is over Live Tune's 4 MB, so the game keeps its own.").arg(path));
        }
    }
}

} // namespace twoshot
