#include "ui/table/setup_adviser.h"

#include <algorithm>

#include "ui/base/setup_notice.h"
#include "ui/table/table.h"
#include "vision/watcher.h"

namespace bellwether {

namespace {

/// A sleeve darkens the picture, and a camera takes a moment to focus; neither is worth a word.
constexpr Seconds worthSayingAfter{3};

std::vector<NoticeEvent> noticesFor(const Observation& seen, const Table& table) {
    std::vector<NoticeEvent> notices;
    if (!seen.pose || !seen.otherBoard.empty()) {
        notices.push_back(whyNoBoardIn(seen));
    }
    for (const SetupAdvice& advice : seen.advice) {
        notices.push_back({.kind = noticeKindOf(advice.fault)});
        for (const Cell cell : advice.squares) {
            if (const auto name = table.nameOf(cell)) {
                notices.back().places.push_back(*name);
            }
        }
        std::ranges::sort(notices.back().places);
    }
    return notices;
}

}  // namespace

NoticeEvent whyNoBoardIn(const Observation& seen) {
    if (!seen.otherGame.empty()) {
        return {.kind = NoticeKind::otherGame, .cause = seen.otherGame};
    }
    if (seen.otherBoard.empty()) {
        return {.kind = NoticeKind::noBoard};
    }
    return {
        .kind = NoticeKind::otherBoard,
        .boardSize = std::to_string(seen.otherBoard.width) + "x" + std::to_string(seen.otherBoard.height)};
}

void SetupAdviser::consider(const Frame& frame, const Observation& seen, Table& table) {
    if (seen.pose) {
        settled_.insert(NoticeKind::noBoard);
    }
    std::map<NoticeKind, Seconds> lasting;
    for (const NoticeEvent& notice : noticesFor(seen, table)) {
        const auto before = lastingSince_.find(notice.kind);
        const Seconds since = before == lastingSince_.end() ? frame.time : before->second;
        lasting[notice.kind] = since;
        if ((frame.photo || frame.time - since >= worthSayingAfter) && settled_.insert(notice.kind).second) {
            table.notify(notice);
        }
    }
    lastingSince_ = std::move(lasting);
}

}  // namespace bellwether
