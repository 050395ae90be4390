// Owns one object of the rendering or the physics server.
#pragma once

#include "godot/engine/variant.hpp"

namespace ridgeline::godot {

class ServerObject {
public:
    /// `maker` is the server's method that returns the object's RID.
    template <class... Values>
    ServerObject(Variant server, std::string_view maker, const Values&... values)
        : server_(std::move(server)), rid_(server_.call(maker, values...)) {}
    ServerObject(const ServerObject&) = delete;
    ServerObject(ServerObject&&) noexcept = default;
    ServerObject& operator=(const ServerObject&) = delete;
    ServerObject& operator=(ServerObject&& other) noexcept {
        std::swap(server_, other.server_);
        std::swap(rid_, other.rid_);
        return *this;
    }
    ~ServerObject() {  // NOLINT(bugprone-exception-escape): every server has this method
        if (rid_) server_.call("free_rid", rid_);
    }

    [[nodiscard]] const Variant& rid() const { return rid_; }

    /// Calls a method of the server whose first argument is the object.
    template <class... Values>
    void call(std::string_view method, const Values&... values) const {
        server_.call(method, rid_, values...);
    }

private:
    Variant server_;
    Variant rid_;
};

[[nodiscard]] inline Variant renderingServer() { return Variant::singleton("RenderingServer"); }
[[nodiscard]] inline Variant physicsServer() { return Variant::singleton("PhysicsServer3D"); }

}  // namespace ridgeline::godot
