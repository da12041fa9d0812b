#pragma once

#include <feel/parameters.hpp>
#include <feel/settings.hpp>
#include <filesystem>

namespace gwimun::view::lab {

/// The settings that are being tried. A genre only masks what it forbids, so passing through one loses nothing.
class Tuning {
public:
    explicit Tuning(const feel::Settings& game) : game_(game), wanted_(game), allowed_(game) {}

    /// Returns false, changing nothing, if the genre or pixel art refuses. The value is brought into range.
    bool set(const feel::Parameter& parameter, float value);
    /// Also turns on the genre's first three.
    void set_genre(feel::Genre genre);
    void reset() { *this = Tuning(feel::Settings(game_)); }

    const feel::Settings& settings() const { return allowed_; }
    /// As the game was launched.
    const feel::Settings& game() const { return game_; }

    /// Writes `feel-N.toml` with the first number that is free, and returns its path. Throws if it cannot.
    std::filesystem::path export_to(const std::filesystem::path& folder) const;

private:
    feel::Settings game_;
    feel::Settings wanted_;
    feel::Settings allowed_;
};

/// What one notch of its slider is worth.
float notch_of(const feel::Parameter& parameter);
/// The nearest value that is on a notch.
float on_notch(const feel::Parameter& parameter, float value);

}  // namespace gwimun::view::lab
