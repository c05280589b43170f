#pragma once

#include <bit>
#include <cstdint>

#include "referee/sighting.h"

namespace bellwether::tracking {

/// A set of cells. A loop over it sees the set as it was when the loop began.
class Cells {
public:
    constexpr Cells() = default;
    constexpr explicit Cells(Cell cell) { set(cell); }

    [[nodiscard]] constexpr bool has(Cell cell) const { return (bits_ >> cell.index() & 1U) != 0; }
    [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
    [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }
    constexpr void set(Cell cell, bool in = true) {
        const std::uint64_t bit = std::uint64_t{1} << cell.index();
        bits_ = in ? bits_ | bit : bits_ & ~bit;
    }

    constexpr Cells operator|(Cells other) const { return Cells(bits_ | other.bits_); }
    constexpr Cells operator&(Cells other) const { return Cells(bits_ & other.bits_); }
    constexpr Cells operator-(Cells other) const { return Cells(bits_ & ~other.bits_); }
    bool operator==(const Cells&) const = default;

    // The set is its own iterator: what is left of it.
    [[nodiscard]] constexpr Cells begin() const { return *this; }
    [[nodiscard]] static constexpr Cells end() { return {}; }
    constexpr Cell operator*() const { return Cell::at(std::countr_zero(bits_)); }
    constexpr void operator++() { bits_ &= bits_ - 1; }

private:
    constexpr explicit Cells(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = 0;
};

}  // namespace bellwether::tracking
