#include "app/saves/recorder.hpp"

#include <ctime>
#include <utility>

#include "app/saves/free_name.hpp"
#include "core/log.hpp"
#include "platform/paths.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr double kSaveSeconds = 2;

std::string time_stamp() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%F-%H%M%S", localtime_r(&now, &local));
    return text.data();
}

}  // namespace

fs::path keep_recording(const Recording& recording) {
    const fs::path folder = platform::user_folder(platform::UserFolder::Data, "replays");
    if (folder.empty()) throw std::runtime_error("cannot write the recording: HOME is not set");
    // The name may come from someone else's recording, so only its last part is used.
    std::string name = fs::path(recording.source->name).stem();
    std::erase_if(name, [](unsigned char c) { return c < ' '; });
    fs::path file = free_name(folder / (name + "-" + time_stamp() + ".replay"));
    OutputFile(file, "save replay", "recording").write(recording_bytes(recording));
    return file;
}

Recorder::Recorder(const std::optional<fs::path>& file, Notify notify)
    : first_(file), notify_(std::move(notify)) {
    if (file) to_stream_ = output_.emplace(*file, "play", "recording").is_stream();
}

void Recorder::update(const Recording& recording, double seconds) {
    if (!first_ || to_stream_ || recording.ticks() == 0) return;
    unsaved_seconds_ += seconds;
    if (saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    finish_saving();
    if (unsaved_seconds_ >= kSaveSeconds) start_saving(recording);
}

void Recorder::finish(const Recording& recording) {
    if (!first_ || recording.ticks() == 0) return;
    start_saving(recording);
    finish_saving();
    if (output_ && !complained_) log::info("recorded " + output_->path().string());
    failed_ = failed_ || complained_;
    output_.reset();
}

void Recorder::start_saving(const Recording& recording) {
    finish_saving();
    unsaved_seconds_ = 0;
    saving_ = std::async(std::launch::async, &Recorder::save, this, recording);
}

void Recorder::finish_saving() {
    if (!saving_.valid()) return;
    try {
        if (const std::string notice = saving_.get(); !notice.empty()) notify_(notice);
        complained_ = false;
    } catch (const std::runtime_error& error) {
        if (std::exchange(complained_, true)) return;
        log::warn(error.what());
        notify_(error.what());
    }
}

std::string Recorder::save(const Recording& recording) {
    if (!output_ && to_stream_) return "Saved " + keep_recording(recording).string();
    if (!output_) output_.emplace(free_name(*first_), "play", "recording");
    return output_->write(recording_bytes(recording));
}

}  // namespace ledgehound
