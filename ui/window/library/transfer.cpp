#include "ui/window/library/transfer.h"

#include <QDate>
#include <QFileDialog>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/log_exchange.h"
#include "ui/window/library/message_line.h"
#include "ui/window/look/file_dialogs.h"
#include "ui/window/look/widgets.h"
#include "ui/words/records.h"

namespace bellwether {

namespace {

constexpr int barSteps = 1000;

/// Of a filter such as "Web page (*.html)".
QString endingOf(const QString& filter) {
    return filter.section("*.", 1).chopped(1);
}

}  // namespace

Transfer::Transfer(const std::filesystem::path& log, MessageLine& message, std::function<void()> onImported)
    : message_(message), onImported_(std::move(onImported)), worker_(log, [this](const QString& failure) {
          finish();
          message_.complain(failure);
      }) {
    bar_->setRange(0, barSteps);
    bar_->setTextVisible(false);
    setContent(this,
               makeRow({{bar_, 1}, makeButton(Text::tr("Stop"), Icon::stop, [this] { stopped_ = true; })}));
    connect(ticker_, &QTimer::timeout, this, [this] { bar_->setValue(static_cast<int>(done_ * barSteps)); });
    hide();
}

Transfer::~Transfer() {
    stopped_ = true;
}

void Transfer::askForExport(const std::optional<std::vector<GameId>>& games) {
    QFileDialog* dialog = makeFileDialog(parentWidget(), Text::tr("Export"));
    const QStringList filters{Text::tr("A web page that replays the games") + " (*.html)",
                              Text::tr("Everything, to import elsewhere") + " (*.json)",
                              Text::tr("Moves as text") + " (*.txt)",
                              Text::tr("A table for spreadsheets") + " (*.csv)"};
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(endingOf(filters.front()));
    dialog->selectFile("bellwether-" + QDate::currentDate().toString(Qt::ISODate));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(endingOf(filter)); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, games](const QString& file) {
        const ExportFormat filtered =
            formatNamed(dialog->defaultSuffix().toStdString()).value_or(ExportFormat::html);
        const ExportOptions how{
            .format = formatNamed(QFileInfo(file).suffix().toStdString()).value_or(filtered),
            .wholeLog = !games,
            // Where numbers have a comma, spreadsheets split at semicolons.
            .csvSeparator = QLocale::system().decimalPoint() == "," ? ';' : ',',
            .narrator = records::narrator()};
        start([games, file, how](const GameLog& log, const Progress& progress) {
            ExportOptions options = how;
            options.progress = progress;
            const ExportReport report =
                exportToFile(log, games ? *games : log.ids(), QFile::encodeName(file).toStdString(), options);
            if (!report.damaged.empty()) {
                throw Failure(records::describeLeftOut(report));
            }
            return Text::tr("Games exported to %1: %2.").arg(file, QString::number(report.written));
        });
    });
    dialog->open();
}

void Transfer::askForImport() {
    const QString kinds = Text::tr("Exported games") + " (*.json *.txt *.pgn)";
    askWhatToOpen(parentWidget(), Text::tr("Import"), kinds, [this](const std::string& file) {
        start([file](GameLog& log, const Progress& progress) {
            const ImportReport report = importFromFile(log, file, progress);
            QStringList sentences{records::describe(report)};
            for (const ImportRemark& remark : report.remarks) {
                sentences << records::describe(remark);
            }
            return sentences.join(' ');
        });
    });
}

void Transfer::start(std::function<QString(GameLog&, const Progress&)> job) {
    stopped_ = false;
    done_ = 0;
    bar_->setValue(0);
    message_.tell({});
    ticker_->start(100);
    show();
    const Progress progress = [this](double part) {
        done_ = part;
        if (stopped_) {
            throw Failure(Text::tr("Stopped. Nothing was changed."));
        }
    };
    worker_.run([job = std::move(job), progress](GameLog& log) { return job(log, progress); },
                [this](const QString& outcome) {
                    finish();
                    if (onImported_) {
                        onImported_();
                    }
                    message_.tell(outcome);
                });
}

void Transfer::finish() {
    if (!worker_.busy()) {
        ticker_->stop();
        hide();
    }
}

}  // namespace bellwether
