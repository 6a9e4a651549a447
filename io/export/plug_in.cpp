#include "io/export/plug_in.h"

#include "io/project/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>

namespace twoshot {
namespace {

/// Where an engine's plug-in keeps what the engines share.
struct Layout {
    QString engine;
    QString source;
    QString libraryFolder;
    QStringList linuxLibraries;
    QStringList windowsLibraries;
    QStringList markerFiles;
};

Layout layoutOf(ExportTarget engine) {
    if (engine == ExportTarget::Godot) {
        return {"godot",
                "source/",
                "libraries/",
                {"libtwoshot_godot.so", "libtwoshot_godot_debug.so"},
                {"twoshot_godot.dll", "twoshot_godot_debug.dll"},
                {"twoshot.gdextension", "TwoshotCamera.cs"}};
    }
    // An engine loads the runtime by its plain name, and the live library loads it by its versioned one.
    const QStringList forLinux{"libtwoshot.so", "libtwoshot.so.0", "libtwoshot_live.so"};
    const QStringList forWindows{"twoshot.dll", "twoshot_live.dll"};
    // Unity passes over a folder whose name ends in a tilde.
    return engine == ExportTarget::Unity ? Layout{"unity",  "Source~/", "Runtime/Plugins/x86_64/",
                                                  forLinux, forWindows, {"Runtime/Twoshot.asmdef"}}
                                         : Layout{"unreal",   "Source/ThirdParty/Twoshot/", "Libraries/", forLinux,
                                                  forWindows, {"Twoshot.uplugin"}};
}

void addUnder(Files& files, const QString& folder, const Files& added) {
    for (const auto& [path, bytes] : added) {
        files[folder + path] = bytes;
    }
}

/// From a folder beside the program: all of them, or none.
Files librariesIn(const QString& folder, const QStringList& names) {
    Files libraries;
    for (const QString& name : names) {
        FileContent content = readFile(QDir(QCoreApplication::applicationDirPath()).filePath(folder + name));
        if (content.error) {
            return {};
        }
        libraries[name] = std::move(content.bytes);
    }
    return libraries;
}

} // namespace

Files filesIn(const QString& folder) {
    Files files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString file = entries.next();
        files[QDir(folder).relativeFilePath(file)] = readFile(file).bytes;
    }
    return files;
}

PlugIn plugInFor(ExportTarget engine) {
    const Layout layout = layoutOf(engine);
    PlugIn plugIn{filesIn(":/engines/" + layout.engine), layout.markerFiles, {}};
    plugIn.files["README.md"] = readFile(":/docs/" + layout.engine + ".md").bytes;
    plugIn.files["NOTICES.md"] = readFile(":/docs/notices.md").bytes;
    plugIn.files["LICENSE"] = readFile(":/LICENSE").bytes;
    Files source = filesIn(":/source");
    if (engine == ExportTarget::Godot) {
        source[".gdignore"] = {};
    } else {
        source.erase("twoshot_godot.cpp");
    }
    addUnder(plugIn.files, layout.source, source);
    addUnder(plugIn.files, "Runtime/Binding/", engine == ExportTarget::Unity ? filesIn(":/engines/csharp") : Files());

    Files forLinux = librariesIn("linux/", layout.linuxLibraries);
    if (forLinux.empty()) {
        forLinux = librariesIn({}, layout.linuxLibraries);
        plugIn.needsThisLinux = !forLinux.empty();
    }
    for (const auto& [system, libraries] :
         {std::pair("Linux", forLinux), std::pair("Windows", librariesIn("windows/", layout.windowsLibraries))}) {
        addUnder(plugIn.files, layout.libraryFolder, libraries);
        plugIn.missingSystems += libraries.empty() ? QStringList{system} : QStringList();
    }
    return plugIn;
}

} // namespace twoshot
