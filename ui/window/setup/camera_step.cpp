// Where the pictures come from: a camera, a phone, a stream, a recording or the demo.
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <algorithm>

#include "ui/base/text.h"
#include "ui/devices/cameras/app_stream.h"
#include "ui/devices/cameras/camera.h"
#include "ui/devices/cameras/camera_claim.h"
#include "ui/devices/cameras/camera_diagnosis.h"
#include "ui/devices/cameras/camera_trust.h"
#include "ui/window/live/preview.h"
#include "ui/window/setup/step.h"
#include "ui/words/explain.h"
#include "vision/sources/network_stream.h"

namespace bellwether {
namespace {

using Kind = SourceChoice::Kind;

struct CameraList {
    std::vector<std::pair<std::string, QString>> cameras;  ///< What opens each, and its title.
    QString fault;

    bool operator==(const CameraList&) const = default;
};

/// A preview of one that is `taken` would take it from its table.
CameraList lookForCameras(const std::vector<std::string>& taken) {
    CameraList list;
    try {
        const std::vector<CameraInfo> cameras = listCameras();
        std::map<std::string, int> seen;
        for (const CameraInfo& camera : cameras) {
            // A name outlasts a change of socket, but two cameras may have the same one.
            const bool alone = std::ranges::count(cameras, camera.name, &CameraInfo::name) == 1;
            list.cameras.emplace_back(
                alone && camera.name.find_first_of("/.") == std::string::npos ? camera.name : camera.device,
                alone ? qt(camera.name)
                      : QStringLiteral("%1 (%2)").arg(qt(camera.name), QString::number(++seen[camera.name])));
            if (std::ranges::any_of(taken, [&](const std::string& name) {
                    return name == list.cameras.back().first || CameraClaim::exists(name, camera.device);
                })) {
                list.cameras.pop_back();
            }
        }
        if (!cameras.empty() && list.cameras.empty()) {
            list.fault =
                Text::tr("The other tables use every camera. Plug in another, or choose something below.");
        }
        if (cameras.empty() && anyCameraForbidden()) {
            throw SourceError(SourceFault::cameraForbidden, {});
        }
    } catch (const std::exception& error) {
        list.fault = explain(error);
    }
    return list;
}

/// What was typed, with a protocol unless it is a host and a port alone.
std::string addressFrom(const QString& typed) {
    const std::string name = typed.trimmed().toStdString();
    return isAddress(name) || isBareAddress(name) ? name : "http://" + name;
}

/// In lines of eight pairs, as browsers and cameras show it.
QString inPairs(const std::string& fingerprint) {
    QString text;
    for (std::size_t at = 0; at < fingerprint.size(); at += 2) {
        text += (at % 16 == 0 ? '\n' : ':') + qt(fingerprint.substr(at, 2)).toUpper();
    }
    return text;
}

QLabel* centred(QLabel* label) {
    label->setAlignment(Qt::AlignCenter);
    return label;
}

class CameraStep final : public SetupStep {
public:
    CameraStep(Setup& setup, Then back, Then forward, Then toPhone)
        : SetupStep(Text::tr("Which camera sees the table?"),
                    Text::tr("The pictures stay on this computer.")),
          setup_(setup),
          forward_(std::move(forward)),
          search_([this, taken = setup.taken](WindowLink& window) {
              do {
                  window.post([this, list = lookForCameras(taken)] { present(list); });
              } while (window.sleep(std::chrono::seconds(1)));
          }) {
        body_->addLayout(tiles_, 1);
        showTiles(makeNote(Text::tr("Looking for cameras…"), {}));
        QWidget* recording = makeOption(Text::tr("A recording"), Text::tr("Have a filmed game refereed."),
                                        makeRecordingButtons());
        QPushButton* watch =
            makeButton(Text::tr("Watch the demo"), Icon::play, [this] { choose(demoSource(setup_.game())); });
        QWidget* demo = makeOption(Text::tr("The demo"),
                                   Text::tr("See a game with fouls on a simulated table."), makeRow({watch}));
        body_->addLayout(makeRow({{makePhoneCard(std::move(toPhone)), 5}, {recording, 4}, {demo, 3}}));
        addBack(Text::tr("Back"), std::move(back));
    }

private:
    static QWidget* makeOption(const QString& heading, const QString& help, QLayout* controls) {
        controls->setSpacing(8);
        const LayoutItem words(makeLabel(help, TextRole::muted), 1, Qt::AlignTop);
        return makeCard(makeColumn({makeLabel(heading, TextRole::heading), words, Space{6}, controls}, 4));
    }

    static QWidget* makeNote(const QString& heading, const QString& help) {
        QWidget* drawing = makeDrawing("webcam", {});
        drawing->setMinimumHeight(90);
        drawing->setMaximumHeight(170);
        QLabel* title = centred(makeLabel(heading, TextRole::heading));
        QLabel* words = centred(makeLabel(help, TextRole::muted));
        return makeCard(makeColumn({Stretch{1}, {drawing, 8}, title, words, Stretch{1}}));
    }

    QWidget* makePhoneCard(Then toPhone) {
        address_->setPlaceholderText(Text::tr("or a camera app: 192.168.0.12:8080"));
        address_->setAccessibleName(Text::tr("The stream's address"));
        if (const std::string name = setup_.source ? setup_.source->name : std::string();
            (isAddress(name) || isBareAddress(name)) && !mayHoldPassword(name)) {
            address_->setText(qt(name));
        }
        keepPassword_->hide();
        connect(address_, &QLineEdit::textChanged, this, [this](const QString& typed) {
            keepPassword_->setVisible(!typed.trimmed().isEmpty() && mayHoldPassword(addressFrom(typed)));
        });
        connect(address_, &QLineEdit::returnPressed, this, [this] { chooseAddress(); });
        QPushButton* phone = makePrimaryButton(Text::tr("Use my phone"), Icon::phone, std::move(toPhone));
        QPushButton* stream = makeButton(Text::tr("Connect"), Icon::none, [this] { chooseAddress(); });
        QLayout* ways = makeColumn({phone, makeRow({{address_, 1}, stream}), keepPassword_});
        return makeOption(Text::tr("A phone"), Text::tr("Scan a code. No app is needed."), ways);
    }

    QLayout* makeRecordingButtons() {
        return makeRow({makeButton(Text::tr("Video…"), Icon::film,
                                   [this] { askForRecording(QFileDialog::ExistingFile); }),
                        makeButton(Text::tr("Photos…"), Icon::folder,
                                   [this] { askForRecording(QFileDialog::Directory); })});
    }

    void askForRecording(QFileDialog::FileMode mode) {
        auto* dialog =
            new QFileDialog(this, mode == QFileDialog::Directory ? Text::tr("Choose a folder of photos")
                                                                 : Text::tr("Choose a video"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(mode);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
            choose(namedSource(Kind::recording, file.toStdString(), QFileInfo(file).fileName()));
        });
        dialog->open();
    }

    void chooseAddress() {
        const QString typed = address_->text().trimmed();
        if (typed.isEmpty()) {
            fault_->setText(Text::tr("Type the address that the app on the phone shows."));
            address_->setFocus();
            return;
        }
        SourceChoice stream = namedSource(Kind::live, addressFrom(typed));
        stream.keepsPassword = keepPassword_->isChecked();
        certificateCheck_ = std::make_unique<Worker>([this, stream](WindowLink& window) {
            const std::string unknown =
                untrustedCertificateAt(stream.name, trustedCertificateOf(stream.name), window.calledOff);
            window.post(
                [this, stream, unknown] { unknown.empty() ? choose(stream) : askToTrust(stream, unknown); });
        });
    }

    void askToTrust(const SourceChoice& stream, const std::string& fingerprint) {
        const QString question =
            Text::tr(
                "Nobody vouches for the certificate of %1. Trust it only if this is the SHA-256 "
                "fingerprint of your camera's own:")
                .arg(stream.title);
        confirm(this, question + '\n' + inPairs(fingerprint), Text::tr("Trust this camera"),
                [this, stream, fingerprint] {
                    attempt([stream, fingerprint] { trustCertificate(stream.name, fingerprint); },
                            [this, stream] { choose(stream); });
                });
    }

    void choose(const SourceChoice& source) {
        setup_.choose(source);
        forward_();
    }

    QWidget* makeTile(const SourceChoice& camera) {
        auto* tile = new QPushButton;
        tile->setProperty("role", "tile");
        tile->setCursor(Qt::PointingHandCursor);
        tile->setAccessibleName(camera.title);
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        tile->setMaximumWidth(560);
        tile->setAutoDefault(true);
        connect(tile, &QPushButton::clicked, this, [this, camera] { choose(camera); });
        auto* preview = new Preview(camera, {});
        preview->setAttribute(Qt::WA_TransparentForMouseEvents);
        preview->setRounded(false);
        QLabel* caption = centred(makeLabel(Text::tr("Use \"%1\"").arg(camera.title), TextRole::heading));
        setContent(tile, makeColumn({{preview, 1}, caption}), {14, 14, 14, 10});
        return tile;
    }

    void present(const CameraList& list) {
        if (std::exchange(shown_, list) == list) {
            return;
        }
        if (list.cameras.empty()) {
            showTiles(list.fault.isEmpty()
                          ? makeNote(Text::tr("No camera was found."),
                                     Text::tr("Plug one in, and it appears here. Or choose something below."))
                          : makeNote(Text::tr("No camera can be used."), list.fault));
            return;
        }
        auto* all = new QWidget;
        QBoxLayout* row = setContent(all, makeRow({Stretch()}, 14));
        for (const auto& [name, title] : list.cameras) {
            row->addWidget(makeTile(namedSource(Kind::live, name, title)), 100);
        }
        row->addStretch();
        showTiles(all);
        if (!address_->isModified()) {
            all->findChild<QPushButton*>()->setFocus();
        }
    }

    void showTiles(QWidget* tiles) {
        delete std::exchange(tilesShown_, tiles);
        tiles_->addWidget(tiles);
    }

    Setup& setup_;
    Then forward_;
    QVBoxLayout* tiles_ = new QVBoxLayout;
    QWidget* tilesShown_ = nullptr;
    QLineEdit* address_ = new QLineEdit;
    QCheckBox* keepPassword_ = new QCheckBox(Text::tr("Save it with its password, as plain text"));
    std::optional<CameraList> shown_;
    std::unique_ptr<Worker> certificateCheck_;
    Worker search_;
};

}  // namespace

SetupStep* makeCameraStep(Setup& setup, Then back, Then forward, Then toPhone) {
    return new CameraStep(setup, std::move(back), std::move(forward), std::move(toPhone));
}

}  // namespace bellwether
