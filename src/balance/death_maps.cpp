#include <algorithm>
#include <cmath>
#include <set>

#include "balance/charts.hpp"
#include "balance/page.hpp"
#include "content/content.hpp"
#include "content/station/rules.hpp"

namespace gwimun::balance {
namespace {

using content::RoomDef;

constexpr double px_per_metre = 12;
/// Of one bot. More would only hide the plan, and the rooms' shading counts them all.
constexpr int most_dots = 300;

double px(double metres) { return metres * px_per_metre; }
long floor_at(double height) { return std::lround(height / content::storey); }
bool links_floors(const RoomDef& room) {
    return room.kind == RoomDef::Kind::stairs || room.kind == RoomDef::Kind::shaft;
}
bool is_on(const RoomDef& room, long floor) {
    const double height = static_cast<double>(floor) * content::storey;
    return floor_at(room.box.low.y) == floor ||
           (links_floors(room) && room.box.low.y < height && height < room.box.high.y);
}

Html rectangle(const Box& box, const Html& attributes, const Html& inside = {}) {
    return html("<rect {} x='{}' y='{}' width='{}' height='{}'>{}</rect>", attributes, px(box.low.x), px(box.low.z),
                px(box.high.x - box.low.x), px(box.high.z - box.low.z), inside);
}

/// Broken at its last space if it is too wide, and left to the tooltip if it still is.
Html room_name(const std::string& name, const RoomDef& room) {
    const auto fits = [&](std::string_view text) {
        double width = 0;
        for (const char byte : text) {
            width += static_cast<unsigned char>(byte) < 128 ? 5.2 : 3.4;  // A Hangul letter has three bytes.
        }
        return width < px(room.box.high.x - room.box.low.x);
    };
    const auto line = [&](std::string_view text, double down) {
        return html("<text class='mid' x='{}' y='{}'>{}</text>", px(room.middle().x), px(room.box.low.z) + down, text);
    };
    if (fits(name)) {
        return line(name, 15);
    }
    const std::size_t space = name.rfind(' ');
    if (space == std::string::npos || !fits(name.substr(0, space)) || !fits(name.substr(space + 1))) {
        return {};
    }
    return html("{}{}", line(name.substr(0, space), 15), line(name.substr(space + 1), 27));
}

class DeathMap {
public:
    explicit DeathMap(const Page& page) : page_(page), building_(page.content.station->building) {
        for (const Cohort& cohort : page.findings.cohorts) {
            if (!cohort.baseline) {
                add(cohort);
            }
        }
        for (const RoomDef& room : building_.rooms) {
            extent_ = {std::max(extent_.x, room.box.high.x), std::max(extent_.y, room.box.high.z)};
            corner_ = {std::min(corner_.x, room.box.low.x), std::min(corner_.y, room.box.low.z)};
            floors_.insert(floor_at(room.box.low.y));
        }
    }

    Html draw() const {
        Html plans;
        for (const long floor : floors_) {
            const std::string title = floor < 0 ? page_.say("basement", {{"count", std::to_string(-floor)}})
                                                : page_.say("floor", {{"count", std::to_string(floor + 1)}});
            plans += html(
                "<figure><figcaption>{}</figcaption><svg class='plan' role='img' aria-label='{}' "
                "viewBox='{} {} {} {}'>{}{}</svg></figure>\n",
                title, title, px(corner_.x - 0.5), px(corner_.y - 0.5), px(extent_.x - corner_.x + 1),
                px(extent_.y - corner_.y + 1), plan(floor), dots_.contains(floor) ? dots_.at(floor) : Html());
        }
        return html("<h3>{}</h3>{}<p class='legend'>{}</p><div class='charts'>{}{}</div>", page_.say("map"),
                    page_.note("notes.map"), legend_, plans, worst_rooms());
    }

private:
    void add(const Cohort& cohort) {
        const std::string style = bots_++ == 0 ? "lead" : "other" + std::to_string((bots_ - 1) % 4);
        legend_ += html("<span><i class='dot {}'></i>{}</span>", style, page_.label(cohort));
        int drawn = 0;
        for (const Run* run : cohort.runs) {
            if (!run->death) {
                continue;
            }
            const Death& death = *run->death;
            ++in_room_[building_.room_at(
                {static_cast<float>(death.x), static_cast<float>(death.height), static_cast<float>(death.y)})];
            if (drawn++ < most_dots) {
                Html& dots = dots_[floor_at(death.height)];
                const std::string cause = page_.name({"monsters.", "balance.causes."}, death.cause);
                // Beneath those that are there, so that the first bot's are on top.
                dots = html("<circle class='death {}' cx='{}' cy='{}' r='4.5'><title>{} · {} · {}</title></circle>{}",
                            style, px(death.x), px(death.y),
                            page_.phrases.fill("report.seed", {{"seed", std::to_string(run->seed)}}),
                            minutes(run->seconds), cause, dots);
            }
        }
    }

    double deaths_in(Index room) const { return in_room_.contains(room) ? in_room_.at(room) : 0; }
    double most_deaths() const {
        return std::ranges::max_element(in_room_, {}, [](const auto& room) { return room.second; })->second;
    }
    std::string name_of(Index room) const { return page_.name({"station.rooms."}, building_.rooms[room].id); }

    Html plan(long floor) const {
        Html rooms;
        Html names;
        for (Index index = 0; index < building_.rooms.size(); ++index) {
            if (const RoomDef& room = building_.rooms[index]; is_on(room, floor)) {
                const double heat = in_room_.empty() ? 0 : std::sqrt(deaths_in(index) / most_deaths());
                rooms += rectangle(room.box, html("class='room' fill-opacity='{}%'", heat * 45),
                                   html("<title>{}: {}</title>", name_of(index), number(deaths_in(index))));
                names += room_name(name_of(index), room);
            }
        }
        for (const content::Furnishing& thing : building_.furniture) {
            if (floor_at(thing.at.y) == floor && building_.props[thing.prop].blocks != content::Blocks::nothing) {
                rooms += rectangle(thing.box, html("class='prop'"));
            }
        }
        for (const content::OpeningDef& opening : building_.openings) {
            if (floor_at(opening.at.y) == floor && opening.walkable()) {
                rooms += rectangle(opening.hole(0.15F), html("class='doorway'"));
            }
        }
        return html("{}{}", rooms, names);
    }

    Html worst_rooms() const {
        constexpr std::size_t most_listed = 10;
        std::multimap<double, Index, std::greater<>> ranked;
        for (const auto& [room, deaths] : in_room_) {
            if (room != no_index) {
                ranked.emplace(deaths, room);
            }
        }
        Html rows;
        for (std::size_t listed = 0; const auto& [deaths, room] : ranked) {
            if (listed++ < most_listed) {
                rows += html("<tr><th>{}</th><td class='wide'>{}</td></tr>", name_of(room),
                             bar(deaths / most_deaths(), "missed", number(deaths)));
            }
        }
        return table(page_.headings({"room", "deaths"}), rows);
    }

    const Page& page_;
    const content::Building& building_;
    std::map<long, Html> dots_;
    std::map<Index, double> in_room_;
    std::set<long> floors_;
    Html legend_;
    int bots_ = 0;
    Vec2 corner_{1e6F, 1e6F};
    Vec2 extent_{-1e6F, -1e6F};
};

}  // namespace

Html death_maps(const Page& page) { return DeathMap(page).draw(); }

}  // namespace gwimun::balance
