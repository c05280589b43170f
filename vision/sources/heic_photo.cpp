#include "vision/sources/heic_photo.h"

#include <libheif/heif.h>

#include <QtEndian>
#include <algorithm>
#include <fstream>
#include <memory>
#include <opencv2/imgproc.hpp>

#include "vision/sources/picture_codec.h"
#include "vision/sources/picture_size.h"
#include "vision/sources/source_error.h"

namespace bellwether {
namespace {

template <typename Object>
auto ownedBy(Object* object, auto* release) {
    return std::unique_ptr<Object, decltype(release)>(object, release);
}

bool hasBrand(std::string_view bytes, std::initializer_list<const char*> brands) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    return size >= 12 && bytes.substr(4, 4) == "ftyp" && std::ranges::any_of(brands, [&](const char* brand) {
               return bytes.substr(8, 4) == brand || heif_has_compatible_brand(data, size, brand) == 1;
           });
}

}  // namespace

bool canDecodeHeic() {
    [[maybe_unused]] static const heif_error pluginsLoaded = heif_init(nullptr);
    return heif_have_decoder_for_format(heif_compression_HEVC) != 0;
}

bool beginsLikeHeic(std::string_view bytes) {
    return hasBrand(bytes, {"heic", "heix", "heim", "heis", "mif1", "msf1"});
}

bool beginsLikeAvif(std::string_view bytes) {
    return hasBrand(bytes, {"avif", "avis"});
}

cv::Mat loadHeic(const std::filesystem::path& path) {
    const auto require = [&](bool holds, SourceFault fault) {
        if (!holds) {
            throw SourceError(fault, path.string());
        }
    };
    const auto check = [&](const heif_error& error) {
        require(error.subcode != heif_suberror_Security_limit_exceeded, SourceFault::tooManyPixels);
        require(error.code == heif_error_Ok, SourceFault::damagedPhoto);
    };
    require(canDecodeHeic(), SourceFault::heic);
    const auto context = ownedBy(heif_context_alloc(), heif_context_free);
    check(heif_context_read_from_file(context.get(), path.c_str(), nullptr));
    heif_image_handle* handle = nullptr;
    check(heif_context_get_primary_image_handle(context.get(), &handle));
    const auto ownedHandle = ownedBy(handle, heif_image_handle_release);
    require(
        !PictureSize{heif_image_handle_get_width(handle), heif_image_handle_get_height(handle)}.tooLarge(),
        SourceFault::tooManyPixels);

    const bool alpha = heif_image_handle_has_alpha_channel(handle) != 0;
    const auto options = ownedBy(heif_decoding_options_alloc(), heif_decoding_options_free);
    options->convert_hdr_to_8bit = 1;
    heif_image* decoded = nullptr;
    check(heif_decode_image(handle, &decoded, heif_colorspace_RGB,
                            alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB,
                            options.get()));
    const auto ownedImage = ownedBy(decoded, heif_image_release);
    int stride = 0;
    std::uint8_t* pixels = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
    require(pixels != nullptr, SourceFault::damagedPhoto);
    const cv::Mat rgb(heif_image_get_height(decoded, heif_channel_interleaved),
                      heif_image_get_width(decoded, heif_channel_interleaved), alpha ? CV_8UC4 : CV_8UC3,
                      pixels, stride);
    cv::Mat picture;
    cv::cvtColor(rgb, picture, alpha ? cv::COLOR_RGBA2BGRA : cv::COLOR_RGB2BGR);
    return alpha ? overWhite(picture) : picture;
}

std::string exifInHeic(const std::filesystem::path& path) {
    std::string start(256, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    if (!beginsLikeHeic(start) || !canDecodeHeic()) {
        return {};
    }
    const auto context = ownedBy(heif_context_alloc(), heif_context_free);
    heif_image_handle* handle = nullptr;
    if (heif_context_read_from_file(context.get(), path.c_str(), nullptr).code != heif_error_Ok ||
        heif_context_get_primary_image_handle(context.get(), &handle).code != heif_error_Ok) {
        return {};
    }
    const auto ownedHandle = ownedBy(handle, heif_image_handle_release);
    heif_item_id block = 0;
    heif_image_handle_get_list_of_metadata_block_IDs(handle, "Exif", &block, 1);
    std::string bytes(heif_image_handle_get_metadata_size(handle, block), '\0');
    // The block begins by saying how much further on the header is.
    if (bytes.size() < sizeof(quint32) ||
        heif_image_handle_get_metadata(handle, block, bytes.data()).code != heif_error_Ok) {
        return {};
    }
    return bytes.erase(0, sizeof(quint32) + qFromBigEndian<quint32>(bytes.data()));
}

}  // namespace bellwether
