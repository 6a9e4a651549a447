# Each program gets the icon, the version and the manifest.
enable_language(RC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/twoshot.rc.in twoshot.rc @ONLY)
foreach(program twoshot twoshot-editor twoshot-model-reader)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/twoshot.rc)
    target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endforeach()
