#include "view/station/teacher.hpp"

#include <cmath>
#include <utility>

#include "station/world.hpp"

namespace gwimun::view::indoors {
namespace {

constexpr float metres_to_learn = 2.5F;
constexpr float degrees_to_learn = 45;

constexpr std::size_t slot(Lesson lesson) { return static_cast<std::size_t>(lesson); }

}  // namespace

Teacher::Teacher(const station::World& world, Taught& taught)
    : world_(world),
      taught_(taught),
      over_(taught),
      now_(world.real_now()),
      changed_at_(now_ - breath / 2),
      walked_before_(world.player.body.walked),
      yaw_(world.player.look.yaw) {}

void Teacher::pass(Lesson lesson) {
    over_.set(slot(lesson));
    taught_.set(slot(lesson));
    if (lesson_ == lesson) {
        show(std::nullopt);
    }
}

void Teacher::watch_player() {
    const station::Player& player = world_.player;
    turned_ += std::abs(wrapped(player.look.yaw - std::exchange(yaw_, player.look.yaw)));
    if (turned_ >= degrees_to_learn) {
        pass(Lesson::look);
    }
    if (player.body.walked - walked_before_ >= metres_to_learn) {
        pass(Lesson::move);
    }
    for (std::size_t index = 0; index < over_.size(); ++index) {
        if (const auto lesson = static_cast<Lesson>(index); !over_[index] && is_shown_known(world_, lesson)) {
            pass(lesson);
        }
    }
}

std::optional<Lesson> Teacher::most_pressing() const {
    for (std::size_t index = 0; index < over_.size(); ++index) {
        if (const auto lesson = static_cast<Lesson>(index); !over_[index] && is_useful(world_, lesson)) {
            return lesson;
        }
    }
    return std::nullopt;
}

void Teacher::show(std::optional<Lesson> next) {
    // One that has too little time left to be read again would only flash.
    if (lesson_ && shown_for_.at(slot(*lesson_)) > patience - time_to_read) {
        over_.set(slot(*lesson_));
    }
    if (next) {
        taught_.set(slot(*next));
    }
    lesson_ = next;
    changed_at_ = now_;
}

void Teacher::follow() {
    const Time passed = world_.real_now() - std::exchange(now_, world_.real_now());
    watch_player();
    if (lesson_) {
        Time& shown = shown_for_.at(slot(*lesson_));
        shown += passed;
        if (shown >= patience || (now_ - changed_at_ >= time_to_read && !is_useful(world_, *lesson_))) {
            show(std::nullopt);
        }
    }
    const std::optional<Lesson> next = most_pressing();
    if (!next) {
        return;
    }
    // Aiming follows firing at once, while the monster is still there.
    const bool cuts_in = is_urgent(*next) || (*next == Lesson::aim && !lesson_);
    if (cuts_in ? !lesson_ || *next < *lesson_ : !lesson_ && now_ - changed_at_ >= breath) {
        show(next);
    }
}

}  // namespace gwimun::view::indoors
