#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace twoshot::live {

/// A non-blocking connection to a port of this computer.
class Loopback {
public:
    Loopback();
    Loopback(const Loopback&) = delete;
    Loopback& operator=(const Loopback&) = delete;
    ~Loopback();

    /// Starts to connect, in place of any connection that there is.
    void open(std::uint16_t port);
    void close();

    /// Also checks whether a pending attempt has succeeded.
    bool isConnected();

    /// Sends as much as there is room for, and takes it off `bytes`. A failure closes the connection.
    void send(std::string& bytes);
    /// Some of what has arrived. The other side's leaving closes the connection.
    std::string receive();

private:
    std::intptr_t m_socket = -1;
    bool m_hasComeThrough = false;
};

} // namespace twoshot::live
