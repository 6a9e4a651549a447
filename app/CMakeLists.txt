add_library(twoshot_window STATIC
    window/disk_watcher.cpp
    window/docks.cpp
    window/export_dialog.cpp
    window/export_menu.cpp
    window/help_menu.cpp
    window/import_command.cpp
    window/import_dialog.cpp
    window/key_routing.cpp
    window/languages.cpp
    window/main_window.cpp
    window/project_commands.cpp
    window/prompts.cpp
    window/recovery_offer.cpp
    window/status_line.cpp
    window/video_dialog.cpp
)
set_target_properties(twoshot_window PROPERTIES AUTOMOC ON)
twoshot_compile_by_folder(twoshot_window)
target_link_libraries(twoshot_window PUBLIC twoshot_viewport twoshot_translations)

add_executable(twoshot
    cli/application.cpp
    cli/arguments.cpp
    cli/audit_command.cpp
    cli/console.cpp
    cli/dispatch.cpp
    cli/editor_command.cpp
    cli/export_command.cpp
    cli/file_commands.cpp
    cli/import_command.cpp
    cli/inputs.cpp
    cli/pose_commands.cpp
    cli/render_command.cpp
    main.cpp
)
target_compile_definitions(twoshot PRIVATE TWOSHOT_VERSION="${PROJECT_VERSION}")
twoshot_compile_by_folder(twoshot)
target_link_libraries(twoshot PRIVATE twoshot_window)
set_target_properties(twoshot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
