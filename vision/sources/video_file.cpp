#include "vision/sources/video_file.h"

#include <algorithm>

#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include "vision/sources/input_file.h"
#include "vision/sources/source_error.h"
#include "vision/sources/video_decoder.h"

namespace bellwether {
namespace {

/// Trimming leaves up to a group of frames in the length that are never shown; more than this is damage.
constexpr Seconds longestHarmlessShortfall{12};
/// A phone leaves out frames when it is busy or the light is dim, but not for this long.
constexpr Seconds longestHarmlessGap{2};

class VideoFile final : public Film {
public:
    VideoFile(const std::filesystem::path& path, int spedUp) : name_(path.string()), spedUp_(spedUp) {
        open();
        interval_ = decoder_->input().frameInterval().value_or(Seconds(1.0 / 25));
    }

    bool read(Frame& frame) override {
        const Seconds before = time_;
        do {
            if (!std::exchange(held_, false) && !advance()) {
                refuseEarlyEnd();
                return false;
            }
        } while (!decoder_->show(frame.picture));
        frame.damaged = decoder_->garbled() || time_ - before > std::max(longestHarmlessGap, 4 * interval_);
        frame.time = time_ * spedUp_;
        frame.photo = false;
        shown_ = true;
        return true;
    }

    void seek(Seconds time) override {
        constexpr Seconds nearby{1};
        const Seconds wanted = time / spedUp_ - interval_ / 2;
        if (frames_ == 0) {
            held_ = advance();
        }
        if (wanted > time_ + nearby || (held_ ? wanted + interval_ : wanted) < time_ || ended_) {
            jumpBefore(wanted);
        }
        while ((!held_ || time_ < wanted) && !ended_) {
            decoder_->hurry(decoder_->stamp() && time_ < wanted - nearby);
            held_ = advance();
        }
        decoder_->hurry(false);
    }

    [[nodiscard]] std::optional<Seconds> length() const override {
        const std::optional<Seconds> own = decoder_->input().lengthOfFile();
        return own ? std::optional(*own * spedUp_) : std::nullopt;
    }

    [[nodiscard]] Seconds frameInterval() const override { return interval_ * spedUp_; }

    [[nodiscard]] std::optional<double> progress() const override {
        const std::optional<Seconds> whole = decoder_->input().lengthOfFile();
        return whole ? std::optional(std::min(time_ / *whole, 1.0)) : std::nullopt;
    }

    [[nodiscard]] std::optional<Recording> recording() const override {
        const std::string fingerprint = fingerprintOf(name_);
        if (fingerprint.empty()) {
            return std::nullopt;
        }
        return Recording{std::filesystem::absolute(name_).lexically_normal(), fingerprint, began(), spedUp_};
    }

private:
    void open() {
        // FFmpeg would take the start of a name such as `12:30.mp4` for a protocol.
        decoder_ = std::make_unique<libav::VideoDecoder>("file:" + name_, name_);
        frames_ = 0;
        time_ = {};
    }

    bool advance() {
        ended_ = !decoder_->decodeFrame();
        if (!ended_) {
            advanceClock();
            ++frames_;
        }
        return !ended_;
    }

    /// Some containers land after the time that they are asked for, and some cannot jump at all.
    void jumpBefore(Seconds wanted) {
        for (const double earlier : {0, 2, 10, 60}) {
            const Seconds aim = wanted - Seconds(earlier);
            if (aim < Seconds() || !decoder_->seek(aim - firstOffset_)) {
                break;
            }
            if (decoder_->decodeFrame() && decoder_->stamp() &&
                *decoder_->stamp() + firstOffset_ <= wanted + interval_) {
                stampOffset_ = firstOffset_;
                time_ = *decoder_->stamp() + stampOffset_;
                held_ = true;
                ended_ = false;
                return;
            }
        }
        open();
        held_ = advance();
    }

    /// A camera whose clock was never set writes 1904 or 1970. A file was last changed when its film ended.
    [[nodiscard]] std::chrono::sys_seconds began() const {
        const QDateTime tagged =
            QDateTime::fromString(QString::fromStdString(decoder_->input().creationTime()), Qt::ISODate);
        const qint64 seconds =
            tagged.isValid() && tagged.date().year() >= 2000
                ? tagged.toSecsSinceEpoch()
                : QFileInfo(QFile::decodeName(name_.c_str())).lastModified().toSecsSinceEpoch() -
                      static_cast<qint64>(length().value_or(Seconds()).count());
        return std::chrono::sys_seconds(std::chrono::seconds(seconds));
    }

    /// Stamps are missing in raw streams, and begin again in joined files.
    void advanceClock() {
        const std::optional<Seconds> stamp = decoder_->stamp();
        if (frames_ == 0) {
            stampOffset_ = firstOffset_ = -stamp.value_or(Seconds(0));
        } else if (stamp && *stamp + stampOffset_ > time_) {
            time_ = *stamp + stampOffset_;
        } else {
            time_ += interval_;
            if (stamp && *stamp + stampOffset_ < time_ - Seconds(1)) {
                stampOffset_ = time_ - *stamp;
            }
        }
    }

    void refuseEarlyEnd() const {
        if (!shown_) {
            throw SourceError(SourceFault::notAVideo, name_);
        }
        const Seconds shortfall =
            decoder_->input().lengthOfTrack().value_or(Seconds(0)) - std::max(time_, interval_ * frames_);
        if (decoder_->input().wasCutShort() || shortfall > longestHarmlessShortfall) {
            throw SourceError(SourceFault::brokeOff, name_);
        }
    }

    std::string name_;
    int spedUp_;
    std::unique_ptr<libav::VideoDecoder> decoder_;
    Seconds interval_{};
    bool held_ = false;  ///< The decoder's frame has not been read yet.
    bool ended_ = false;
    bool shown_ = false;
    Seconds firstOffset_{};
    int frames_ = 0;
    Seconds stampOffset_{};
    Seconds time_{};
};

}  // namespace

std::unique_ptr<Film> openVideoFile(const std::filesystem::path& path, int spedUp) {
    requireReadable(path);
    return std::make_unique<VideoFile>(path, spedUp);
}

std::string fingerprintOf(const std::filesystem::path& file) {
    constexpr qint64 sample = 1 << 20;
    QFile bytes(file);
    if (std::error_code missing;
        !std::filesystem::is_regular_file(file, missing) || !bytes.open(QIODevice::ReadOnly)) {
        return {};
    }
    QByteArray content = QByteArray::number(bytes.size()) + bytes.read(sample);
    bytes.seek(std::max<qint64>(0, bytes.size() - sample));
    content += bytes.read(sample);
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().toStdString();
}

}  // namespace bellwether
