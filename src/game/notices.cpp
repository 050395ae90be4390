#include "game/notices.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "core/text.hpp"

namespace ridgeline::game {

void Notices::add(std::string text, Notice::Kind kind) {
    addOnScreen(std::move(text), kind);
    unprinted_.push_back(shown_.back());
}

void Notices::addOnScreen(std::string text, Notice::Kind kind) {
    constexpr std::size_t maxShown = 4;
    constexpr double lettersASecond = 18;
    constexpr double troubleSeconds = 8;
    constexpr double newsSeconds = 2.5;
    constexpr double longestReading = 20.0;  // Seconds.
    const double seconds = (kind == Notice::Kind::trouble ? troubleSeconds : newsSeconds) +
                           std::min(static_cast<double>(text.size()) / lettersASecond, longestReading);
    std::erase_if(shown_, [&](const Notice& notice) { return notice.text == text; });
    // Drop the oldest news to make room, or the oldest trouble if there is no news.
    if (shown_.size() == maxShown) shown_.erase(std::ranges::min_element(shown_, {}, &Notice::kind));
    shown_.push_back({std::move(text), kind, seconds});
}

void Notices::queueBanner(std::string title, std::string subtitle) {
    constexpr std::size_t maxWaiting = 6;  // A beacon can bring four at once.
    constexpr double mostAgeKept = 1.0;    // Seconds, so that the new words can be read.
    if (!banners_.empty() && banners_.back().title == title) {
        banners_.back() = {std::move(title), std::move(subtitle), std::min(banners_.back().age, mostAgeKept)};
    } else if (banners_.size() < maxWaiting) {
        banners_.push_back({std::move(title), std::move(subtitle)});
    }
}

void Notices::showSpeech(std::string speaker, std::string words) {
    constexpr double leastSeconds = 4;
    constexpr double lettersASecond = 14;
    const double seconds = leastSeconds + static_cast<double>(words.size()) / lettersASecond;
    speech_ = {std::move(speaker), std::move(words), seconds};
}

void Notices::age(double seconds) {
    constexpr double hurry = 1.7;  // How much sooner a banner goes when another waits behind it.
    // Limit a long frame, so that a stall does not expire messages before they are read.
    seconds = std::min(seconds, 0.5);
    if (!banners_.empty()) banners_.front().age += seconds * (banners_.size() > 1 ? hurry : 1);
    std::erase_if(banners_, [](const Banner& banner) { return banner.age > Banner::lasts; });
    if (speech_) speech_->secondsLeft -= seconds;
    if (speech_ && speech_->secondsLeft <= 0) speech_.reset();
    for (Notice& notice : shown_) notice.secondsLeft -= seconds;
    std::erase_if(shown_, [](const Notice& notice) { return notice.secondsLeft <= 0; });
}

void Notices::print() {
    for (const Notice& notice : takeUnprinted()) {
        (notice.kind == Notice::Kind::trouble ? std::cerr << "ridgeline: " : std::cout)
            << printable(notice.text) << '\n'
            << std::flush;
    }
}

}  // namespace ridgeline::game
