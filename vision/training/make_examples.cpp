// Writes the examples that train.py learns from.
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "vision/training/examples.h"

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): a developer's tool
    using namespace bellwether::simulation;
    const std::vector<std::string> words(arguments + 1, arguments + count);
    const std::map<std::string, void (*)(Dice&, std::ostream&)> writers{{"reader", writeTopViews},
                                                                        {"comparer", writeCloseUps},
                                                                        {"bridge", writeBridgeViews},
                                                                        {"piece", writeBridgeCloseUps}};
    if (words.size() != 4 || !writers.contains(words[0])) {
        std::cerr << "usage: make_examples reader|comparer|bridge|piece FILE FIRST_SEED TABLES\n";
        return 2;
    }
    cv::setNumThreads(0);
    std::ofstream file(words[1], std::ios::binary);
    const int first = std::stoi(words[2]);
    for (int seed = first; seed < first + std::stoi(words[3]) && file; ++seed) {
        Dice dice(seed);
        writers.at(words[0])(dice, file);
    }
    if (!file.flush()) {
        std::cerr << "Cannot write " << words[1] << ": check the folder and the free space.\n";
        return 1;
    }
    return 0;
}
