#include "vision/sources/video_input.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <span>
#include <vector>

#include "vision/sources/picture_size.h"
#include "vision/sources/source_error.h"

namespace bellwether::libav {
namespace {

/// FFmpeg also offers a song's cover, and any text file, as a film.
bool isFilm(const AVStream& stream) {
    const AVCodecID codec = stream.codecpar->codec_id;
    return stream.codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
           (stream.disposition & AV_DISPOSITION_ATTACHED_PIC) == 0 && codec != AV_CODEC_ID_NONE &&
           codec != AV_CODEC_ID_ANSI && codec != AV_CODEC_ID_BINTEXT;
}

AVStream* firstFilmIn(const AVFormatContext& input) {
    for (AVStream* stream : std::span(input.streams, input.nb_streams)) {
        if (isFilm(*stream)) {
            return stream;
        }
    }
    return nullptr;
}

std::span<const std::uint8_t> displayMatrixOf(const AVStream& stream) {
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100)
    const AVPacketSideData* data = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return data != nullptr ? std::span<const std::uint8_t>(data->data, data->size)
                           : std::span<const std::uint8_t>();
#else
    std::size_t size = 0;
    const std::uint8_t* data = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, &size);
    return {data, size};
#endif
}

}  // namespace

VideoInput::VideoInput(const std::string& location, std::string name, std::function<bool()> givesUp,
                       const InputOptions& wishes)
    : name_(std::move(name)), givesUp_(std::move(givesUp)) {
    AVFormatContext* input = own(avformat_alloc_context()).release();  // Opening frees it if it fails.
    input->interrupt_callback = {[](void* self) { return static_cast<VideoInput*>(self)->givenUp() ? 1 : 0; },
                                 this};
    AVDictionary* options = nullptr;
    for (const auto& [option, value] : wishes) {
        av_dict_set(&options, option.c_str(), value.c_str(), 0);
    }
    const int status = avformat_open_input(&input, location.c_str(), nullptr, &options);
    av_dict_free(&options);
    input_.reset(input);
    if (status < 0) {
        throw SourceError(SourceFault::notAVideo, name_);
    }
    track_ = firstFilmIn(*input_);
    // A live source has no length or rate to learn, and probing would hold back its first seconds.
    if (track_ == nullptr || !givesUp_) {
        probe();
    }
    if (track_ == nullptr) {
        throw SourceError(SourceFault::notAVideo, name_);
    }
    refuseIfTooLarge(*track_);
}

/// Probing decodes the first frames, so the limit has to hold here too.
void VideoInput::probe() {
    if (track_ != nullptr) {
        refuseIfTooLarge(*track_);
    }
    std::vector<AVDictionary*> options(input_->nb_streams, nullptr);
    for (AVDictionary*& ofStream : options) {
        av_dict_set_int(&ofStream, "max_pixels", mostPixelsInPicture, 0);
    }
    // Where it fails, the frames may still be readable.
    avformat_find_stream_info(input_.get(), options.empty() ? nullptr : options.data());
    for (AVDictionary*& ofStream : options) {
        av_dict_free(&ofStream);
    }
    track_ = firstFilmIn(*input_);
}

void VideoInput::refuseIfTooLarge(int width, int height) const {
    if (PictureSize{width, height}.tooLarge()) {
        throw SourceError(SourceFault::tooManyPixels, name_);
    }
}

void VideoInput::refuseIfTooLarge(const AVStream& stream) const {
    refuseIfTooLarge(stream.codecpar->width, stream.codecpar->height);
    if (const AVCodecParserContext* parser = av_stream_get_parser(&stream)) {
        refuseIfTooLarge(parser->width, parser->height);
    }
}

bool VideoInput::read(AVPacket& packet) {
    constexpr int mostFaultsInARow = 500;
    for (int faults = 0; faults < mostFaultsInARow && !givenUp();) {
        av_packet_unref(&packet);
        const int status = av_read_frame(input_.get(), &packet);
        if (status == AVERROR_EOF) {
            break;
        }
        faults = status < 0 ? faults + 1 : 0;
        endsInFault_ = status < 0 || (packet.flags & AV_PKT_FLAG_CORRUPT) != 0;
        if (const std::int64_t start = std::max(packet.pts, packet.dts);
            status >= 0 && start != AV_NOPTS_VALUE) {
            const double tick = av_q2d(input_->streams[packet.stream_index]->time_base);
            reached_ = std::max(reached_, Seconds(tick) * (static_cast<double>(start) +
                                                           static_cast<double>(packet.duration)));
        }
        // An empty packet, as for a dropped frame in AVI, would tell the decoder that the film is over.
        if (status < 0 || packet.stream_index != track_->index || packet.size == 0) {
            continue;
        }
        refuseIfTooLarge(*track_);
        if (track_->codecpar->codec_id == AV_CODEC_ID_MJPEG &&
            sizeOfJpeg({reinterpret_cast<const char*>(packet.data), static_cast<std::size_t>(packet.size)})
                .tooLarge()) {
            throw SourceError(SourceFault::tooManyPixels, name_);
        }
        return true;
    }
    return false;
}

bool VideoInput::seek(Seconds stamp) {
    const auto ticks = static_cast<std::int64_t>(stamp.count() / av_q2d(track_->time_base));
    return av_seek_frame(input_.get(), track_->index, ticks, AVSEEK_FLAG_BACKWARD) >= 0;
}

std::string VideoInput::creationTime() const {
    // An iPhone renews the second when it trims or shares a film, and keeps the first.
    for (const char* key : {"com.apple.quicktime.creationdate", "creation_time"}) {
        if (const AVDictionaryEntry* entry = av_dict_get(input_->metadata, key, nullptr, 0)) {
            return entry->value;
        }
    }
    return {};
}

bool VideoInput::wasCutShort() const {
    // What is written as a stream, as by browsers and in MPEG-TS, states no length and may end anywhere.
    if (input_->duration_estimation_method != AVFMT_DURATION_FROM_STREAM) {
        return false;
    }
    // FFmpeg often reports a plain end, so the length has to tell too. It shortens that of a cut AVI file,
    // but not its count of frames, each of which lasts at least one tick.
    const Seconds counted(static_cast<double>(track_->nb_frames) * av_q2d(track_->time_base));
    const Seconds slack = std::max(Seconds(1), 2 * frameInterval().value_or(Seconds(0)));
    return endsInFault_ || std::max(lengthOfFile().value_or(counted), counted) - reached_ > slack;
}

Turn VideoInput::turn() const {
    std::array<std::int32_t, 9> matrix{};
    const std::span<const std::uint8_t> bytes = displayMatrixOf(*track_);
    if (bytes.size() < sizeof matrix) {
        return {};
    }
    std::memcpy(matrix.data(), bytes.data(), sizeof matrix);
    // A stored point (x, y) is shown at (a x + c y, b x + d y).
    const auto [a, b, c, d] = std::array<std::int64_t, 4>{matrix[0], matrix[1], matrix[3], matrix[4]};
    return std::abs(b) > std::abs(a) ? Turn{true, c < 0, b < 0} : Turn{false, a < 0, d < 0};
}

std::optional<Seconds> VideoInput::frameInterval() const {
    const AVRational rate = track_->avg_frame_rate.num > 0 ? track_->avg_frame_rate : track_->r_frame_rate;
    const bool sensible = rate.num > 0 && rate.den > 0 && av_q2d(rate) < 1000;
    return sensible ? std::optional(Seconds(1 / av_q2d(rate))) : std::nullopt;
}

std::optional<Seconds> VideoInput::lengthOfTrack() const {
    if (input_->duration_estimation_method == AVFMT_DURATION_FROM_BITRATE) {
        return std::nullopt;  // A guess, and often a wild one.
    }
    // A track that does not count its frames is given the length of the file.
    if (track_->nb_frames > 0 && track_->duration > 0) {
        return Seconds(static_cast<double>(track_->duration) * av_q2d(track_->time_base));
    }
    return input_->nb_streams == 1 ? lengthOfFile() : std::nullopt;
}

std::optional<Seconds> VideoInput::lengthOfFile() const {
    return input_->duration > 0 ? std::optional(Seconds(static_cast<double>(input_->duration) / AV_TIME_BASE))
                                : std::nullopt;
}

}  // namespace bellwether::libav
