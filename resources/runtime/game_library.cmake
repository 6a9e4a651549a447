# How the libraries that go into a game are built.
include(GNUInstallDirs)

# Everything in the calling folder is compiled as an engine would have it.
macro(twoshot_compile_for_games)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
    if(NOT MSVC)
        # Engines build without exceptions or RTTI. Unfused arithmetic keeps poses alike across processors.
        add_compile_options(-fno-exceptions -fno-rtti -ffp-contract=off -fno-math-errno)
        # So that the linker can leave out of a game whatever only the editor calls.
        add_compile_options(-ffunction-sections -fdata-sections)
    endif()
endmacro()

# A shared library that needs none of the compiler's, and shows nothing but its own functions.
function(twoshot_link_for_games target)
    if(MINGW)
        target_link_options(${target} PRIVATE -static LINKER:--gc-sections)
    elseif(NOT MSVC AND NOT APPLE)
        target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections
            LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
    endif()
    set_target_properties(${target} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    if(WIN32)
        set_target_properties(${target} PROPERTIES PREFIX "")
    endif()
endfunction()

# Makes Twoshot::<name> and Twoshot::<name>_static from object libraries, with `header` as their whole interface.
function(twoshot_add_game_library name file header)
    list(TRANSFORM ARGN REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)
    add_library(twoshot_${name} SHARED ${objects})
    add_library(twoshot_${name}_static STATIC ${objects})
    # The SOVERSION rises only when a release breaks the C interface.
    set_target_properties(twoshot_${name} PROPERTIES OUTPUT_NAME ${file} VERSION ${PROJECT_VERSION} SOVERSION 0)
    set_target_properties(twoshot_${name}_static PROPERTIES OUTPUT_NAME ${file}_static)

    if(WIN32)
        # The header's own list, so that the same objects serve the static library without exporting from the game.
        file(STRINGS ${header} functions REGEX "^TWOSHOT_API ")
        list(JOIN functions " " functions)
        string(REGEX MATCHALL "twoshot_[a-z_]+" functions "${functions}")
        list(JOIN functions "\n" functions)
        file(GENERATE OUTPUT ${file}.def CONTENT "EXPORTS\n${functions}\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
        target_sources(twoshot_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${file}.def)
    endif()
    if(NOT MSVC AND NOT APPLE)
        target_link_libraries(twoshot_${name}_static INTERFACE "$<$<LINK_LANGUAGE:C>:stdc++;m>")
    endif()
    twoshot_link_for_games(twoshot_${name})

    cmake_path(GET header PARENT_PATH folder)
    foreach(kind ${name} ${name}_static)
        add_library(Twoshot::${kind} ALIAS twoshot_${kind})
        target_include_directories(twoshot_${kind} INTERFACE $<BUILD_INTERFACE:${folder}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
        set_target_properties(twoshot_${kind} PROPERTIES EXPORT_NAME ${kind} LINKER_LANGUAGE CXX)
    endforeach()
    install(TARGETS twoshot_${name} twoshot_${name}_static EXPORT Twoshot
        RUNTIME COMPONENT runtime LIBRARY COMPONENT runtime ARCHIVE COMPONENT runtime)
    install(FILES ${header} TYPE INCLUDE COMPONENT runtime)
endfunction()
