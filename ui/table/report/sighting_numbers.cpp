#include "ui/table/report/sighting_numbers.h"

#include <limits>

#include "ui/table/report/report.h"

namespace bellwether {
namespace {

template <typename Value, typename Plain>
concept Is = std::is_same_v<std::remove_const_t<Value>, Plain>;

// The members of each type are listed once, for `NumberWriter` and `NumberReader` alike. Their order is part
// of the file format. A structured binding stops compiling when its type gains a member, which calls for a
// new version.

void membersOf(auto& archive, Is<Likelihood> auto& likelihood) {
    auto& [empty, light, dark] = likelihood;
    archive.chance(empty).chance(light).chance(dark);
}

void membersOf(auto& archive, Is<Unrest> auto& unrest) {
    auto& [began, ended] = unrest;
    archive(began)(ended);
}

void membersOf(auto& archive, Is<SquareSighting> auto& square) {
    auto& [view, content, piled, astride, lastUnrest, lastChange, byHand] = square;
    archive.upTo(view, View::resting)(content).chance(piled)(astride)(lastUnrest)(lastChange);
}

void membersOf(auto& archive, Is<BesideDisc> auto& disc) {
    auto& [content, since] = disc;
    archive(content)(since);
}

void membersOf(auto& archive, Is<CheckerboardSighting> auto& board) {
    archive(board.photo)(board.boardInView)(board.boardMoves)(board.firstCellDark);
    archive.each(board.squares).list(board.beside);
}

void membersOf(auto& archive, Is<PieceSighting> auto& piece) {
    auto& [as, asNothing] = piece;
    archive.each(as)(asNothing);
}

void membersOf(auto& archive, Is<PileSighting> auto& pile) {
    auto& [id, pieces, perUnseenPiece, astride, screened] = pile;
    archive(id).list(pieces, 1)(perUnseenPiece)(astride)(screened);
}

void membersOf(auto& archive, Is<FieldSighting> auto& field) {
    auto& [view, partlyCovered, piles, byHand] = field;
    archive.upTo(view, View::resting)(partlyCovered).list(piles);
}

void membersOf(auto& archive, Is<BridgeSighting> auto& mat) {
    archive(mat.photo)(mat.boardInView)(mat.boardMoves)(mat.calm)(mat.endsKnown);
    archive.upTo(mat.set, SetKnowledge::complete)(mat.statusUnclear).each(mat.unknownOnBanks);
    archive.list(mat.fields).list(mat.beside).list(mat.inRiver);
}

/// What version 2 added. It comes last, and a row of version 1 ends before it.
void tailOf(auto& archive, auto& board) {
    archive(board.repeated)(board.damaged);
    if constexpr (requires { board.squares; }) {
        for (auto& square : board.squares) {
            archive(square.byHand);
        }
    } else {
        for (auto& field : board.fields) {
            archive(field.byHand);
        }
    }
}

constexpr int halfId = 32;

struct NumberWriter {
    SightingNumbers& numbers;
    Seconds now;

    NumberWriter& add(std::optional<double> value, bool narrow = false) {
        numbers.push_back({value, narrow});
        return *this;
    }
    NumberWriter& operator()(bool flag) { return add(flag ? 1 : 0); }
    NumberWriter& operator()(int count) { return add(count); }
    NumberWriter& operator()(float value) { return add(value, true); }
    NumberWriter& operator()(Seconds time) {
        return add(time == now ? std::nullopt : std::optional(time.count()));
    }
    NumberWriter& operator()(std::uint64_t id) {
        return add(id >> halfId).add(static_cast<std::uint32_t>(id));
    }
    NumberWriter& operator()(const auto& whole) {
        membersOf(*this, whole);
        return *this;
    }
    NumberWriter& chance(float value) { return (*this)(value); }
    template <typename Enum>
    NumberWriter& upTo(Enum value, Enum /*last*/) {
        return add(static_cast<int>(value));
    }
    NumberWriter& each(const auto& items) {
        for (const auto& item : items) {
            (*this)(item);
        }
        return *this;
    }
    NumberWriter& list(const auto& items, int /*fewest*/ = 0) { return add(items.size()).each(items); }
};

struct NumberReader {
    const SightingNumbers& numbers;
    Seconds now;
    std::size_t next = 0;

    double take(double least, double most) {
        requireOfReport(next < numbers.size());
        const double value = numbers[next++].value.value_or(now.count());
        requireOfReport(value >= least && value <= most);
        return value;
    }
    template <typename Value>
    NumberReader& set(Value& value, double least, double most) {
        value = static_cast<Value>(take(least, most));
        return *this;
    }
    NumberReader& operator()(bool& flag) { return set(flag, 0, 1); }
    NumberReader& operator()(int& count) { return set(count, 0, 1e9); }
    NumberReader& operator()(float& value) { return set(value, -1e9, 1e9); }
    NumberReader& operator()(Seconds& time) { return set(time, -1e12, 1e12); }
    NumberReader& operator()(std::uint64_t& id) {
        std::array<std::uint64_t, 2> halves{};
        for (std::uint64_t& half : halves) {
            set(half, 0, std::numeric_limits<std::uint32_t>::max());
        }
        id = halves[0] << halfId | halves[1];
        return *this;
    }
    NumberReader& operator()(auto& whole) {
        membersOf(*this, whole);
        return *this;
    }
    NumberReader& chance(float& value) {
        constexpr double rounding = 1e-3;
        return set(value, -rounding, 1 + rounding);
    }
    template <typename Enum>
    NumberReader& upTo(Enum& value, Enum last) {
        value = static_cast<Enum>(static_cast<int>(take(0, static_cast<int>(last))));
        return *this;
    }
    NumberReader& each(auto& items) {
        for (auto& item : items) {
            (*this)(item);
        }
        return *this;
    }
    NumberReader& list(auto& items, int fewest = 0) {
        constexpr int most = 255;
        items.resize(static_cast<std::size_t>(take(fewest, most)));
        return each(items);
    }
};

template <std::size_t... Index>
Sighting blankSighting(std::size_t index, std::index_sequence<Index...> /*all*/) {
    Sighting blank;
    ((index == Index ? static_cast<void>(blank.emplace<Index>()) : void()), ...);
    return blank;
}

}  // namespace

void writeNumbers(const Sighting& sighting, SightingNumbers& numbers) {
    numbers.clear();
    NumberWriter writer{numbers, commonPart(sighting).time};
    std::visit([&](const auto& board) { tailOf(writer.add(sighting.index())(board), board); }, sighting);
}

Sighting sightingOf(const SightingNumbers& numbers, Seconds time) {
    constexpr std::size_t kinds = std::variant_size_v<Sighting>;
    NumberReader reader{numbers, time};
    Sighting sighting =
        blankSighting(static_cast<std::size_t>(reader.take(0, kinds - 1)), std::make_index_sequence<kinds>());
    std::visit(
        [&](auto& board) {
            reader(board);
            if (reader.next < numbers.size()) {
                tailOf(reader, board);
            }
            board.time = time;
        },
        sighting);
    requireOfReport(reader.next == numbers.size());
    return sighting;
}

}  // namespace bellwether
