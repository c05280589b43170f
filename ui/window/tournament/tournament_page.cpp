#include "ui/window/tournament/tournament_page.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTableWidget>

#include "db/replay.h"
#include "ui/base/text.h"
#include "ui/storage/log_exchange.h"
#include "ui/storage/pdf_file.h"
#include "ui/table/tournament/desk.h"
#include "ui/table/tournament/sheets.h"
#include "ui/window/library/message_line.h"
#include "ui/window/look/file_dialogs.h"
#include "ui/window/look/form_dialog.h"
#include "ui/window/look/name_field.h"
#include "ui/window/look/widgets.h"
#include "ui/window/tournament/plan_form.h"
#include "ui/window/tournament/projector.h"
#include "ui/words/phrases.h"
#include "ui/words/tournament_words.h"

namespace bellwether {

namespace {

using tournament::Sheet;

class TournamentPage final : public QStackedWidget {
public:
    explicit TournamentPage(Director& director) : director_(director) {
        auto* page = new QWidget;
        setPageContent(page,
                       {makeHeader(), message_, {makeRow({{makePairings(), 11}, {makeStandings(), 9}}), 1}});
        addWidget(page);
        director.listen(this, [this](const QString& failure) {
            failure.isEmpty() ? present() : message_->complain(failure);
        });
        present();
    }

private:
    [[nodiscard]] const TournamentState& state() const { return director_.news().state.value(); }

    /// `deed` gets the tournament's name.
    void act(std::function<void(GameLog&, const std::string&)> deed) {
        message_->tell({});
        director_.act(
            [deed = std::move(deed), name = state().record.name](GameLog& log) { deed(log, name); });
    }

    QLayout* makeHeader() {
        QPushButton* print = makeButton(Text::tr("Print"), Icon::print, {});
        auto* menu = new QMenu(print);
        for (const auto& [title, sheet] : {std::pair(Text::tr("Pairings"), Sheet::pairings),
                                           {Text::tr("Standings"), Sheet::standings},
                                           {Text::tr("Certificates"), Sheet::certificates}}) {
            menu->addAction(title, this, [this, name = title, chosen = sheet] {
                askWhereToPrint(
                    this, name + ".pdf",
                    [now = state(), chosen](const std::string& file) { savePdf(pdfOf(now, chosen), file); },
                    [this](const QString& text, bool saved) {
                        saved ? message_->tell(text) : message_->complain(text);
                    });
            });
        }
        menu->addAction(Text::tr("A table for spreadsheets"), this, [this] { askForCsv(); });
        print->setMenu(menu);
        QPushButton* project = makeButton(Text::tr("Projector"), Icon::screen, [this] {
            projector_ = projector_ ? projector_.data() : makeProjector(director_, this);
            projector_->show();
        });
        QPushButton* another = makeButton(Text::tr("New"), Icon::plus, [this] { showForm(); });
        return makeRow({{makeColumn({title_, details_}, 0), 1}, project, print, another});
    }

    QWidget* makePairings() {
        round_->setAccessibleName(Text::tr("Round"));
        round_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(round_, &QComboBox::activated, this, [this] { showPairings(); });
        pairings_->setWidgetResizable(true);
        pairings_->setProperty("role", "clear");
        const QString help = Text::tr(
            "Tables with a camera get their names and results by themselves; "
            "add them under Club. For any other board, click its result.");
        return makeCard(makeColumn(
            {makeRow({round_, Stretch(), start_}), {pairings_, 1}, makeLabel(help, TextRole::muted)}));
    }

    QWidget* makeStandings() {
        standings_->setAccessibleName(Text::tr("Standings"));
        styleAsList(standings_);
        standings_->setSelectionMode(QAbstractItemView::SingleSelection);
        standings_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        connect(standings_, &QTableWidget::itemSelectionChanged, leave_,
                [this] { leave_->setEnabled(!standings_->selectedItems().empty()); });
        QLabel* title = makeLabel(Text::tr("Standings"), TextRole::heading);
        QPushButton* late = makeButton(Text::tr("Comes late…"), Icon::plus, [this] { askWhoComes(); });
        return makeCard(makeColumn({title, {standings_, 1}, makeRow({late, leave_})}));
    }

    void showForm() {
        const auto leave = [this] {
            setCurrentIndex(0);
            form_->deleteLater();
        };
        formIsWanted_ = director_.news().state.has_value();
        form_ = makePlanForm(director_, formIsWanted_ ? std::function<void()>(leave) : nullptr,
                             [this] { formIsWanted_ = false; });
        setCurrentIndex(addWidget(form_));
    }

    void present() {
        if (!director_.news().state) {
            if (!form_) {
                showForm();
            }
            return;
        }
        if (form_ && !formIsWanted_) {
            setCurrentIndex(0);
            form_->deleteLater();
        }
        const tournament::Tournament& now = state().now;
        const bool over = !now.openRound() && !director_.news().goesOn;
        title_->setText(wording::shown(state().record.name));
        QStringList details{wording::phrase(wording::Topic::title, state().record.game),
                            systemTitle(now.system)};
        details_->setText((over ? details << Text::tr("The tournament is over.") : details).join(" · "));
        start_->setText(' ' + Text::tr("Start round %1").arg(now.rounds.size() + 1));
        start_->setVisible(!now.openRound() && !over);
        if (round_->count() != std::ssize(now.rounds)) {
            round_->clear();
            for (int round = 1; round <= std::ssize(now.rounds); ++round) {
                round_->addItem(roundText(now, round));
            }
            round_->setCurrentIndex(roundShown(now) - 1);
        }
        round_->setVisible(!now.rounds.empty());
        showPairings();
        showStandings();
    }

    void showPairings() {
        const int round = round_->currentIndex() + 1;
        const tournament::Tournament& now = state().now;
        auto* sheet = new QWidget;
        QGridLayout* grid = setContent(sheet, new QGridLayout);
        grid->setColumnStretch(1, 1);
        int table = 0;
        for (const tournament::Pairing& pairing :
             round > 0 ? now.rounds[round - 1].pairings : std::vector<tournament::Pairing>()) {
            QStringList names{wording::shown(now.nameOf(pairing.first))};
            ++table;
            grid->addWidget(makeLabel(QString::number(table), TextRole::heading), table, 0);
            if (pairing.second) {
                names << wording::shown(now.nameOf(*pairing.second));
                grid->addLayout(makeResults(round, table, pairing), table, 3);
            }
            grid->addWidget(makeLabel(names.join(" – "), TextRole::large), table, 1);
            grid->addWidget(makeLabel(pairing.result() ? QString() : stateText(pairing), TextRole::muted),
                            table, 2);
        }
        grid->setRowStretch(table + 1, 1);
        const int scrolled = pairings_->verticalScrollBar()->value();
        pairings_->setWidget(sheet);
        sheet->setAutoFillBackground(false);
        pairings_->verticalScrollBar()->setValue(scrolled);
    }

    /// A click on the result that was entered takes it back.
    QLayout* makeResults(int round, int table, const tournament::Pairing& pairing) {
        const bool halves =
            gameOf({.game = state().record.game})->hasDraws() || pairing.result().value_or(0) % 2 == 1;
        QBoxLayout* row = makeRow({}, 3);
        for (int points = tournament::perPairing; points >= 0; points -= halves ? 1 : 2) {
            const auto entered = pairing.entered == points ? std::nullopt : std::optional(points);
            QPushButton* button = makeButton(
                tournament::resultText(points), Icon::none,
                [=, this] {
                    act([=](GameLog& log, const std::string& name) {
                        tournament::enterResult(log, name, round, table, entered);
                    });
                },
                pairing.result() == points ? ButtonRole::primary : ButtonRole::normal);
            button->setAccessibleName(Text::tr("Table %1").arg(table) + ": " + button->text());
            button->setStyleSheet(halves ? "padding: 6px 5px" : "");
            row->addWidget(button);
        }
        return row;
    }

    void showStandings() {
        tournament::TextTable rows = standingsTable(state().now);
        QStringList heads = rows.takeFirst().replaceInStrings("Sonneborn-Berger", "SB");
        standings_->clearSelection();
        leave_->setEnabled(false);
        standings_->setColumnCount(static_cast<int>(heads.size()));
        standings_->setHorizontalHeaderLabels(heads);
        standings_->setRowCount(static_cast<int>(rows.size()));
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < heads.size(); ++column) {
                standings_->setItem(row, column, new QTableWidgetItem(rows[row][column]));
            }
        }
        standings_->resizeColumnsToContents();
        standings_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    }

    void askWhoComes() {
        const FormDialog box(this, Text::tr("Who takes part from the next round on?"), Text::tr("Cancel"),
                             Text::tr("Add"));
        auto* player = new QLineEdit;
        player->setAccessibleName(Text::tr("Player"));
        makeNameFieldOf(player);
        box.form->addRow(player);
        box.open(player, [this, player] {
            act([who = player->text().toStdString()](GameLog& log, const std::string& name) {
                tournament::admit(log, name, who);
            });
        });
    }

    void letLeave() {
        const std::string who =
            state().now.nameOf(standingsOf(state().now).at(standings_->currentRow()).player);
        act([who](GameLog& log, const std::string& name) { tournament::withdraw(log, name, who); });
    }

    void askForCsv() {
        QFileDialog* dialog = makeFileDialog(this, Text::tr("Export"));
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("csv");
        dialog->selectFile(Text::tr("Standings") + ".csv");
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
            // Where numbers have a comma, spreadsheets split at semicolons.
            act([file, csv = standingsCsv(state().now, QLocale::system().decimalPoint() == "," ? ';' : ',')](
                    GameLog& log, const std::string& /*name*/) {
                saveBesideLog(log, csv, QFile::encodeName(file).toStdString());
            });
        });
        dialog->open();
    }

    Director& director_;
    QPointer<QWidget> form_;
    bool formIsWanted_ = false;  ///< Although there is a tournament.
    QPointer<QWidget> projector_;
    QLabel* title_ = makeLabel({}, TextRole::title);
    QLabel* details_ = makeLabel({}, TextRole::muted);
    MessageLine* message_ = new MessageLine;
    QComboBox* round_ = new QComboBox;
    QPushButton* start_ = makePrimaryButton({}, Icon::play, [this] { act(tournament::startRound); });
    QScrollArea* pairings_ = new QScrollArea;
    QTableWidget* standings_ = new QTableWidget;
    QPushButton* leave_ = makeButton(Text::tr("Leaves"), Icon::cross, [this] { letLeave(); });
};

}  // namespace

QWidget* makeTournamentPage(Director& director) {
    return new TournamentPage(director);
}

}  // namespace bellwether
