// All that a table is given, as lines of JSON. A sighting holds only what differs from the one before it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "referee/correction.h"
#include "ui/table/report/sighting_numbers.h"

namespace bellwether {

/// The table got another camera.
struct FreshLook {};
/// The table took up the stored game that the report begins with.
struct TakenUp {};

using TableInput = std::variant<Sighting, Correction, NoticeEvent, FreshLook, TakenUp>;

class InputWriter {
public:
    /// Returns whether anything but the time differs from the last sighting.
    bool add(const Sighting& sighting);
    void add(const Correction& correction);
    void add(const NoticeEvent& notice);
    void add(FreshLook /*look*/);
    void add(TakenUp /*game*/);

    [[nodiscard]] const std::string& lines() const { return lines_; }
    /// The lines that follow can be read with these or without them.
    [[nodiscard]] std::string takeLines();

private:
    std::string lines_;
    SightingNumbers last_;
    SightingNumbers next_;
    bool wroteSighting_ = false;  ///< Into `lines_`.
};

/// Throws `ReportError` at the first line that is no input.
void forEachInput(std::string_view lines, const std::function<void(const TableInput&)>& take);

}  // namespace bellwether
