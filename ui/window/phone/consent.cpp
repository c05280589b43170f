#include "ui/window/phone/consent.h"

#include <QDialog>
#include <QPointer>

#include "ui/base/text.h"
#include "ui/devices/phone/link.h"
#include "ui/window/later.h"
#include "ui/window/look/widgets.h"

namespace bellwether {
namespace {

class Doorkeeper final : public QObject {
public:
    Doorkeeper(const std::shared_ptr<phone::Link>& link, QWidget* window,
               std::function<QString(const QString&)> addressed)
        : QObject(window), link_(link), window_(window), addressed_(std::move(addressed)) {
        repeat(this, std::chrono::milliseconds(250), [this] { look(); });
    }

private:
    void look() {
        const std::shared_ptr<phone::Link> link = link_.lock();
        const std::optional<phone::PhoneId> caller = link ? link->reception().caller() : std::nullopt;
        if (std::exchange(askedAbout_, caller) != caller) {
            delete question_;
            question_ = caller ? ask(*caller) : nullptr;
        }
        if (!link) {
            deleteLater();
        }
    }

    /// It blocks nothing and takes no keys, as a game is going on and somebody else chose the moment.
    QDialog* ask(const phone::PhoneId& caller) {
        auto* dialog = new QDialog(window_);
        dialog->setAttribute(Qt::WA_ShowWithoutActivating);
        dialog->setWindowTitle("Bellwether");
        dialog->setMinimumWidth(480);
        const QString question = addressed_(Text::tr("Another phone wants to be the camera."));
        const QString details = Text::tr(
                                    "It shows the number %1. If you allow it, it takes the place of the "
                                    "first phone, and the game goes on.")
                                    .arg(phone::callNumberOf(caller));
        QPushButton* keep =
            makeButton(Text::tr("Keep the first"), Icon::cross, [dialog] { dialog->reject(); });
        QPushButton* use = makeButton(Text::tr("Use the other"), Icon::phone, [dialog] { dialog->accept(); });
        setPageContent(dialog, {makeLabel(question, TextRole::heading), makeLabel(details),
                                makeRow({Stretch(), keep, use})});
        connect(dialog, &QDialog::finished, this, [this, caller](int result) {
            if (const std::shared_ptr<phone::Link> link = link_.lock()) {
                link->reception().answer(caller, result == QDialog::Accepted);
            }
        });
        dialog->show();
        return dialog;
    }

    std::weak_ptr<phone::Link> link_;
    QWidget* window_;
    std::function<QString(const QString&)> addressed_;

    std::optional<phone::PhoneId> askedAbout_;
    QPointer<QDialog> question_;
};

}  // namespace

void askAboutSecondPhones(const std::shared_ptr<phone::Link>& link, QWidget* window,
                          std::function<QString(const QString&)> addressed) {
    new Doorkeeper(link, window, std::move(addressed));
}

}  // namespace bellwether
