#pragma once

#include <functional>
#include <memory>
#include <set>

#include "app/launch.hpp"
#include "content/live.hpp"

namespace gwimun::app {

/// Tells when a data file or a mod has been saved. It looks at times and sizes, which needs nothing of the system and
/// does not mind a file being replaced by another.
class FileWatch {
public:
    FileWatch(std::filesystem::path folder, std::vector<std::filesystem::path> mods);

    /// True once for each change, when the files have come to rest: an editor may save in several steps.
    bool saved(float seconds);

private:
    struct Stamp {
        std::filesystem::path file;
        std::filesystem::file_time_type written;
        std::uintmax_t bytes = 0;  ///< 0 for a missing file too.
        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    std::vector<Stamp> look() const;
    bool seems_half_saved() const;

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> mods_;
    std::vector<Stamp> reported_;
    std::vector<Stamp> seen_;
    float since_look_ = 0;
    float at_rest_ = 0;
};

/// Keeps a launch's data and content in step with its files (docs/tuning.md).
class LiveData {
public:
    explicit LiveData(Launch& launch);

    /// Reads the files if they have been saved, and returns whether they say anything new. It changes no content.
    bool poll(float seconds);
    /// Whether there are values for `take`.
    bool has_values() const { return fitted_.has_value(); }
    /// Puts in use the values that a running screen can take.
    void take();
    /// Puts all of the last sound files in use, and returns whether that changed the content. No screen may be open.
    bool settle();

    /// Of the files as they are now, each as `file:line: key: what is wrong`.
    const std::vector<std::string>& mistakes() const { return mistakes_; }
    /// The keys that wait for `settle`.
    const std::vector<std::string>& waiting() const { return waiting_; }
    /// Whether any value has been changed since the launch.
    bool tuned() const { return tuned_; }

    /// Throws BadInput for content that calls for something that was not loaded at the launch.
    std::function<void(const content::Content&)> vet;

private:
    bool read();
    void require_kept(const content::Node& data) const;

    Launch& launch_;
    FileWatch watch_;
    std::set<std::string> needed_;  ///< The game's own texts and sounds at the launch, which code asks for by name.
    std::unique_ptr<Launch> next_;  ///< Null while the launch has all of it.
    std::optional<content::Fitted> fitted_;
    std::vector<content::Content> retired_;  ///< What the open screen may still refer to.
    std::vector<std::string> mistakes_;
    std::vector<std::string> waiting_;
    bool tuned_ = false;
};

}  // namespace gwimun::app
