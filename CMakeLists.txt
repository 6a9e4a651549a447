cmake_minimum_required(VERSION 3.25)
project(Twoshot VERSION 0.1.0 LANGUAGES C CXX)

option(TWOSHOT_EDITOR "Build the editor and the command line, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(TWOSHOT_TESTS "Build the tests, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(TWOSHOT_WARNINGS_AS_ERRORS "Stop the build at a compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 99)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TWOSHOT_WARNINGS_AS_ERRORS})

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion $<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises it falsely inside std::variant. clang-tidy's analyser looks for the real thing.
    add_compile_options(-Wno-maybe-uninitialized)
endif()

add_subdirectory(core)

if(TWOSHOT_EDITOR OR TWOSHOT_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
    add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
endif()

# A library of Qt resources, which reaches every program that links it, however indirectly.
function(twoshot_add_resources target)
    add_library(${target} OBJECT)
    qt_add_resources(${target} ${target} ${ARGN})
    target_link_libraries(${target} PRIVATE Qt6::Core INTERFACE $<TARGET_OBJECTS:${target}>)
endfunction()

if(TWOSHOT_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg 3DCore 3DRender LinguistTools)
    add_subdirectory(resources)
    add_subdirectory(translations)
    add_subdirectory(io)
    add_subdirectory(widgets)
    add_subdirectory(viewport)
    add_subdirectory(app)
endif()

if(TWOSHOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
