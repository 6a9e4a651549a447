// Both ends of Live Tune, from the bytes on. No socket is opened.

#include "core/capi/twoshot.h"
#include "io/live/recorder.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/target.h"

void twoshot::test::fuzz(std::string_view bytes) {
    constexpr std::size_t packet = 61;
    const std::unique_ptr<TwoshotLibrary, void (*)(TwoshotLibrary*)> game(twoshot_library_create(),
                                                                          twoshot_library_destroy);
    // As in the editor, a name leads only to an asset of the project.
    Recorder editor([](const std::string& name) { return name.starts_with("a.") ? "a.json" : ""; });
    live::Inbox inbox;
    for (std::size_t sent = 0; sent < bytes.size(); sent += packet) {
        inbox.add(bytes.substr(sent, packet));
        while (const std::optional<live::Message> message = inbox.take()) {
            live::Inbox echo;
            echo.add(live::encode(*message).value_or(""));
            require(echo.take().has_value(), "what was received can be sent");
            if (const auto* step = std::get_if<live::Step>(&*message)) {
                editor.add(*step);
            } else if (const auto* asset = std::get_if<live::NewAsset>(&*message)) {
                twoshot_library_add(game.get(), asset->name.c_str(), asset->text.data(), asset->text.size(), nullptr,
                                    0);
            }
        }
    }
    if (editor.fight().duration > 0) {
        requireSound(editor.fight());
    }
}
