#include "ui/window/live/table_thread.h"

#include <QDir>
#include <condition_variable>
#include <future>
#include <utility>

#include "ui/base/text.h"
#include "ui/devices/keep_awake.h"
#include "ui/devices/phone/face.h"
#include "ui/devices/phone/link.h"
#include "ui/devices/phone/screen.h"
#include "ui/table/report/report_files.h"
#include "ui/window/live/view_maker.h"
#include "ui/words/explain.h"
#include "vision/sources/steady_source.h"

namespace bellwether {
namespace {

/// A game's clock runs on when its camera is changed.
class LaterSource final : public FrameSource {
public:
    LaterSource(std::unique_ptr<FrameSource> source, Seconds delay)
        : source_(std::move(source)), delay_(delay) {}

    bool read(Frame& frame) override {
        const bool more = source_->read(frame);
        frame.time += delay_;
        return more;
    }
    [[nodiscard]] std::optional<double> progress() const override { return source_->progress(); }
    [[nodiscard]] bool live() const override { return source_->live(); }
    [[nodiscard]] std::optional<Recording> recording() const override { return source_->recording(); }

private:
    std::unique_ptr<FrameSource> source_;
    Seconds delay_;
};

}  // namespace

struct TableThread::Orders {
    std::mutex mutex;
    std::condition_variable arrived;
    std::vector<std::function<QString(Table&)>> tasks;
    std::optional<SourceChoice> source;
    ViewChoices view;
    std::shared_ptr<phone::Link> link;
    QSize pictureSize;
    std::optional<QString> reportFolder;
    StopFlag leaveSource = false;
};

class TableThread::Attendant {
public:
    Attendant(const TablePlan& plan, Orders& orders, const Listener& listener, WindowLink& window)
        : orders_(orders),
          listener_(listener),
          window_(window),
          session_(plan, [this](const Event& event) { events_.push_back(event); },
                   {.noLog = [this](const QString& why) {
                       remark(Text::tr("This game is not being logged. %1").arg(why));
                   }}) {}

    void serve() {
        while (!window_.calledOff) {
            std::unique_lock lock(orders_.mutex);
            orders_.arrived.wait_for(lock, std::chrono::milliseconds(50),
                                     [this] { return orders_.source || !orders_.tasks.empty(); });
            const std::optional<SourceChoice> source = std::exchange(orders_.source, std::nullopt);
            const ViewChoices view = orders_.view;
            orders_.leaveSource = orders_.leaveSource && !source;
            lock.unlock();
            try {
                attend();
                if (source) {
                    follow(*source, view);
                }
            } catch (const std::exception& error) {
                report({SourceState::Kind::failed, explain(error)});
            }
        }
    }

private:
    void follow(const SourceChoice& source, const ViewChoices& view) {
        const KeepAwake awake;
        report({SourceState::Kind::opening});
        table_.lookAfresh();
        bool hadPicture = false;
        const auto whileWaiting = [&](const std::optional<SourceError>& trouble) {
            if (trouble) {
                report({SourceState::Kind::troubled, explain(*trouble)});
            }
            troubled_ = trouble.has_value();
            if (hadPicture) {
                session_.noteSource(trouble);
            }
            attend();
        };
        troubled_ = false;
        BoardFeed feed(
            std::make_unique<LaterSource>(source.open(orders_.leaveSource, {whileWaiting, true}), nextTime_),
            source.title.toStdString(), view);
        DisplayPace pace;
        session_.follow(feed, orders_.leaveSource, [&](const Observation& seen) {
            hadPicture = true;
            nextTime_ = feed.frame().time + Seconds(1);
            if (!troubled_) {
                report({SourceState::Kind::running});
            }
            const bool ruled = !events_.empty();
            attend();
            if (const std::shared_ptr<phone::Link>& link = face_ ? face_->link() : source.phone) {
                link->showView(phone::viewFor(feed, seen, table_));
            }
            if (const QSize room = pictureSize();
                !room.isEmpty() && (pace.due(feed.frame(), room) || ruled)) {
                window_.postNewest(
                    [tell = listener_.view, shown = viewOf(feed, seen, table_, room)] { tell(shown); });
            }
        });
        if (!orders_.leaveSource) {
            report({SourceState::Kind::ended});
            remark(session_.remarkOnKnownGames());
        }
    }

    /// Runs the window's tasks, and tells it what has changed.
    void attend() {
        std::unique_lock lock(orders_.mutex);
        const auto tasks = std::exchange(orders_.tasks, {});
        const bool saving = saving_.valid() && saving_.wait_for(Seconds(0)) != std::future_status::ready;
        const auto reportFolder = saving ? std::nullopt : std::exchange(orders_.reportFolder, std::nullopt);
        const std::shared_ptr<phone::Link> link = orders_.link;
        lock.unlock();
        for (const auto& task : tasks) {
            remark(task(table_));
        }
        if (reportFolder) {
            saveReport(*reportFolder);
        }
        if (!link) {
            face_.reset();
        } else {
            (face_ && face_->link() == link ? *face_ : face_.emplace(link, table_)).attend();
        }
        table_.attend();
        TableSnapshot now = table_.snapshot();
        const auto quietParts = [](const TableSnapshot& table) {
            return std::tuple(table.seen, table.game, table.logTrouble.has_value(), table.seating,
                              table.nextSeating, table.score);
        };
        if (!events_.empty() || !tasks.empty() || quietParts(now) != quietParts(told_)) {
            told_ = std::move(now);
            window_.post([tell = listener_.table, news = TableNews{std::exchange(events_, {}),
                                                                   table_.history(), told_}] { tell(news); });
        }
    }

    /// On a thread of its own, as the game goes on.
    void saveReport(const QString& folder) {
        saving_ = std::async(std::launch::async, [this, folder, save = session_.reporter()->report()] {
            try {
                QDir().mkpath(folder);
                remark(save(newReportFile(folder)));
            } catch (const std::exception& error) {
                remark(explain(error));
            }
        });
    }

    void report(const SourceState& state) {
        if (std::exchange(state_, state) != state) {
            window_.post([tell = listener_.source, state] { tell(state); });
        }
    }

    void remark(const QString& text) {
        if (!text.isEmpty()) {
            window_.post([tell = listener_.remark, text] { tell(text); });
        }
    }

    QSize pictureSize() {
        const std::scoped_lock lock(orders_.mutex);
        return orders_.pictureSize;
    }

    Orders& orders_;
    const Listener& listener_;
    WindowLink& window_;
    Events events_;
    Session session_;
    Table& table_ = session_.table();
    std::optional<phone::Face> face_;
    std::future<void> saving_;
    TableSnapshot told_;
    SourceState state_;
    bool troubled_ = false;
    Seconds nextTime_{};
};

TableThread::TableThread(const TablePlan& plan, const Listener& listener)
    : orders_(std::make_shared<Orders>()), job_([plan, orders = orders_, listener](WindowLink& window) {
          Attendant(plan, *orders, listener, window).serve();
      }) {}

TableThread::~TableThread() {
    showOn(nullptr);
    watch(std::nullopt, {});
}

void TableThread::watch(const std::optional<SourceChoice>& source, const ViewChoices& view) {
    const std::scoped_lock lock(orders_->mutex);
    orders_->source = source;
    orders_->view = view;
    orders_->leaveSource = true;
    orders_->arrived.notify_one();
}

void TableThread::showOn(std::shared_ptr<phone::Link> link) {
    const std::scoped_lock lock(orders_->mutex);
    orders_->link = std::move(link);
}

void TableThread::run(std::function<QString(Table&)> task) {
    const std::scoped_lock lock(orders_->mutex);
    orders_->tasks.push_back(std::move(task));
    orders_->arrived.notify_one();
}

void TableThread::saveReport(const QString& folder) {
    const std::scoped_lock lock(orders_->mutex);
    orders_->reportFolder = folder;
}

void TableThread::setPictureSize(QSize size) {
    const std::scoped_lock lock(orders_->mutex);
    orders_->pictureSize = size;
}

}  // namespace bellwether
