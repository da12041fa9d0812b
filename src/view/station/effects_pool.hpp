#pragma once

#include <vector>

namespace gwimun::view::indoors {

/// At most `capacity` things, oldest first. When it is full, a newcomer pushes out the oldest.
template <typename Thing, std::size_t capacity>
class Pool {
public:
    Pool() { things_.reserve(capacity); }

    void add(const Thing& thing) {
        if (things_.size() == capacity) {
            things_.erase(things_.begin());
        }
        things_.push_back(thing);
    }
    template <typename Test>
    void remove_if(Test finished) {
        std::erase_if(things_, finished);
    }

    std::size_t size() const { return things_.size(); }
    auto begin() { return things_.begin(); }
    auto end() { return things_.end(); }
    auto begin() const { return things_.begin(); }
    auto end() const { return things_.end(); }

private:
    std::vector<Thing> things_;
};

}  // namespace gwimun::view::indoors
