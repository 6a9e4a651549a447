# The way into a build with a system's own compiler. CMake and vcpkg look for their files beside the first CMakeLists.txt.
cmake_minimum_required(VERSION 3.25)
project(TwoshotNative LANGUAGES C CXX)

option(TWOSHOT_EDITOR "Build the editor and the command line, which need Qt" ON)
option(TWOSHOT_TESTS "Build the tests, which need Qt" ON)
enable_testing()
add_subdirectory(../.. twoshot)

# vcpkg copies Qt's DLLs to beside each program, from where they would not find their plug-ins.
if(WIN32 AND TWOSHOT_EDITOR)
    find_package(Qt6 REQUIRED COMPONENTS Gui)
    file(GENERATE OUTPUT twoshot/qt.conf CONTENT "[Paths]\nPlugins=$<TARGET_FILE_DIR:Qt6::QWindowsIntegrationPlugin>/..\n")
endif()
