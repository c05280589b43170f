#include "ui/window/play/table_model.h"

#include <QStandardPaths>

#include "ui/base/text.h"
#include "ui/words/records.h"
#include "ui/words/wording.h"

namespace bellwether {

TableModel::TableModel(const TablePlan& plan, TableRequest request, Host host)
    : request_(std::move(request)), host_(std::move(host)), thread_(plan, listener()) {
    state_.game = plan.game;
    state_.table.seating = request_.seating;
    passingTime_.setSingleShot(true);
    QObject::connect(&passingTime_, &QTimer::timeout, [this] {
        state_.passing.reset();
        refresh();
    });
    thread_.run([seating = request_.seating, prepare = request_.prepare](Table& table) {
        table.setSeating(seating);
        if (prepare) {
            prepare(table);
        }
        return QString();
    });
}

TableThread::Listener TableModel::listener() {
    return {[this](const TableNews& news) { hear(news); },
            [this](const LiveView& view) {
                view_ = view;
                if (std::exchange(state_.otherGame, view.otherGame) != view.otherGame) {
                    refresh();
                }
                if (display_ != nullptr) {
                    display_->present(view);
                }
                host_.changed();
            },
            [this](const SourceState& source) {
                state_.source = source;
                refresh();
            },
            host_.remark};
}

void TableModel::watch(const std::optional<SourceChoice>& source, const ViewChoices& view) {
    thread_.watch(source, view);
}

void TableModel::swapSides() {
    thread_.run([](Table& table) {
        table.swapSides();
        return QString();
    });
}

void TableModel::seatNextGame(const Seating& seating) {
    thread_.run([seating](Table& table) {
        table.seatNextGame(seating);
        return QString();
    });
}

void TableModel::endCall() {
    thread_.run([](Table& table) {
        table.notify({.kind = NoticeKind::callEnded});
        return QString();
    });
}

void TableModel::setPictureSize(QSize size) {
    pictureSize_ = size;
    thread_.setPictureSize(pictureSize_.expandedTo(thumbnailSize_));
}

void TableModel::setThumbnailSize(QSize size) {
    thumbnailSize_ = size;
    setPictureSize(pictureSize_);
}

void TableModel::saveReport() {
    thread_.saveReport(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
}

void TableModel::markEnded() {
    state_.source = {SourceState::Kind::ended};
    refresh();
}

BoardMarks TableModel::marks() const {
    BoardMarks all;
    for (const auto& [layer, marks] : layers_) {
        all.insert(all.end(), marks.begin(), marks.end());
    }
    std::ranges::copy(marksFor(state_), std::back_inserter(all));
    return all;
}

void TableModel::correct(const Correction& correction) {
    thread_.run([correction](Table& table) {
        const std::optional<CorrectionError> refusal = table.correct(correction);
        if (!refusal && (std::holds_alternative<CancelRuling>(correction) ||
                         std::holds_alternative<MoveStands>(correction) ||
                         std::holds_alternative<PlayAgain>(correction))) {
            return Text::tr("If the referee was wrong, press R to save a report of it.");
        }
        return refusal && *refusal != CorrectionError::outdated ? qt(wording::describe(*refusal)) : QString();
    });
}

void TableModel::setMarks(const std::string& layer, const BoardMarks& marks) {
    if (std::exchange(layers_[layer], marks) != marks) {
        refresh();
    }
}

void TableModel::hear(const TableNews& news) {
    const TableSnapshot& table = news.table;
    state_.events = news.history;
    if (std::exchange(state_.table, table).logTrouble.has_value() != table.logTrouble.has_value()) {
        host_.remark(table.logTrouble ? records::describeTrouble(*table.logTrouble)
                                      : records::describeRecovery());
    }
    for (const Event& event : news.events) {
        notePassing(event);
        host_.announce(event, table.seating);
        if (display_ != nullptr) {
            display_->heard(event);
        }
    }
    refresh(true);
}

void TableModel::notePassing(const Event& event) {
    // Nothing tells when a piece has been straightened, so such a request just runs out.
    constexpr std::chrono::seconds requestTime{8};
    if (const auto* notice = event.as<NoticeEvent>()) {
        if (worthShowing(*notice)) {
            state_.passing = event.fact;
            passingTime_.start(requestTime);
        }
        return;
    }
    passingTime_.stop();
    state_.passing = event.is<HintEvent>() ? std::optional(event.fact) : std::nullopt;
}

void TableModel::refresh(bool ruled) {
    if (display_ != nullptr) {
        display_->refresh(ruled);
    }
    host_.changed();
}

}  // namespace bellwether
