file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} engines/* icons/* shaders/* starter/* theme.qss)

# What a plug-in takes from elsewhere in the project. Its guide and its notices are pages of the manual.
set_source_files_properties(../core/capi/twoshot.h PROPERTIES QT_RESOURCE_ALIAS include/twoshot.h)
set_source_files_properties(../io/live/twoshot_live.h PROPERTIES QT_RESOURCE_ALIAS include/twoshot_live.h)
set_source_files_properties(../LICENSE PROPERTIES QT_RESOURCE_ALIAS LICENSE)

twoshot_add_resources(twoshot_resources PREFIX / FILES ${files} ../core/capi/twoshot.h ../io/live/twoshot_live.h ../LICENSE)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
twoshot_add_resources(twoshot_manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
