// A report is refused with a `ReportError`, or can be saved and read again, and replayed.
#include <sstream>

#include "tests/fuzz/fuzz_target.h"
#include "ui/table/report/replay.h"
#include "ui/table/report/report_json.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace bellwether;
    std::istringstream bytes{std::string(fuzz::textOf(data, size))};
    Report report;
    try {
        report = readReport(bytes);
        Replay replay(report);
        replay.run();
        static_cast<void>(replay.difference(Replay::Times::count));
    } catch (const ReportError&) {
        return 0;
    }
    std::istringstream saved(reportToJson(report));
    fuzz::require(reportToJson(readReport(saved)) == saved.str(), "a saved report reads as it was");
    return 0;
}
