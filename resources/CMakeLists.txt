file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* shaders/* starter/* theme.qss)
twoshot_add_resources(twoshot_resources PREFIX / FILES ${files})
