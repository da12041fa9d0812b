#include "app/screens/replays/viewer.hpp"

#include <chrono>

#include "app/runs/replays.hpp"
#include "app/screens/replays/wording.hpp"
#include "core/files.hpp"

namespace gwimun::app {

Viewer::Viewer(Context& context, const std::filesystem::path& file, Time from)
    : context_(context),
      playable_(read_file(file, replay::most_bytes), context.replays->setup.data),
      reel_(make_reel(context, playable_)),
      transport_(context, playable_.replay) {
    if (from > 0) {
        seek(std::min(from, playable_.replay.head.facts.length));
    }
}

Transport::Status Viewer::status() const {
    const std::optional<Time> scouted = reel_->scouted();
    return {scouted ? target_ : reel_->now(), reel_->ended() && !scouted, scouted};
}

void Viewer::seek(Time target) {
    target_ = target;
    reel_->seek(target);
}

/// A high speed is many frames in one, and falls short on a slow machine so that the bar still answers.
void Viewer::play(float seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    const float speed = reel_->ended() ? 1 : transport_.speed();
    for (auto frames = std::lround(std::ceil(speed)); frames > 0; --frames) {
        reel_->play(seconds * std::min(speed, 1.0F));
        if (std::chrono::steady_clock::now() > deadline) {
            break;
        }
    }
}

bool Viewer::update(const Frame& frame) {
    const Transport::Wish wish = transport_.update(frame, status());
    if (wish.seek) {
        seek(*wish.seek);
    }
    const bool still = transport_.paused() || transport_.dragging();
    if (reel_->scouted()) {
        reel_->pursue();
        fresh_ = true;
    } else if (!std::exchange(fresh_, false) && !still) {
        play(frame.seconds);
    }
    view::Sound::Music music = reel_->music();
    music.ducked = still || reel_->ended();
    context_.sound.set_music(music);
    return !wish.leave;
}

std::string Viewer::caption() const {
    const replay::Head& head = playable_.replay.head;
    if (const std::optional<Time> at = reel_->diverged_at(); at && reel_->now() >= *at) {
        return context_.phrases().fill("replays.diverged", {{"time", ui::clock_text(to_seconds(*at))}});
    }
    if (!status().ended) {
        return "";
    }
    const std::string cut = ending_line(context_, head);
    return cut.empty() ? context_.phrases().fill("replays.the_end", {{"outcome", outcome_name(context_, head)}}) : cut;
}

void Viewer::draw() {
    gfx::Graphics& graphics = context_.graphics;
    reel_->draw();
    if (reel_->scouted()) {
        ui::dim(graphics, 0.35F);
    }
    transport_.draw(status());
    if (const std::string text = caption(); !text.empty()) {
        const gfx::TextStyle style{
            .size = 30, .colour = ui::gold, .align = gfx::Align::centre, .heavy = true, .most_width = 1300};
        const Rect area = Rect::around({960, 690}, {graphics.text.measure(text, style) + 100, 76});
        graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], area);
        graphics.text.draw(text, area.centre(), style);
    }
}

}  // namespace gwimun::app
