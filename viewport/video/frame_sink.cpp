#include "viewport/video/frame_sink.h"

#include "core/base/numbers.h"
#include "io/project/files.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>

namespace twoshot {
namespace {

/// A hidden folder beside the output, in which files wait until all are whole.
class DraftFolder {
public:
    explicit DraftFolder(const QString& output)
        : m_home(QFileInfo(output).absoluteDir()), m_folder(m_home.filePath(".twoshot-XXXXXX")) {}

    std::optional<Issue> fault() const {
        return m_folder.isValid() ? std::nullopt : std::optional(cannotBeWritten(m_folder.errorString()));
    }
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    /// Replaces any file of that name in one step.
    std::optional<Issue> deliver(const QString& name, const QString& finalName) const {
        std::error_code error;
        std::filesystem::rename(pathOf(name).toStdU16String(), m_home.filePath(finalName).toStdU16String(), error);
        return error ? std::optional(cannotBeWritten(QString::fromStdString(error.message()))) : std::nullopt;
    }

private:
    QDir m_home;
    QTemporaryDir m_folder;
};

class Mp4Sink final : public FrameSink {
public:
    Mp4Sink(QString ffmpeg, const QString& path, double framesPerSecond, MixedSound sound)
        : m_drafts(path), m_program(std::move(ffmpeg)), m_name(QFileInfo(path).fileName()), m_rate(framesPerSecond),
          m_sound(std::move(sound)) {}

    ~Mp4Sink() override {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    Mp4Sink(const Mp4Sink&) = delete;
    Mp4Sink& operator=(const Mp4Sink&) = delete;

    std::optional<Issue> add(const QImage& frame) override {
        if (!std::exchange(m_hasStarted, true)) {
            if (std::optional<Issue> fault = m_drafts.fault() ? m_drafts.fault() : writeSound()) {
                return fault;
            }
            start(frame.size());
        }
        const QImage pixels = frame.convertToFormat(QImage::Format_RGBA8888);
        m_ffmpeg.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
        while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.waitForBytesWritten(patience)) {
        }
        return m_ffmpeg.state() == QProcess::Running && m_ffmpeg.bytesToWrite() == 0 ? std::nullopt
                                                                                     : std::optional(failure());
    }

    std::optional<Issue> finish() override {
        m_ffmpeg.closeWriteChannel();
        const bool isWhole = m_ffmpeg.waitForFinished(patience) && m_ffmpeg.exitStatus() == QProcess::NormalExit &&
                             m_ffmpeg.exitCode() == 0;
        return isWhole ? m_drafts.deliver(draft, m_name) : failure();
    }

private:
    static constexpr int patience = 120'000;
    /// ffmpeg reads meaning into names, so it never sees one that a user typed.
    static constexpr const char* draft = "video.mp4";

    static constexpr const char* soundDraft = "sound.raw";

    std::optional<Issue> writeSound() const {
        QFile file(m_drafts.pathOf(soundDraft));
        bool isWritten = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        for (int second = 0; isWritten && second < m_sound.seconds; ++second) {
            const std::vector<StereoSample> samples = m_sound.samplesOf(second);
            isWritten =
                writeAll(file, {reinterpret_cast<const char*>(samples.data()), std::span(samples).size_bytes()});
        }
        return isWritten ? std::nullopt : std::optional(cannotBeWritten(file.errorString()));
    }

    void start(const QSize& size) {
        QString command = QStringLiteral("-v error -f rawvideo -pixel_format rgba -video_size %1x%2 -framerate %3 -i -")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(QString::fromStdString(shortestText(m_rate)));
        if (m_sound.seconds > 0) {
            command +=
                QStringLiteral(" -f s16le -ar %1 -ac 2 -i %2 -c:a aac -shortest").arg(mixingRate).arg(soundDraft);
        }
        // Players want 4:2:0, which needs even sides, and take an untagged picture's colours for whatever they like.
        // The tags are set on the frames, since from version 7 ffmpeg takes them from there.
        command += " -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
                   "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"
                   " -c:v libx264 -crf 18 -movflags +faststart ";
        m_ffmpeg.setWorkingDirectory(m_drafts.pathOf("."));
        m_ffmpeg.start(m_program, (command + draft).split(' '));
        m_ffmpeg.waitForStarted();
    }

    Issue failure() {
        m_ffmpeg.waitForFinished(1000);
        const QString said = QString::fromLocal8Bit(m_ffmpeg.readAllStandardError()).trimmed().section('\n', 0, 0);
        return errorAt("", uiText("Video", "ffmpeg failed: %1"),
                       {(said.isEmpty() ? m_ffmpeg.errorString() : said).toStdString()});
    }

    DraftFolder m_drafts;
    QString m_program;
    QString m_name;
    double m_rate;
    MixedSound m_sound;
    QProcess m_ffmpeg;
    bool m_hasStarted = false;
};

class PngSink final : public FrameSink {
public:
    explicit PngSink(const QString& pattern) : m_drafts(pattern), m_pattern(QFileInfo(pattern).fileName()) {}

    std::optional<Issue> add(const QImage& frame) override {
        if (std::optional<Issue> fault = m_drafts.fault()) {
            return fault;
        }
        QBuffer png;
        frame.save(&png, "PNG");
        QFile file(m_drafts.pathOf(nameOf(m_count++)));
        const bool isWritten =
            file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, png.data().toStdString());
        return isWritten ? std::nullopt : std::optional(cannotBeWritten(file.errorString()));
    }

    std::optional<Issue> finish() override {
        for (int number = 0; number < m_count; ++number) {
            if (std::optional<Issue> error = m_drafts.deliver(nameOf(number), nameOf(number))) {
                return error;
            }
        }
        return std::nullopt;
    }

private:
    QString nameOf(int number) const { return numberedPath(m_pattern, number); }

    DraftFolder m_drafts;
    QString m_pattern;
    int m_count = 0;
};

} // namespace

QString findFfmpeg() {
    return QStandardPaths::findExecutable("ffmpeg");
}

QString howToGetFfmpeg() {
#if defined(Q_OS_WIN)
    const QString command = "winget install Gyan.FFmpeg";
#elif defined(Q_OS_MACOS)
    const QString command = "brew install ffmpeg";
#else
    const QString command = "sudo apt install ffmpeg";
#endif
    return QCoreApplication::translate("Video", "For an MP4, install FFmpeg (%1) and start Twoshot again.")
        .arg(command);
}

std::unique_ptr<FrameSink> mp4Sink(const QString& ffmpeg, const QString& path, double framesPerSecond,
                                   MixedSound sound) {
    return std::make_unique<Mp4Sink>(ffmpeg, path, framesPerSecond, std::move(sound));
}

std::unique_ptr<FrameSink> numberedPngSink(const QString& pattern) {
    return std::make_unique<PngSink>(pattern);
}

QString numberedPath(const QString& pattern, int number) {
    const qsizetype end = pattern.lastIndexOf('#') + 1;
    qsizetype start = end;
    while (start > 0 && pattern[start - 1] == '#') {
        --start;
    }
    return pattern.left(start) + QString::number(number).rightJustified(end - start, '0') + pattern.mid(end);
}

bool isNumberedPng(const QString& path) {
    return path.endsWith(".png", Qt::CaseInsensitive) && QFileInfo(path).fileName().contains('#');
}

} // namespace twoshot
