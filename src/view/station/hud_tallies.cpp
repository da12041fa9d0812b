#include "view/station/hud_tallies.hpp"

namespace gwimun::view::indoors {

void KillLog::add(const station::ActorDied& death, bool named, Time now) {
    Row row{death.who.breed, death.weapon, death.head, named, 1, now};
    const auto same = std::ranges::find_if(rows_, [&](const Row& other) {
        return other.breed == row.breed && other.weapon == row.weapon && other.head == row.head;
    });
    if (same != rows_.end()) {
        row.count += same->count;
        rows_.erase(same);
    } else if (rows_.size() == most_rows) {
        const auto ordinary = std::ranges::find(rows_.rbegin(), rows_.rend(), false, &Row::named);
        rows_.erase(std::prev(ordinary == rows_.rend() ? rows_.end() : ordinary.base()));
    }
    rows_.insert(rows_.begin(), row);
}

void KillLog::expire(Time now) {
    std::erase_if(rows_, [now](const Row& row) { return now - row.at >= lasts; });
}

void DamageNumbers::add(const station::ActorHurt& hit, Time now) {
    if (hit.source != Id::player) {
        return;
    }
    const auto same = std::ranges::find_if(
        pool_, [&](const Number& other) { return other.target == hit.who.id && now - other.hit_at < merges_for; });
    const bool merges = same != pool_.end();
    Number& number = merges ? *same : *std::ranges::min_element(pool_, {}, &Number::hit_at);
    const int before = merges ? number.amount : 0;
    number = {hit.who.id, before + hit.amount, hit.at, hit.zone == content::HitZone::head, hit.armoured, now};
}

Time HitMark::lasts() const {
    constexpr std::array seconds{0.2, 0.2, 0.26, 0.45, 0.9};
    return from_seconds(seconds.at(static_cast<std::size_t>(kind)));
}

void HitMark::strike(Kind latest, Time now) {
    // Hits on different ticks each show as they were; only a kill outstays what follows it.
    const bool outstays = kind > latest && (now == at || (kind >= Kind::kill && now - at < lasts()));
    if (!outstays) {
        *this = {latest, now};
    }
}

HitMark::Kind HitMark::of(const station::ActorHurt& hit) {
    if (hit.zone == content::HitZone::head) {
        return Kind::head;
    }
    return hit.armoured ? Kind::armour : Kind::body;
}

}  // namespace gwimun::view::indoors
