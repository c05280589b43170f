#include "ui/window/phone/phone_step.h"

#include <QComboBox>
#include <QPainter>
#include <QTimer>

#include "ui/base/text.h"
#include "ui/devices/phone/link.h"
#include "ui/devices/phone/qr_code.h"
#include "ui/window/phone/code_view.h"
#include "ui/window/phone/consent.h"

namespace bellwether {
namespace {

using phone::Network;

class PhoneStep final : public SetupStep {
public:
    PhoneStep(Setup& setup, Then back, Then forward, NetworkLister networks)
        : SetupStep(
              Text::tr("Scan the code with your phone"),
              Text::tr(
                  "No app is needed. The pictures go from the phone to this computer, and nowhere else.")),
          setup_(setup),
          forward_(std::move(forward)),
          search_([this, networks = std::move(networks)](WindowLink& window) {
              do {
                  window.post([this, found = networks()] { offer(found); });
              } while (window.sleep(std::chrono::seconds(2)));
          }) {
        body_->addLayout(makeRow({{makeCodeCard(), 2}, {makeGuides(), 3}}), 1);
        addBack(Text::tr("Back"), std::move(back));
        next_ = addForward(Text::tr("Next"), Icon::forward, [this] { goForward(); });
        present(setup.source ? setup.source->phone : nullptr);
        connect(&looking_, &QTimer::timeout, this, [this] { lookForPhone(); });
        looking_.start(std::chrono::milliseconds(100));
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const bool roomy = window()->width() >= 1100 && window()->height() >= 660;
        for (Guide* guide : guides_) {
            guide->picture->setFixedSize(roomy ? QSize(180, 120) : QSize(72, 48));
        }
    }

private:
    QWidget* makeCodeCard() {
        url_->setObjectName("phone address");
        url_->setAlignment(Qt::AlignCenter);
        url_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        networkBox_->setAccessibleName(Text::tr("The phone's network"));
        networkBox_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(networkBox_, &QComboBox::currentIndexChanged, this,
                [this](int index) { listenAt(networks_.at(index).address); });
        QLabel* question = makeLabel(Text::tr("This computer is in several networks. Choose the phone's:"));
        setContent(networkChoice_, makeColumn({question, networkBox_}));
        networkChoice_->hide();
        return makeCard(makeColumn({{code_, 1}, url_, networkChoice_}));
    }

    QLayout* makeGuides() {
        guides_ = {
            new Guide("phone-network", Text::tr("1  Use the same network"),
                      Text::tr("Put the phone in the Wi-Fi of this computer's network. Then point its camera "
                               "app at the code, and tap the address."),
                      6),
            new Guide("phone-warning", Text::tr("2  Pass the warning, once"),
                      Text::tr("The browser warns because this computer made its own certificate. iPhone: "
                               "\"Show Details\", then \"visit this website\". Android: \"Advanced\", then "
                               "\"Proceed\". Then tap to start, and allow the camera."),
                      6),
            new Guide("phone-hotspot", Text::tr("The page does not load?"),
                      Text::tr("Wi-Fi in schools and hotels often keeps devices apart. Switch on the phone's "
                               "hotspot, connect this computer to it, and scan the new code."),
                      6)};
        return makeColumn({{guides_[0], 1}, {guides_[1], 1}, {guides_[2], 1}}, 10);
    }

    /// The code follows the computer into another network, such as a hotspot.
    void offer(const std::vector<Network>& networks) {
        const bool first = !std::exchange(listed_, true);
        if (std::exchange(networks_, networks) == networks && !first) {
            return;
        }
        const QString given = phone::parseEndpoint(qt(setup_.given.listen)).address;
        if (!given.isEmpty()) {
            if (!link_) {
                listenAt(given);
            }
            return;
        }
        const auto inUse =
            std::ranges::find(networks, link_ ? link_->address() : QString(), &Network::address);
        const QSignalBlocker notByTheUser(networkBox_);
        networkBox_->clear();
        for (const Network& network : networks) {
            networkBox_->addItem(phone::describe(network));
        }
        networkChoice_->setVisible(networks.size() > 1);
        if (inUse != networks.end()) {
            networkBox_->setCurrentIndex(static_cast<int>(inUse - networks.begin()));
        } else {
            listenAt(networks.empty() ? QString() : networks.front().address);
        }
    }

    void listenAt(const QString& address) {
        present(nullptr);
        const phone::LinkOptions options{{address, phone::parseEndpoint(qt(setup_.given.listen)).port}, true};
        const auto made = std::make_shared<std::shared_ptr<phone::Link>>();
        attempt([made, options] { *made = std::make_shared<phone::Link>(options); },
                [this, made] {
                    askAboutSecondPhones(*made, window(), setup_.addressed);
                    present(std::move(*made));
                });
    }

    void present(std::shared_ptr<phone::Link> link) {
        link_ = std::move(link);
        // A phone that is connected already stays here, as the user may have come for the code.
        sender_ = link_ && setup_.source && setup_.source->phone == link_ ? link_->reception().sender()
                                                                          : std::nullopt;
        code_->present(link_ ? phone::qrCode(link_->url()) : QImage());
        url_->setText(link_ ? link_->url() : QString());
        next_->setEnabled(sender_.has_value());
    }

    void lookForPhone() {
        const std::optional<phone::PhoneId> sender = link_ ? link_->reception().sender() : std::nullopt;
        next_->setEnabled(sender.has_value());
        if (std::exchange(sender_, sender) != sender && sender) {
            goForward();
        }
    }

    void goForward() {
        looking_.stop();
        setup_.choose(phoneSource(link_));
        forward_();
    }

    Setup& setup_;
    Then forward_;
    CodeView* code_ = new CodeView;
    QLabel* url_ = makeLabel({}, TextRole::muted);
    QWidget* networkChoice_ = new QWidget;
    QComboBox* networkBox_ = new QComboBox;
    QPushButton* next_ = nullptr;
    QList<Guide*> guides_;
    bool listed_ = false;
    std::vector<Network> networks_;
    std::shared_ptr<phone::Link> link_;
    std::optional<phone::PhoneId> sender_;
    QTimer looking_;
    Worker search_;
};

}  // namespace

SetupStep* makePhoneStep(Setup& setup, Then back, Then forward, NetworkLister networks) {
    return new PhoneStep(setup, std::move(back), std::move(forward), std::move(networks));
}

bool awaitsPhone(const SourceChoice& source) {
    return source.phone && !source.phone->reception().sender();
}

}  // namespace bellwether
