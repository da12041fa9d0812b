#pragma once

#include <utility>

namespace gwimun::gfx {

/// Owns one OpenGL object.
class Handle {
public:
    using Deleter = void (*)(unsigned);

    Handle(unsigned name, Deleter deleter) : name_(name), deleter_(deleter) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)), deleter_(other.deleter_) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(deleter_, other.deleter_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) {
            deleter_(name_);
        }
    }

    unsigned name() const { return name_; }

private:
    unsigned name_;
    Deleter deleter_;
};

/// Call once a context is current, before anything else in this layer. Throws if a function is missing.
void load_gl(void* (*find)(const char*));

}  // namespace gwimun::gfx
