#include "ui/window/phone/screen_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include "ui/base/worker.h"
#include "ui/devices/phone/qr_code.h"
#include "ui/window/later.h"
#include "ui/window/look/widgets.h"
#include "ui/window/phone/code_view.h"
#include "ui/words/explain.h"

namespace bellwether {

namespace {

class ScreenDialog final : public QDialog {
public:
    using OnLink = std::function<void(std::shared_ptr<phone::Link>)>;

    ScreenDialog(QWidget* parent, std::shared_ptr<phone::Link> link, const std::string& listen,
                 const OnLink& onLink)
        : QDialog(parent), link_(std::move(link)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("A screen at the table"));
        setMinimumWidth(620);
        url_->setObjectName("screen address");
        url_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        url_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        url_->setStyleSheet("font-size: 10px");
        code_->setMinimumHeight(240);
        connect(corrects_, &QCheckBox::clicked, this, [this](bool on) { link_->mayCorrect = on; });
        disconnect_ = makeButton(Text::tr("Disconnect the screen"), Icon::cross, [this, onLink] {
            link_->audience().dismissScreen();
            onLink(nullptr);
            accept();
        });
        disconnect_->setAutoDefault(false);
        QPushButton* done = makePrimaryButton(Text::tr("Close"), Icon::none, [this] { accept(); });
        const QString help = Text::tr(
            "Scan the code with a phone or tablet in the same network, and pass its browser's warning. "
            "It shows and speaks the rulings, and has buttons for the players.");
        QLayout* heading =
            makeColumn({makeLabel(windowTitle(), TextRole::title), makeLabel(help, TextRole::muted)});
        QLayout* buttons = makeRow({disconnect_, Stretch(), done});
        setPageContent(this, {heading, {code_, 1}, url_, state_, corrects_, buttons})->setSpacing(8);
        repeat(this, std::chrono::milliseconds(250), [this] { refresh(); });
        refresh();
        if (!link_) {
            startListening(listen, onLink);
        }
    }

private:
    void startListening(const std::string& listen, const OnLink& onLink) {
        opener_.start([this, listen, onLink](WindowLink& window) {
            try {
                auto made = std::make_shared<phone::Link>(
                    phone::LinkOptions{phone::parseEndpoint(qt(listen)), true, {}, false});
                window.post([this, onLink, made = std::move(made)] { onLink(link_ = made); });
            } catch (const std::exception& error) {
                window.post([this, why = explain(error)] { state_->setText(why); });
            }
        });
    }

    void refresh() {
        corrects_->setEnabled(link_ != nullptr);
        disconnect_->setEnabled(link_ != nullptr);
        if (!link_) {
            return;
        }
        corrects_->setChecked(link_->mayCorrect);
        state_->setText(link_->audience().hasScreen()
                            ? Text::tr("A screen is connected. Whoever scans this code takes its place.")
                            : Text::tr("No screen is connected. The code works once."));
        if (const QString url = link_->screenUrl(); url != url_->text()) {
            url_->setText(url);
            code_->present(phone::qrCode(url));
        }
    }

    std::shared_ptr<phone::Link> link_;
    CodeView* code_ = new CodeView;
    QLabel* url_ = makeLabel({}, TextRole::muted);
    QLabel* state_ = makeLabel({}, TextRole::large);
    QCheckBox* corrects_ =
        new QCheckBox(Text::tr("Let the players cancel fouls and take moves back on the phone"));
    QPushButton* disconnect_ = nullptr;

    Worker opener_;
};

}  // namespace

void askAboutScreen(QWidget* parent, std::shared_ptr<phone::Link> link, const std::string& listen,
                    const std::function<void(std::shared_ptr<phone::Link>)>& onLink) {
    (new ScreenDialog(parent, std::move(link), listen, onLink))->open();
}

}  // namespace bellwether
