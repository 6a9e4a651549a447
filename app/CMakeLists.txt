add_library(twoshot_window STATIC
    window/commands/disk_watcher.cpp
    window/commands/export_menu.cpp
    window/commands/help_menu.cpp
    window/commands/import_command.cpp
    window/commands/languages.cpp
    window/commands/project_commands.cpp
    window/dialogs/export_dialog.cpp
    window/dialogs/import_dialog.cpp
    window/dialogs/import_form.cpp
    window/dialogs/prompts.cpp
    window/dialogs/recovery_offer.cpp
    window/dialogs/shot_import_rows.cpp
    window/dialogs/video_dialog.cpp
    window/docks.cpp
    window/key_routing.cpp
    window/main_window.cpp
    window/status_line.cpp
)
set_target_properties(twoshot_window PROPERTIES AUTOMOC ON)
target_link_libraries(twoshot_window PUBLIC twoshot_viewport twoshot_translations)

add_library(twoshot_commands OBJECT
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
    cli/map_command.cpp
    cli/pose_commands.cpp
    cli/render_command.cpp
)
target_compile_definitions(twoshot_commands PRIVATE TWOSHOT_VERSION="${PROJECT_VERSION}")
target_link_libraries(twoshot_commands PUBLIC twoshot_window)

add_executable(twoshot main.cpp)
target_link_libraries(twoshot PRIVATE twoshot_commands)
set_target_properties(twoshot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# On Windows a program either always has a console or never has, so the Start menu gets a second one.
if(WIN32)
    add_executable(twoshot-editor WIN32 main.cpp)
    target_link_libraries(twoshot-editor PRIVATE twoshot_commands)
    set_target_properties(twoshot-editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
