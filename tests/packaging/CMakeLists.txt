# A game's own project, which takes the runtime from a git URL if it is given one, and otherwise as installed.
cmake_minimum_required(VERSION 3.25)
project(Game C)

if(URL)
    enable_language(CXX)
    include(FetchContent)
    FetchContent_Declare(Twoshot GIT_REPOSITORY ${URL} GIT_TAG main)
    FetchContent_MakeAvailable(Twoshot)
else()
    find_package(Twoshot 0.1 REQUIRED)
endif()

foreach(library live live_static)
    add_executable(with_${library} ../../resources/runtime/sample.c)
    target_link_libraries(with_${library} PRIVATE Twoshot::${library} m)
endforeach()
