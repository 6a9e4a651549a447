#pragma once

#include <QStringList>

#include <memory>

class QCoreApplication;

namespace twoshot {

/// Qt's application object, in the user's language. It needs no display until one is asked for.
class Application {
public:
    Application(int& argc, char** argv);
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    /// Without the program's own name.
    const QStringList& arguments() const { return m_arguments; }

    /// Makes windows possible. With no display it says so and ends the program, since Qt leaves no way back.
    void openDisplay();

private:
    int& m_argc;
    char** m_argv;
    QStringList m_arguments;
    std::unique_ptr<QCoreApplication> m_qt;
};

} // namespace twoshot
