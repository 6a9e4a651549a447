# Live Tune's side of a game. It has no Qt, and the editor shares only its messages.
twoshot_compile_for_games()

add_library(twoshot_messages OBJECT messages.cpp)
target_include_directories(twoshot_messages PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core/capi)

add_library(twoshot_game_link OBJECT game_link.cpp loopback.cpp surveyor.cpp)
target_link_libraries(twoshot_game_link PRIVATE twoshot_messages)

twoshot_add_game_library(live twoshot_live ${CMAKE_CURRENT_SOURCE_DIR}/twoshot_live.h twoshot_game_link twoshot_messages)
target_link_libraries(twoshot_live PUBLIC twoshot_runtime PRIVATE $<$<PLATFORM_ID:Windows>:ws2_32>)
target_link_libraries(twoshot_live_static INTERFACE twoshot_runtime_static $<$<PLATFORM_ID:Windows>:ws2_32>)
# It finds the runtime beside itself, wherever a game puts the two.
set_target_properties(twoshot_live PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
