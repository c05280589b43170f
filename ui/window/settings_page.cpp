#include "ui/window/settings_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

#include "ui/base/text.h"
#include "ui/base/worker.h"
#include "ui/devices/sound/system_voice.h"
#include "ui/window/look/widgets.h"

namespace bellwether {
namespace {

QWidget* makeSection(const QString& heading, QLayout* content) {
    return makeCard(makeColumn({makeLabel(heading, TextRole::heading), content, Stretch()}, 10));
}

void addChoice(QFormLayout* form, const QString& name, const QStringList& values, int current,
               const std::function<void(int)>& onChoice) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(values);
    box->setCurrentIndex(current);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, onChoice);
    auto* label = new QLabel(name);
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);  // Or it sits above the box's text.
    form->addRow(label, box);
}

QLayout* makeLooks(Preferences& preferences, const std::function<void()>& onChange) {
    const QStringList codes{"", "en", "de"};
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(16);
    addChoice(form, Text::tr("Language"), {Text::tr("As the system"), "English", "Deutsch"},
              static_cast<int>(std::max<qsizetype>(0, codes.indexOf(qt(preferences.language)))),
              [&preferences, onChange, codes](int index) {
                  preferences.language = codes.value(index).toStdString();
                  onChange();
              });
    addChoice(form, Text::tr("Colours"),
              {Text::tr("As the system"), Text::tr("Light", "colours"), Text::tr("Dark")},
              static_cast<int>(preferences.theme), [&preferences, onChange](int index) {
                  preferences.theme = static_cast<ThemeChoice>(index);
                  onChange();
              });
    return form;
}

/// It stays off unless the system has voices.
class VoiceBox final : public QComboBox {
public:
    VoiceBox(QString& voice, const std::function<void()>& onChange) {
        setAccessibleName(Text::tr("Voice"));
        addItem(Text::tr("Bellwether's own"), QString());
        setEnabled(false);
        search_.run([language = currentLanguage()] { return systemVoices(language); },
                    [this, &voice, onChange](const QStringList& names) {
                        for (const QString& name : names) {
                            addItem(name, name);
                        }
                        setEnabled(!names.empty());
                        setCurrentIndex(std::max(0, findData(voice)));
                        const auto choose = [this, &voice, onChange] {
                            if (std::exchange(voice, currentData().toString()) != voice) {
                                onChange();
                            }
                        };
                        connect(this, &QComboBox::currentIndexChanged, this, choose);
                        choose();  // The saved one may be gone, or speak another language.
                    });
    }

private:
    Worker search_{Worker::Ending::unawaited};
};

QWidget* makeSoundLevels(SoundSettings& settings, const std::function<void()>& onChange) {
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(16);
    const auto addSlider = [&](const QString& name, int& value, int least, int most) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(name);
        slider->setRange(least, most);
        slider->setSingleStep(5);
        slider->setValue(value);
        slider->setTracking(false);
        QObject::connect(slider, &QSlider::valueChanged, slider, [&value, onChange](int now) {
            value = now;
            onChange();
        });
        form->addRow(name, slider);
    };
    addSlider(Text::tr("Volume"), settings.volume, 0, 100);
    addSlider(Text::tr("Speed"), settings.speed, SoundSettings::slowest, SoundSettings::fastest);
    auto* label = new QLabel(Text::tr("Voice"));
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    form->addRow(label, new VoiceBox(settings.voice, onChange));
    return makePane(form, {5, 0, 0, 0});
}

QLayout* makeSound(Preferences& preferences, const std::function<void()>& onChange,
                   std::function<void()> trySound) {
    auto* rows = new QVBoxLayout;
    const auto addSwitch = [&](const QString& text, bool& value) {
        auto* box = new QCheckBox(text);
        box->setChecked(value);
        QObject::connect(box, &QCheckBox::toggled, box, [&value, onChange](bool on) {
            value = on;
            onChange();
        });
        rows->addWidget(box);
        return box;
    };
    QCheckBox* sound = addSwitch(Text::tr("Play tones and speak the rulings"), preferences.sound);
    QCheckBox* moves = addSwitch(Text::tr("Speak every move too"), preferences.speakMoves);
    QCheckBox* tones = addSwitch(Text::tr("Tones only, no words"), preferences.soundSettings.tonesOnly);
    QWidget* levels = makeSoundLevels(preferences.soundSettings, onChange);
    rows->addWidget(levels);
    QPushButton* sample = makeButton(Text::tr("Try the sound"), Icon::sound, std::move(trySound));
    rows->addWidget(sample, 0, Qt::AlignLeft);
    for (QWidget* dependent : std::initializer_list<QWidget*>{moves, tones, levels, sample}) {
        dependent->setEnabled(preferences.sound);
        QObject::connect(sound, &QCheckBox::toggled, dependent, &QWidget::setEnabled);
    }
    return rows;
}

QLayout* makeKeys() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(7);
    grid->setColumnStretch(1, 1);
    for (const auto& [keys, deed] : std::initializer_list<std::pair<QString, QString>>{
             {Text::tr("Y / N", "the keys for yes and no"), Text::tr("Answer a question")},
             {"P", Text::tr("Pause, or go on")},
             {"X", Text::tr("Cancel the last ruling")},
             {Text::tr("Ctrl+Z"), Text::tr("Take back a move")},
             {"M", Text::tr("Enter a move")},
             {"S", Text::tr("Set the position")},
             {"T", Text::tr("Correct the start position")},
             {"E", Text::tr("End the game")},
             {"R", Text::tr("Report a wrong ruling")},
             {"D", Text::tr("Turn the diagram")},
             {"K", Text::tr("Choose a camera")},
             {"W", Text::tr("Swap sides")},
             {"F11", Text::tr("Full screen")},
             {Text::tr("Ctrl+N"), Text::tr("New game")},
             {Text::tr("Ctrl+1, 2, …"), Text::tr("Go to a page")}}) {
        const int row = grid->rowCount();
        QLabel* key = makeLabel(keys);
        key->setProperty("role", "key");
        key->setWordWrap(false);
        grid->addWidget(key, row, 0, Qt::AlignLeft);
        grid->addWidget(makeLabel(deed), row, 1);
    }
    return grid;
}

}  // namespace

QWidget* makeSettingsPage(Preferences& preferences, const std::function<void()>& onChange,
                          std::function<void()> trySound) {
    auto* page = new QWidget;

    auto* grid = new QGridLayout;
    grid->addWidget(makeSection(Text::tr("Language and colours"), makeLooks(preferences, onChange)), 0, 0);
    grid->addWidget(makeSection(Text::tr("Sound"), makeSound(preferences, onChange, std::move(trySound))), 1,
                    0);
    grid->addWidget(makeSection(Text::tr("Keys at the table"), makeKeys()), 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setPageContent(page, {makeLabel(Text::tr("Settings"), TextRole::title), grid, Stretch()});
    return page;
}

}  // namespace bellwether
