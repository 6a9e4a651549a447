# What `./dev package` puts into the Debian package (the component `editor`) and the runtime's archive (`runtime`).
set(home lib/twoshot)
set(share ${CMAKE_INSTALL_DATADIR})
set(doc ${share}/doc/twoshot)
set(windows ${PROJECT_BINARY_DIR}/windows)
set(linux ${PROJECT_BINARY_DIR}/linux)

# The program looks beside itself for the model reader, and for the libraries that an export copies.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
install(TARGETS twoshot twoshot-model-reader twoshot-sample twoshot_runtime twoshot_live twoshot_godot twoshot_godot_debug
    DESTINATION ${home}
)
set_target_properties(twoshot-sample PROPERTIES INSTALL_RPATH $ORIGIN)
foreach(program twoshot twoshot-sample)
    file(CREATE_LINK ../${home}/${program} ${CMAKE_CURRENT_BINARY_DIR}/${program} SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program} TYPE BIN)
endforeach()
install(DIRECTORY ${windows} ${linux} DESTINATION ${home} OPTIONAL
    FILES_MATCHING REGEX "twoshot[a-z_]*\\.(dll|so[.0-9]*)$" REGEX "/(CMakeFiles|_deps|core|io|resources)$" EXCLUDE
)
install(FILES twoshot.desktop DESTINATION ${share}/applications)
install(FILES twoshot.xml DESTINATION ${share}/mime/packages)
install(FILES ../icons/twoshot.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(DIRECTORY ../starter ../schemas DESTINATION ${share}/twoshot)
install(DIRECTORY ../../docs/ DESTINATION ${doc})
install(FILES ../../LICENSE DESTINATION ${doc} RENAME copyright)

install(FILES ../../docs/runtime.md ../../docs/notices.md ../runtime/sample.c DESTINATION ${doc} COMPONENT runtime)
foreach(library twoshot twoshot_live)
    install(FILES ${windows}/${library}.dll DESTINATION windows COMPONENT runtime OPTIONAL)
    # In place of this system's own, which needs a newer glibc.
    install(FILES ${linux}/lib${library}.so.${PROJECT_VERSION} TYPE LIB COMPONENT runtime OPTIONAL)
endforeach()

foreach(component editor runtime)
    install(FILES ../../LICENSE DESTINATION ${doc} COMPONENT ${component})
    foreach(package libglm-dev nlohmann-json3-dev mingw-w64-common)
        install(FILES /usr/share/doc/${package}/copyright
            DESTINATION ${doc}/third-party RENAME ${package} COMPONENT ${component} OPTIONAL)
    endforeach()
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/each_package.cmake)
set(CPACK_PACKAGE_NAME twoshot)
set(CPACK_PACKAGE_CONTACT "The Twoshot project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for lock-on cameras and camera shots in games")
set(CPACK_DEBIAN_EDITOR_DESCRIPTION "Designers say where the player and the target sit on screen, key shots on a
timeline, audit them in many fights, and export them to their engine.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME twoshot)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and fonts, which the linker does not know of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, libgl1-mesa-dri, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-noto-cjk, qt6-translations-l10n")

set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_FILE_NAME twoshot-runtime-${PROJECT_VERSION})
set(CPACK_ARCHIVE_RUNTIME_FILE_NAME ${CPACK_PACKAGE_FILE_NAME}-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
