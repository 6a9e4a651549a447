# The runtime's source as a game gets it: three files that need nothing else, in the build's `source` folder.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

function(twoshot_amalgamate name)
    cmake_parse_arguments(given "" "" "TARGETS;SOURCES;DEFINES" ${ARGN})
    foreach(target ${given_TARGETS})
        get_target_property(files ${target} SOURCES)
        get_target_property(folder ${target} SOURCE_DIR)
        list(TRANSFORM files PREPEND ${folder}/)
        list(APPEND sources ${files})
    endforeach()
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/amalgamate.py)
    set(output ${PROJECT_BINARY_DIR}/source/${name}.cpp)
    # A command on Windows could not be long enough to name them all.
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${name}_sources.txt)
    list(APPEND sources ${given_SOURCES})
    file(GENERATE OUTPUT ${listing} CONTENT "$<JOIN:${sources},\n>\n")
    add_custom_command(OUTPUT ${output} DEPENDS ${script} ${listing} DEPFILE ${PROJECT_BINARY_DIR}/source/${name}.d
        COMMAND Python3::Interpreter ${script} --output ${output} --root ${PROJECT_SOURCE_DIR}
            --folders $<TARGET_PROPERTY:twoshot_game_assets,INCLUDE_DIRECTORIES> ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
            --defines ${given_DEFINES} --sources ${listing}
        COMMAND_EXPAND_LISTS VERBATIM
    )
endfunction()

# The two libraries get other names, so that they cannot clash with a game's own copies.
twoshot_amalgamate(twoshot TARGETS twoshot_game_assets twoshot_evaluator twoshot_replay twoshot_capi
    SOURCES ${CMAKE_CURRENT_LIST_DIR}/allocator.cpp
    DEFINES TWOSHOT_WITHOUT_PANEL "TWOSHOT_VERSION=\"${PROJECT_VERSION}\"" glm=twoshot_glm nlohmann=twoshot_json
)
twoshot_amalgamate(twoshot_live TARGETS twoshot_messages twoshot_game_link)
twoshot_amalgamate(twoshot_godot TARGETS twoshot_godot_binding SOURCES ${PROJECT_SOURCE_DIR}/io/godot/live_tune.cpp)
