#include "io/live/loopback.h"

#include <algorithm>
#include <array>

#ifdef _WIN32
#include <winsock2.h>
#else
#include <cerrno>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace twoshot::live {
namespace {

// What differs between systems.
#ifdef _WIN32
using Socket = SOCKET;
using Count = int;
constexpr int withoutSignal = 0;

void startSockets() {
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
}

void stopSockets() {
    WSACleanup();
}

void closeSocket(Socket socket) {
    closesocket(socket);
}

bool stopWaiting(Socket socket) {
    u_long isOn = 1;
    return ioctlsocket(socket, static_cast<long>(FIONBIO), &isOn) == 0;
}

bool wouldHaveWaited() {
    return WSAGetLastError() == WSAEWOULDBLOCK || WSAGetLastError() == WSAENOTCONN;
}
#else
using Socket = int;
using Count = std::size_t;
constexpr int withoutSignal = MSG_NOSIGNAL;

void startSockets() {}

void stopSockets() {}

void closeSocket(Socket socket) {
    ::close(socket);
}

bool stopWaiting(Socket socket) {
    return fcntl(socket, F_SETFL, O_NONBLOCK) == 0 && fcntl(socket, F_SETFD, FD_CLOEXEC) == 0;
}

bool wouldHaveWaited() {
    return errno == EWOULDBLOCK || errno == EINPROGRESS || errno == EINTR;
}
#endif

constexpr std::size_t chunkSize = 1 << 16;

} // namespace

Loopback::Loopback() {
    startSockets();
}

Loopback::~Loopback() {
    close();
    stopSockets();
}

void Loopback::open(std::uint16_t port) {
    close();
    const Socket socket = ::socket(AF_INET, SOCK_STREAM, 0);
    m_socket = static_cast<std::intptr_t>(socket);
    if (m_socket == -1) {
        return;
    }
    const int isOn = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&isOn), sizeof isOn);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (!stopWaiting(socket) ||
        (connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 && !wouldHaveWaited())) {
        close();
    }
}

void Loopback::close() {
    if (m_socket != -1) {
        closeSocket(static_cast<Socket>(m_socket));
    }
    m_socket = -1;
    m_hasComeThrough = false;
}

bool Loopback::isConnected() {
    if (m_socket != -1 && !m_hasComeThrough) {
        // Sending no bytes succeeds only once the connection has been made.
        m_hasComeThrough = ::send(static_cast<Socket>(m_socket), "", 0, withoutSignal) == 0;
    }
    return m_hasComeThrough;
}

void Loopback::send(std::string& bytes) {
    while (m_hasComeThrough && !bytes.empty()) {
        const auto sent = ::send(static_cast<Socket>(m_socket), bytes.data(),
                                 static_cast<Count>(std::min(bytes.size(), chunkSize)), withoutSignal);
        if (sent <= 0) {
            if (!wouldHaveWaited()) {
                close();
            }
            return;
        }
        bytes.erase(0, static_cast<std::size_t>(sent));
    }
}

std::string Loopback::receive() {
    if (!m_hasComeThrough) {
        return {};
    }
    std::array<char, chunkSize> chunk;
    const auto count = recv(static_cast<Socket>(m_socket), chunk.data(), Count{chunkSize}, 0);
    if (count == 0 || (count < 0 && !wouldHaveWaited())) {
        close();
    }
    return {chunk.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

} // namespace twoshot::live
