#include "io/export/plug_in.h"

#include "io/project/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>

namespace twoshot {
namespace {

/// Where an engine's plug-in keeps what the engines share.
struct Layout {
    const char* own;
    const char* shared;
    const char* sharedFolder;
    const char* libraries;
    const char* markerFile;
};

constexpr std::array layouts{
    Layout{":/engines/unreal", ":/include", "Source/TwoshotCameras/Public/", "Libraries/", "Twoshot.uplugin"},
    Layout{":/engines/unity", ":/engines/csharp", "Runtime/Binding/", "Runtime/Plugins/x86_64/",
           "Runtime/Twoshot.asmdef"},
    Layout{":/engines/godot", ":/engines/csharp", "binding/", "libraries/", "TwoshotCamera.cs"},
};

struct System {
    const char* name;
    /// From the program's folder.
    std::span<const char* const> libraries;
};

// An engine loads the runtime by its plain name, and the live library loads it by its versioned one.
constexpr std::array linuxLibraries{"libtwoshot.so", "libtwoshot.so.0", "libtwoshot_live.so"};
constexpr std::array windowsLibraries{"windows/twoshot.dll", "windows/twoshot_live.dll"};
constexpr std::array systems{System{"Linux", linuxLibraries}, System{"Windows", windowsLibraries}};

void addFolder(Files& files, const QString& from, const QString& to) {
    for (QDirIterator entries(from, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString file = entries.next();
        files[to + QDir(from).relativeFilePath(file)] = readFile(file).bytes;
    }
}

} // namespace

PlugIn plugInFor(ExportTarget engine) {
    const Layout& layout = layouts[static_cast<std::size_t>(engine) - static_cast<std::size_t>(ExportTarget::Unreal)];
    PlugIn plugIn;
    plugIn.markerFile = layout.markerFile;
    addFolder(plugIn.files, layout.own, {});
    addFolder(plugIn.files, layout.shared, layout.sharedFolder);
    plugIn.files["README.md"] = readFile(":/docs/" + QString(layout.own).section('/', -1) + ".md").bytes;
    plugIn.files["NOTICES.md"] = readFile(":/docs/notices.md").bytes;
    plugIn.files["LICENSE"] = readFile(":/LICENSE").bytes;
    for (const System& system : systems) {
        Files libraries;
        for (const char* library : system.libraries) {
            if (FileContent content = readFile(QDir(QCoreApplication::applicationDirPath()).filePath(library));
                !content.error) {
                libraries[layout.libraries + QFileInfo(library).fileName()] = std::move(content.bytes);
            }
        }
        (libraries.size() == system.libraries.size() ? plugIn.systems : plugIn.missingSystems).append(system.name);
        plugIn.files.merge(libraries);
    }
    return plugIn;
}

} // namespace twoshot
