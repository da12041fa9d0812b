#include "app/designer/live_data.hpp"

#include <iostream>
#include <sstream>
#include <utility>

#include "core/error.hpp"

namespace gwimun::app {
namespace fs = std::filesystem;

namespace {

using content::Node;

constexpr float between_looks = 0.1F;
constexpr float rest_seconds = 0.2F;
constexpr float half_saved_seconds = 1.5F;

/// Calls `visit` with each text and sound, and its dotted key.
void each_named(const Node& data, const std::function<void(const Node&, const std::string&)>& visit) {
    const std::function<void(const Node&, const std::string&)> walk = [&](const Node& node, const std::string& path) {
        if (node.kind != Node::Kind::table || path.starts_with("sounds.")) {
            visit(node, path);
            return;
        }
        for (const Node& child : node.children) {
            walk(child, path + "." + child.key);
        }
    };
    for (const char* section : {"sounds", "text"}) {
        if (const Node* table = data.find(section)) {
            walk(*table, section);
        }
    }
}

}  // namespace

FileWatch::FileWatch(fs::path folder, std::vector<fs::path> mods)
    : folder_(std::move(folder)), mods_(std::move(mods)), reported_(look()), seen_(reported_) {}

std::vector<FileWatch::Stamp> FileWatch::look() const {
    std::vector<fs::path> files = content::data_files(folder_);
    files.insert(files.end(), mods_.begin(), mods_.end());
    std::vector<Stamp> stamps;
    for (fs::path& file : files) {
        std::error_code error;
        const fs::file_time_type written = fs::last_write_time(file, error);
        const std::uintmax_t bytes = fs::file_size(file, error);
        stamps.push_back({std::move(file), written, error ? 0 : bytes});
    }
    return stamps;
}

/// A file that had something in it is empty or gone.
bool FileWatch::seems_half_saved() const {
    return std::ranges::any_of(reported_, [this](const Stamp& before) {
        const auto now = std::ranges::find(seen_, before.file, &Stamp::file);
        return before.bytes > 0 && (now == seen_.end() || now->bytes == 0);
    });
}

bool FileWatch::saved(float seconds) {
    since_look_ += seconds;
    if (since_look_ < between_looks) {
        return false;
    }
    std::vector<Stamp> stamps = look();
    at_rest_ = stamps == seen_ ? at_rest_ + since_look_ : 0;
    since_look_ = 0;
    seen_ = std::move(stamps);
    if (seen_ == reported_ || at_rest_ < (seems_half_saved() ? half_saved_seconds : rest_seconds)) {
        return false;
    }
    reported_ = seen_;
    return true;
}

LiveData::LiveData(Launch& launch) : launch_(launch), watch_(launch.folder / "data", launch.options.mods) {}

void LiveData::require_kept(const Node& data) const {
    std::set<std::string> lost = needed_;
    each_named(data, [&](const Node& /*node*/, const std::string& path) { lost.erase(path); });
    std::string message;
    each_named(launch_.data, [&](const Node& node, const std::string& path) {
        if (lost.contains(path)) {
            message += *node.file + ":" + std::to_string(node.line) + ": " + path +
                       ": is gone, and the running game may ask for it; put it back, or start the game again\n";
        }
    });
    if (!message.empty()) {
        throw BadInput(message);
    }
}

/// Returns whether the values differ from the last sound ones. Throws if they are not sound.
bool LiveData::read() {
    if (needed_.empty()) {
        each_named(launch_.data, [this](const Node& node, const std::string& path) {
            if (node.layer == 0) {
                needed_.insert(path);
            }
        });
    }
    Options options = launch_.options;
    options.events.clear();
    options.record.clear();
    auto fresh = std::make_unique<Launch>(std::move(options), launch_.folder);
    require_kept(fresh->data);
    if (vet) {
        vet(fresh->content);
    }
    if (same_values(fresh->data, next_ ? next_->data : launch_.data)) {
        return false;
    }
    content::Fitted fitted = content::fit_to_run(launch_.data, fresh->data);
    waiting_ = std::move(fitted.waiting);
    fitted_ = same_values(fitted.data, launch_.data) ? std::nullopt : std::optional(std::move(fitted));
    next_ = std::move(fresh);
    return true;
}

bool LiveData::poll(float seconds) {
    if (!watch_.saved(seconds)) {
        return false;
    }
    const bool was_wrong = !std::exchange(mistakes_, {}).empty();
    try {
        return read() || was_wrong;
    } catch (const std::exception& error) {
        const std::string folder = (launch_.folder / "").string();
        std::istringstream lines(error.what());
        for (std::string line; std::getline(lines, line);) {
            std::cerr << line << '\n';
            mistakes_.push_back(line.starts_with(folder) ? line.substr(folder.size()) : line);
        }
        return true;
    }
}

void LiveData::take() {
    if (std::optional<content::Fitted> fitted = std::exchange(fitted_, std::nullopt)) {
        launch_.data = std::move(fitted->data);
        retired_.push_back(content::take_over(launch_.content, std::move(fitted->content)));
        tuned_ = true;
    }
}

bool LiveData::settle() {
    retired_.clear();
    fitted_.reset();
    waiting_.clear();
    const std::unique_ptr<Launch> next = std::move(next_);
    if (!next) {
        return false;
    }
    tuned_ = tuned_ || !same_values(next->data, launch_.data);
    launch_.data = std::move(next->data);
    launch_.content = std::move(next->content);
    launch_.bot = next->bot;  // A map's entries stay where they are when it is moved.
    launch_.practice = next->practice;
    launch_.hero = next->hero;
    launch_.ground = next->ground;
    return true;
}

}  // namespace gwimun::app
