# Each program gets the icon, the version and the manifest.
enable_language(RC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/twoshot.rc.in twoshot.rc @ONLY)
foreach(program twoshot twoshot-editor twoshot-model-reader twoshot-sample)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/twoshot.rc)
    # The stack is as large as on Linux, where the limits on nesting in files are tested.
    target_link_options(${program} PRIVATE "$<IF:$<CXX_COMPILER_ID:MSVC>,/MANIFEST:NO;/STACK:8388608,-Wl$<COMMA>--stack=8388608>")
endforeach()
# twoshot.dll has the plain name.
set_target_properties(twoshot PROPERTIES PDB_NAME twoshot-commands)
