#include "ui/storage/log_exchange.h"

#include <QFile>
#include <QSaveFile>
#include <fstream>
#include <iostream>

#include "db/database.h"
#include "db/letters.h"
#include "db/reserve.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/words/records.h"
#include "vision/sources/picture_size.h"

namespace bellwether {

namespace {

/// The device does the buffering.
class DeviceBuffer final : public std::streambuf {
public:
    explicit DeviceBuffer(QIODevice& device) : device_(device) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        return std::max<qint64>(device_.write(bytes, count), 0);
    }
    int_type overflow(int_type letter) override {
        const bool none = traits_type::eq_int_type(letter, traits_type::eof());
        return none || device_.putChar(traits_type::to_char_type(letter)) ? 0 : traits_type::eof();
    }

private:
    QIODevice& device_;
};

bool isPartOfLog(const std::string& file, const std::filesystem::path& log) {
    return std::ranges::any_of(std::array{"", "-wal", "-shm"}, [&](const char* suffix) {
        std::error_code missing;
        return std::filesystem::equivalent(file, std::filesystem::path(log) += suffix, missing);
    });
}

bool isDatabase(const std::string& file) {
    std::string start(15, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
    return start == "SQLite format 3";
}

Failure cannotWrite(const std::string& file) {
    return Failure(
        Text::tr("\"%1\" cannot be written. Check that its folder exists, that you may write there, and "
                 "that the disk has room.")
            .arg(qt(file)));
}

void writeFile(const GameLog& log, const std::string& file, const std::function<void(std::ostream&)>& write) {
    const auto writeTo = [&](std::ostream& out) {
        write(out);
        if (!out.flush()) {
            throw cannotWrite(file);
        }
    };
    if (file == "-") {
        return writeTo(std::cout);
    }
    std::error_code missing;
    if (std::filesystem::is_other(file, missing)) {
        std::ofstream pipeOrDevice(file, std::ios::binary);
        return writeTo(pipeOrDevice);
    }
    // In this order: opening and closing our own log would drop its locks.
    if (isPartOfLog(file, log.database().file()) || isDatabase(file)) {
        throw Failure(
            Text::tr("\"%1\" is a database, and was left as it is. Export to another file.").arg(qt(file)));
    }
    QSaveFile saved(QFile::decodeName(file.c_str()));
    if (!saved.open(QIODevice::WriteOnly)) {
        throw cannotWrite(file);
    }
    DeviceBuffer buffer(saved);
    std::ostream out(&buffer);
    writeTo(out);
    if (!saved.commit()) {
        throw cannotWrite(file);
    }
}

}  // namespace

std::optional<ExportFormat> formatNamed(const std::string& name) {
    static const std::map<std::string, ExportFormat> formats{
        {"json", ExportFormat::json}, {"text", ExportFormat::text}, {"txt", ExportFormat::text},
        {"pgn", ExportFormat::text},  {"csv", ExportFormat::csv},   {"html", ExportFormat::html},
        {"htm", ExportFormat::html}};
    const auto found = formats.find(lowerCase(name));
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

ExportReport exportToFile(const GameLog& log, std::span<const GameId> games, const std::string& file,
                          const ExportOptions& options) {
    ExportReport written;
    writeFile(log, file, [&](std::ostream& out) { written = exportGames(log, games, out, options); });
    return written;
}

void saveBesideLog(const GameLog& log, const std::string& content, const std::string& file) {
    writeFile(log, file, [&](std::ostream& out) { out << content; });
}

void backUpToFile(const GameLog& log, const std::string& file) {
    std::error_code missing;
    // A journal that was left there would be taken for the copy's own.
    for (const std::string& taken : {file, file + "-wal"}) {
        if (std::filesystem::exists(std::filesystem::symlink_status(taken, missing))) {
            throw Failure(Text::tr("\"%1\" is there already, and was left as it is. Choose another name.")
                              .arg(qt(taken)));
        }
    }
    if (file.empty() ||
        !std::filesystem::is_directory(std::filesystem::absolute(file).parent_path(), missing)) {
        throw cannotWrite(file);
    }
    try {
        log.database().copyTo(file);
    } catch (const LogError& error) {
        if (error.kind() != LogError::Kind::cannotWrite) {
            throw;
        }
        throw cannotWrite(file);
    }
}

void requireImportable(const std::string& file, const std::filesystem::path& log) {
    if (file == "-") {
        return;
    }
    if (isPartOfLog(file, log)) {
        throw Failure(records::describe(ImportError(ImportError::Kind::isLog, 0), qt(file)));
    }
    std::error_code failure;
    const std::filesystem::file_status status = std::filesystem::status(file, failure);
    if (status.type() == std::filesystem::file_type::not_found) {
        throw Failure(Text::tr("There is no file \"%1\". Check the name.").arg(qt(file)));
    }
    if (std::filesystem::is_directory(status)) {
        throw Failure(Text::tr("\"%1\" is a folder. Name an exported file.").arg(qt(file)));
    }
}

ImportReport importFromFile(GameLog& log, const std::string& file, const Progress& progress) {
    requireImportable(file, log.database().file());
    std::ifstream named;
    if (file != "-") {
        named.open(file, std::ios::binary);
        if (!named) {
            throw Failure(Text::tr("\"%1\" cannot be read. Check its permissions.").arg(qt(file)));
        }
    }
    std::error_code sizeUnknown;
    const auto size = static_cast<double>(std::filesystem::file_size(file, sizeUnknown));
    try {
        ImportReport report = importGames(
            log, file == "-" ? std::cin : named,
            [&](std::uint64_t bytes) {
                progress(sizeUnknown ? 0 : std::min(static_cast<double>(bytes) / size, 1.0));
            },
            [](std::string_view jpeg) { return sizeOfJpeg(jpeg).tooLarge(); });
        keepReserve(log.database().file());
        return report;
    } catch (const ImportError& error) {
        throw Failure(records::describe(error, qt(file)));
    }
}

}  // namespace bellwether
