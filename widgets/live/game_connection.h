#pragma once

#include "io/export/game_assets.h"
#include "io/live/messages.h"

#include <QTcpServer>

#include <set>

namespace twoshot {

class Document;

/// Waits on this computer for one game, and keeps that game's assets as the document has them.
class GameConnection : public QObject {
    Q_OBJECT

public:
    explicit GameConnection(const Document& document, QObject* parent = nullptr);
    ~GameConnection() override;

    /// Returns the reason if it cannot. Port 0 is any that is free.
    std::optional<QString> listen(quint16 port);
    void close();

    quint16 port() const { return m_server.serverPort(); }
    bool hasGame() const { return m_gamesAssets.has_value(); }
    /// The document's assets by the game's names. It refers to the document's library.
    GameAssets assets() const;
    /// How many of the game's assets are the project's.
    std::size_t sharedCount() const { return m_sent.size(); }
    /// Asks the game to send its walls with its steps, or to stop.
    void survey(bool isOn);

Q_SIGNALS:
    void gameChanged();
    void stepped(const twoshot::live::Step& step);
    /// Words for the user.
    void errorOccurred(const QString& words);

private:
    void accept();
    void drop();
    void receive();
    bool take(const live::Message& message);
    void learnNames(const std::vector<std::string>& names);
    void sendChanges();

    const Document& m_document;
    QTcpServer m_server;
    QTcpSocket* m_socket = nullptr;
    live::Inbox m_inbox;
    /// Present once the game has said hello.
    std::optional<KnownNames> m_gamesAssets;
    /// The document's own, as last sent.
    std::map<std::string, std::shared_ptr<const Asset>> m_sent;
};

} // namespace twoshot
