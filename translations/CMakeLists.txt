# twoshot_en.ts lists every text, as the start of any translation. `./dev translations` keeps all of them up to date.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
twoshot_add_resources(twoshot_translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
