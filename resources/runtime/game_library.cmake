# How the libraries that go into a game are built.
include(GNUInstallDirs)

# Everything in the calling folder is compiled as an engine would have it.
macro(twoshot_compile_for_games)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
    if(NOT MSVC)
        # Engines build without exceptions or RTTI. Unfused arithmetic keeps poses alike across processors.
        add_compile_options(-fno-exceptions -fno-rtti -ffp-contract=off -fno-math-errno)
    endif()
endmacro()

# Compiles each folder of a target's sources as one unit, so that headers are read once. Any folder given after the
# target takes in those below it. Names that are private to a file must therefore differ within a unit.
function(twoshot_compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        foreach(tree ${ARGN})
            string(REGEX REPLACE "^${tree}/.*" ${tree} folder "${folder}")
        endforeach()
        string(MAKE_C_IDENTIFIER "all_${folder}" unit)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Makes `target` for a library that is only headers. Only its own folder is put on the path, since the one above may
# hold this system's C library, which a cross-compiler must not see. One that is not installed is downloaded.
function(twoshot_add_headers target folder header repository tag)
    find_path(TWOSHOT_${folder}_HEADERS ${folder}/${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH)
    set(parent ${TWOSHOT_${folder}_HEADERS})
    if(NOT parent)
        include(FetchContent)
        FetchContent_Declare(twoshot_${folder} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SOURCE_SUBDIR none)
        FetchContent_MakeAvailable(twoshot_${folder})
        set(parent ${twoshot_${folder}_SOURCE_DIR} ${twoshot_${folder}_SOURCE_DIR}/include)
    elseif(CMAKE_CROSSCOMPILING)
        file(COPY ${parent}/${folder} DESTINATION ${PROJECT_BINARY_DIR}/headers)
        set(parent ${PROJECT_BINARY_DIR}/headers)
    endif()
    add_library(${target} INTERFACE)
    target_include_directories(${target} SYSTEM INTERFACE ${parent})
endfunction()

# Makes Twoshot::<name> and Twoshot::<name>_static from object libraries, with `header` as their whole interface.
function(twoshot_add_game_library name file header)
    list(TRANSFORM ARGN REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)
    add_library(twoshot_${name} SHARED ${objects})
    add_library(twoshot_${name}_static STATIC ${objects})
    # No version in its name: engines load it by that name, and its interface only ever grows.
    set_target_properties(twoshot_${name} PROPERTIES OUTPUT_NAME ${file})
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
        set_target_properties(twoshot_${name} PROPERTIES PREFIX "")
    endif()
    if(NOT MSVC AND NOT APPLE)
        target_link_libraries(twoshot_${name}_static INTERFACE "$<$<LINK_LANGUAGE:C>:stdc++;m>")
    endif()
    if(MINGW)
        # A game should need no DLL of the compiler's.
        target_link_options(twoshot_${name} PRIVATE -static)
    endif()

    cmake_path(GET header PARENT_PATH folder)
    foreach(kind ${name} ${name}_static)
        add_library(Twoshot::${kind} ALIAS twoshot_${kind})
        target_include_directories(twoshot_${kind} INTERFACE $<BUILD_INTERFACE:${folder}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
        set_target_properties(twoshot_${kind} PROPERTIES
            EXPORT_NAME ${kind}
            LINKER_LANGUAGE CXX
            LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
        )
    endforeach()
    install(TARGETS twoshot_${name} twoshot_${name}_static EXPORT Twoshot
        RUNTIME COMPONENT runtime LIBRARY COMPONENT runtime ARCHIVE COMPONENT runtime)
    install(FILES ${header} TYPE INCLUDE COMPONENT runtime)
endfunction()
