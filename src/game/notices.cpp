#include "game/notices.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "core/text.hpp"

namespace ridgeline::game {

void Notices::add(std::string text, Notice::Kind kind) {
    mention(std::move(text), kind);
    unprinted_.push_back(shown_.back());
}

void Notices::mention(std::string text, Notice::Kind kind) {
    constexpr std::size_t maxShown = 4;
    constexpr double lettersASecond = 18;
    const double seconds =
        (kind == Notice::Kind::trouble ? 8 : 2.5) + std::min(static_cast<double>(text.size()) / lettersASecond, 20.0);
    std::erase_if(shown_, [&](const Notice& notice) { return notice.text == text; });
    // Drop the oldest news to make room, or the oldest trouble if there is no news.
    if (shown_.size() == maxShown) shown_.erase(std::ranges::min_element(shown_, {}, &Notice::kind));
    shown_.push_back({std::move(text), kind, seconds});
}

void Notices::proclaim(std::string title, std::string subtitle) {
    constexpr std::size_t maxWaiting = 3;
    if (!banners_.empty() && banners_.back().title == title) {
        banners_.back() = {std::move(title), std::move(subtitle), std::min(banners_.back().age, 1.0)};
    } else if (banners_.size() < maxWaiting) {
        banners_.push_back({std::move(title), std::move(subtitle)});
    }
}

void Notices::quote(std::string speaker, std::string words) {
    // Four seconds, plus the time to read it at 14 letters a second.
    const double seconds = 4 + static_cast<double>(words.size()) / 14;
    speech_ = {std::move(speaker), std::move(words), seconds};
}

void Notices::age(double seconds) {
    // Limit a long frame, so that a stall does not expire messages before they are read.
    seconds = std::min(seconds, 0.5);
    if (!banners_.empty()) banners_.front().age += seconds;
    std::erase_if(banners_, [](const Banner& banner) { return banner.age > Banner::lasts; });
    if (speech_) speech_->secondsLeft -= seconds;
    if (speech_ && speech_->secondsLeft <= 0) speech_.reset();
    for (Notice& notice : shown_) notice.secondsLeft -= seconds;
    std::erase_if(shown_, [](const Notice& notice) { return notice.secondsLeft <= 0; });
}

void Notices::print() {
    for (const Notice& notice : std::exchange(unprinted_, {})) {
        (notice.kind == Notice::Kind::trouble ? std::cerr << "ridgeline: " : std::cout)
            << printable(notice.text) << '\n'
            << std::flush;
    }
}

}  // namespace ridgeline::game
