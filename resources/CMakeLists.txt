file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} engines/* icons/* shaders/* starter/* theme.qss)

set_source_files_properties(../LICENSE PROPERTIES QT_RESOURCE_ALIAS LICENSE)
twoshot_add_resources(twoshot_resources PREFIX / FILES ${files} ../LICENSE)

# What every export has in `source`. A plug-in's guide and its notices are pages of the manual.
include(runtime/source.cmake)
set(source ${PROJECT_BINARY_DIR}/source)
set(sources ${source}/twoshot.cpp ${source}/twoshot_live.cpp ${source}/twoshot_godot.cpp
    ../core/capi/twoshot.h ../io/live/twoshot_live.h runtime/source/CMakeLists.txt
)
foreach(file ${sources})
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
twoshot_add_resources(twoshot_source PREFIX /source FILES ${sources})
list(FILTER sources EXCLUDE REGEX twoshot_godot)
install(FILES ${sources} DESTINATION source COMPONENT runtime)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
twoshot_add_resources(twoshot_manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
