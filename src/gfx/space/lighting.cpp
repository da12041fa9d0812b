#include "gfx/space/lighting.hpp"

namespace gwimun::gfx {
namespace {

constexpr float threshold = 0.7F;  // How far from a portal the light of the next room begins to tell on a body.
constexpr float faintest = 0.0005F;

float strength(Vec3 power) { return power.x + power.y + power.z; }

float falloff(float distance_squared, float fade) {
    return square(std::max(0.0F, 1 - distance_squared * fade)) / (1 + 0.3F * distance_squared);
}

/// Keeps the strongest of the lamps that it is offered, in order.
class Shortlist {
public:
    Shortlist(const Box& box, std::span<Lamp> lamps) : box_(box), lamps_(lamps) { std::ranges::fill(lamps, Lamp{}); }

    void offer(Lamp lamp, float share) {
        lamp.power = lamp.power * share;
        float score = strength(lamp.power) * falloff(length_squared(box_.nearest(lamp.at) - lamp.at), lamp.fade);
        for (std::size_t place = 0; place < lamps_.size() && score > faintest; ++place) {
            if (score > scores_.at(place)) {
                std::swap(score, scores_[place]);
                std::swap(lamp, lamps_[place]);
            }
        }
    }

private:
    Box box_;
    std::span<Lamp> lamps_;
    std::array<float, 16> scores_{};
};

}  // namespace

Lamp Lamp::of(const Light& light) {
    return {light.at, 1 / std::max(square(light.reach), 1e-4F), linear(light.colour), 1 - length(light.aim), light.aim};
}

Vec3 Lamp::on(Vec3 point) const {
    return power * (falloff(length_squared(point - at), fade) * saturate(behind + dot(aim, unit(point - at))));
}

Lighting::Lighting(const DrawList& list, const Visibility& visibility) : list_(list), rooms_(list.rooms.size() + 1) {
    rooms_.back().ambient = linear(list.sky.light);
    for (std::size_t room = 0; room < list.rooms.size(); ++room) {
        const float sky = list.rooms[room].open_to_sky ? 0.5F : 0;
        rooms_[room].ambient = linear(list.rooms[room].ambient) + rooms_.back().ambient * sky;
    }
    for (const Light& light : list.lights) {
        Lit& room = rooms_[room_at(list, light.at)];
        room.lamps.push_back(Lamp::of(light));
        ++room.own;
    }
    for (const Portal& portal : list.portals) {
        for (std::size_t side = 0; side < 2; ++side) {
            if (portal.open > 0 && portal.rooms[side] < list.rooms.size() && visibility.sees(portal.rooms[side])) {
                spill(portal, side);
            }
        }
    }
}

void Lighting::spill(const Portal& portal, std::size_t into) {
    const Lit& from = rooms_[std::min(portal.rooms[1 - into], list_.rooms.size())];
    Lit& to = rooms_[portal.rooms[into]];
    const Vec3 inward = portal.normal * (into == 1 ? 1.0F : -1.0F);
    const Vec3 size = portal.hole.high - portal.hole.low;
    const Vec3 middle = portal.hole.centre();

    const Vec3 brighter = from.ambient - to.ambient;
    Vec3 power{std::max(brighter.x, 0.0F), std::max(brighter.y, 0.0F), std::max(brighter.z, 0.0F)};
    Vec3 heading = raised(inward, -0.5F) * strength(power);
    for (const Lamp& lamp : std::span(from.lamps).first(from.own)) {
        const Vec3 arriving = lamp.on(middle);
        power += arriving;
        heading += unit(middle - lamp.at) * strength(arriving);
    }
    if (strength(power) * portal.open > faintest) {
        const float width = std::max(size.x, size.z);
        // It stands back from a wide hole, so that its cone has spread by the time it is through.
        const float back = 0.2F + 0.15F * width;
        const Vec3 aim = unit(unit(heading) + inward * 0.8F) * 1.35F;
        to.lamps.push_back({raised(middle, size.y * 0.15F) - inward * back, 1 / square(5 + width),
                            power * (portal.open * (1.3F + 0.2F * width)), 1 - length(aim), aim});
    }
}

Vec3 Lighting::choose(std::size_t room, const Box& box, std::span<Lamp> lamps) const {
    Shortlist shortlist(box, lamps);
    for (const Lamp& lamp : rooms_[room].lamps) {
        shortlist.offer(lamp, 1);
    }
    return rooms_[room].ambient;
}

Vec3 Lighting::choose(const Box& box, std::span<Lamp> lamps) const {
    const Vec3 middle = box.centre();
    const std::size_t home = room_at(list_, middle);
    std::size_t next = home;
    float share = 0;
    for (const Portal& portal : list_.portals) {
        if (portal.rooms[0] != home && portal.rooms[1] != home) {
            continue;
        }
        // What fills a portal, as a shut door does, has a face in each room.
        const float gap = distance_to(portal.hole, middle);
        if (const float near = gap == 0 ? 1 : (1 - gap / threshold) * portal.open; near > share) {
            share = near;
            next = std::min(portal.rooms[portal.rooms[0] == home ? 1 : 0], list_.rooms.size());
        }
    }
    // Of two rooms, only the one on the eye's side can light what the eye sees of a thing between them.
    const Vec3 eye = list_.eye.position();
    if (next == list_.rooms.size() ||
        distance_to(list_.rooms[next].box, eye) >= distance_to(list_.rooms[home].box, eye)) {
        share = 0;
    }
    Shortlist shortlist(box, lamps);
    for (const auto& [room, weight] : {std::pair(home, 1 - share), std::pair(next, share)}) {
        for (const Lamp& lamp : rooms_[room].lamps) {
            shortlist.offer(lamp, weight);
        }
    }
    return mix(rooms_[home].ambient, rooms_[next].ambient, share);
}

Vec3 Lighting::at(Vec3 point) const {
    const Lit& room = rooms_[room_at(list_, point)];
    Vec3 sum = room.ambient;
    for (const Lamp& lamp : room.lamps) {
        sum += lamp.on(point) * 0.65F;
    }
    return sum;
}

}  // namespace gwimun::gfx
