#include "io/export/plug_in.h"

#include "io/project/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>

namespace twoshot {
namespace {

/// The libraries for one system, and their folder in the plug-in.
struct Libraries {
    QString folder = {};
    QStringList names = {};
};

/// Where an engine's plug-in keeps what the engines share.
struct Layout {
    QString engine;
    QString source;
    Libraries forLinux;
    Libraries forWindows;
    Libraries forMac;
    QStringList markerFiles;
};

Layout layoutOf(ExportTarget engine) {
    if (engine == ExportTarget::Godot) {
        return {"godot",
                "source/",
                {"libraries/", {"libtwoshot_godot.so", "libtwoshot_godot_debug.so"}},
                {"libraries/", {"twoshot_godot.dll", "twoshot_godot_debug.dll"}},
                {"libraries/", {"libtwoshot_godot.dylib", "libtwoshot_godot_debug.dylib"}},
                {"twoshot.gdextension", "TwoshotCamera.cs"}};
    }
    // An engine loads the runtime by its plain name, and the live library loads it by its versioned one.
    const QStringList forLinux{"libtwoshot.so", "libtwoshot.so.0", "libtwoshot_live.so"};
    const QStringList forWindows{"twoshot.dll", "twoshot_live.dll"};
    if (engine == ExportTarget::Unity) {
        // Unity passes over a folder whose name ends in a tilde.
        return {"unity",
                "Source~/",
                {"Runtime/Plugins/x86_64/", forLinux},
                {"Runtime/Plugins/x86_64/", forWindows},
                {"Runtime/Plugins/macOS/", {"libtwoshot.dylib", "libtwoshot.0.dylib", "libtwoshot_live.dylib"}},
                {"Runtime/Twoshot.asmdef"}};
    }
    // On a Mac, Unreal builds the source.
    return {"unreal", "Source/ThirdParty/Twoshot/", {"Libraries/", forLinux}, {"Libraries/", forWindows},
            {},       {"Twoshot.uplugin"}};
}

void addUnder(Files& files, const QString& folder, const Files& added) {
    for (const auto& [path, bytes] : added) {
        files[folder + path] = bytes;
    }
}

/// Adds all of them or none, from the program's folder or one in it. Says whether it did.
bool addLibraries(Files& files, const QString& from, const Libraries& wanted) {
    Files libraries;
    for (const QString& name : wanted.names) {
        FileContent content = readFile(QDir(QCoreApplication::applicationDirPath()).filePath(from + name));
        if (content.error) {
            return false;
        }
        libraries[name] = std::move(content.bytes);
    }
    addUnder(files, wanted.folder, libraries);
    return true;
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

    // Those of the program's own build lie beside it, and those of other builds in folders.
    if (!addLibraries(plugIn.files, "linux/", layout.forLinux)) {
        plugIn.needsThisLinux = addLibraries(plugIn.files, {}, layout.forLinux);
        plugIn.missingSystems += plugIn.needsThisLinux ? QStringList() : QStringList{"Linux"};
    }
    if (!addLibraries(plugIn.files, "windows/", layout.forWindows) &&
        !addLibraries(plugIn.files, {}, layout.forWindows)) {
        plugIn.missingSystems += "Windows";
    }
    addLibraries(plugIn.files, {}, layout.forMac);
    return plugIn;
}

} // namespace twoshot
