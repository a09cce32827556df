#include "app/saves/recorder.hpp"

#include <ctime>

#include "core/log.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr double kSaveSeconds = 2;

/// `file`, or else "name-2.extension" and so on.
fs::path free_name(const fs::path& file) {
    fs::path name = file;
    std::error_code unknown;
    for (int number = 2; fs::exists(name, unknown); ++number) {
        name.replace_filename(file.stem().string() + "-" + std::to_string(number) +
                              file.extension().string());
    }
    return name;
}

std::string time_stamp() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 32> text{};
    std::strftime(text.data(), text.size(), "%F-%H%M%S", localtime_r(&now, &local));
    return text.data();
}

}  // namespace

void save_recording(const fs::path& file, const Recording& recording) {
    const std::string failure = file.string() + ": cannot write the recording: ";
    try {
        // A rename would replace a device or a pipe.
        if (fs::exists(file) && !fs::is_regular_file(file))
            throw std::runtime_error("it is not an ordinary file");
        write_atomically(file, pack(recording));
    } catch (const std::system_error& error) {
        throw std::runtime_error(failure + error.code().message());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(failure + error.what());
    }
}

fs::path keep_recording(const Recording& recording) {
    const fs::path folder = user_folder("XDG_DATA_HOME", ".local/share");
    if (folder.empty()) throw std::runtime_error("cannot write the recording: HOME is not set");
    // The name may come from someone else's recording, so only its last part is used.
    std::string name = fs::path(recording.source->name).stem();
    std::erase_if(name, [](unsigned char c) { return c < ' '; });
    fs::path file = free_name(folder / "replays" / (name + "-" + time_stamp() + ".replay"));
    save_recording(file, recording);
    return file;
}

void Recorder::update(const Recording& recording, double seconds) {
    unsaved_seconds_ += seconds;
    if (file_.empty() || unsaved_seconds_ < kSaveSeconds) return;
    const bool busy =
        saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    if (!busy) start_saving(recording);
}

void Recorder::finish(const Recording& recording) {
    if (file_.empty() || recording.ticks() == 0) return;
    start_saving(recording);
    finish_saving();
    log::info("recorded " + file_.string());
    file_ = free_name(first_);
}

void Recorder::start_saving(const Recording& recording) {
    finish_saving();
    unsaved_seconds_ = 0;
    saving_ = std::async(std::launch::async, save_recording, file_, recording);
}

void Recorder::finish_saving() {
    if (!saving_.valid()) return;
    try {
        saving_.get();
        complained_ = false;
    } catch (const std::runtime_error& error) {
        if (!complained_) notify_(error.what());
        complained_ = true;
    }
}

}  // namespace ledgehound
