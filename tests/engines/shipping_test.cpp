#include "tests/support/program.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace twoshot::test {

/// What a game takes with it from an export: the source, and the libraries for Linux and Windows.
class ShippingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        VERIFY_SAYS(m_studio.exportTo("unity", {}, {"--traces"}), 0, "Wrote");
        VERIFY_SAYS(runTwoshot({"export", m_studio.project("hero.rig.json"), "--to", "godot", "-o", godot()}), 0,
                    "Wrote");
    }

    void theSourceBuildsAloneAndReplaysEveryTrace() {
        // An installed GLM or nlohmann/json would hide a header that the source lacks.
        for (const char* file : {"twoshot.cpp", "twoshot_live.cpp", "twoshot_godot.cpp"}) {
            const QRegularExpression outsider("^\\s*#\\s*include\\s*(<glm|<nlohmann|\"(?!twoshot))",
                                              QRegularExpression::MultilineOption);
            QCOMPARE(outsider.match(QString(contentOf(godot("source/") + file))).captured(), "");
        }
        const QString build = m_studio.beside("build");
        VERIFY_SAYS(runProgram("cmake", {"-S", godot("source"), "-B", build, "-G", "Ninja",
                                         "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache"}),
                    0, "");
        VERIFY_SAYS(runProgram("cmake", {"--build", build}, 600), 0, "libtwoshot_godot_debug.so");
        const QString sample = m_studio.beside("sample");
        VERIFY_SAYS(runProgram("cc", {"-o", sample, "-I" + godot("source"), sampleSource, "-L" + build,
                                      "-ltwoshot_live", "-ltwoshot", "-lstdc++", "-lm"}),
                    0, "");
        checkEveryTrace("The source", [&](const QString& trace) { return runProgram(sample, {trace}); });
    }

    void theLinuxLibrariesNeedOnlyAnOldCLibrary() {
        if (!QFileInfo::exists(TWOSHOT_BUILD_DIR "/linux/libtwoshot.so")) {
            QSKIP("./dev linux has not been run, or has no micromamba.");
        }
        for (const QString& library :
             {plugIns("libtwoshot.so"), plugIns("libtwoshot_live.so"), godot("libraries/libtwoshot_godot.so"),
              godot("libraries/libtwoshot_godot_debug.so")}) {
            const QString needs = runProgram("readelf", {"--dynamic", "--version-info", library}).output;
            QVERIFY2(needs.contains("GLIBC_2.2") &&
                         !needs.contains(QRegularExpression(R"(GLIBC_2\.(29|[3-9]\d)|libstdc|libgcc)")),
                     qPrintable(library + needs));
        }
    }

    void theWindowsLibrariesReplayEveryTraceUnderWine() {
        if (!QFileInfo::exists(plugIns("twoshot.dll"))) {
            QSKIP("./dev windows has not been run.");
        }
        const QString sample = plugIns("sample.exe");
        VERIFY_SAYS(
            runProgram("x86_64-w64-mingw32-gcc-posix", {"-o", sample, "-I" + m_studio.game("Source~"), sampleSource,
                                                        plugIns("twoshot.dll"), plugIns("twoshot_live.dll")}),
            0, "");
        const QStringList quietly{"WINEPREFIX=" TWOSHOT_BUILD_DIR "/wine", "WINEDEBUG=-all",
                                  "WINEDLLOVERRIDES=mscoree,mshtml="};
        checkEveryTrace("Wine", [&](const QString& trace) {
            return runProgram("env", quietly + QStringList{"wine", sample, trace}, 600);
        });
        runProgram("env", quietly + QStringList{"wineserver", "--wait"});
    }

private:
    static constexpr const char* sampleSource = TWOSHOT_SOURCE_DIR "/resources/runtime/sample.c";

    QString godot(const QString& path = {}) const { return m_studio.beside("godot/" + path); }
    QString plugIns(const QString& file) const { return m_studio.game("Runtime/Plugins/x86_64/" + file); }

    void checkEveryTrace(const char* where, const std::function<Finished(const QString&)>& replay) const {
        const QFileInfoList traces = QDir(m_studio.game("traces")).entryInfoList(QDir::Files);
        double worst = 0;
        for (const QFileInfo& trace : traces) {
            const Finished sample = replay(trace.filePath());
            QVERIFY2(sample.exitCode == 0 && sample.output.section(' ', 0, 0).toInt() > 100,
                     qPrintable(trace.fileName() + sample.output + sample.messages));
            worst = std::max(worst, sample.output.section(' ', 6, 6).toDouble());
        }
        qInfo("%s: %lld traces, within %g cm", where, traces.size(), worst);
        QVERIFY(traces.size() > 20 && worst <= 0.01);
    }

    Studio m_studio{Studio::Start::Starter};
};

ADD_TO_SUITE(ShippingTest);

} // namespace twoshot::test

#include "shipping_test.moc"
