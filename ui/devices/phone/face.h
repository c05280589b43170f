#pragma once

#include <QJsonObject>
#include <future>
#include <memory>
#include <stop_token>

#include "ui/base/table_snapshot.h"
#include "ui/devices/phone/audience.h"

namespace bellwether {

class Solver;
class Table;

namespace phone {

class Link;

/// The referee's face on the devices of a link: it shows them the game, and obeys their buttons. They say
/// "wait for the computer" while there is none. Use it from the table's thread.
class Face {
public:
    /// The table must outlive it.
    Face(std::shared_ptr<Link> link, Table& table);
    ~Face();

    /// Call it often, also while there are no pictures.
    void attend();

    [[nodiscard]] const std::shared_ptr<Link>& link() const { return link_; }

private:
    /// Those of the buttons that are shown now.
    [[nodiscard]] std::vector<std::pair<std::string, QString>> wishesOpen(const TableSnapshot& now) const;
    [[nodiscard]] std::string momentOf(const TableSnapshot& now) const;
    void obey(const Wish& wish);
    void thinkOfHint(const TableSnapshot& now, const std::string& origin);
    [[nodiscard]] QJsonObject display(const TableSnapshot& now) const;

    std::shared_ptr<Link> link_;
    Table& table_;
    std::string name_ = makeSecret().left(8).toStdString();  ///< No moment of another table is one of this.
    std::stop_source stop_;
    std::shared_ptr<Solver> solver_;  ///< Of the thread that thinks.
    std::string hintFor_;
    std::future<std::optional<GiveHint>> hint_;
};

}  // namespace phone

}  // namespace bellwether
