#include "app/saves/output_file.hpp"

#include <iostream>

#include "app/saves/digest.hpp"
#include "core/log.hpp"
#include "level/document.hpp"
#include "platform/paths.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

// The ledger has a line, the receipt, for each output: a digest of its command, path and bytes.
// To lose one costs only a needless copy, so nothing that goes wrong with the ledger is an error.

/// Some 120,000 receipts. Past this the older half go.
constexpr std::size_t kMostLedgerBytes = 2 << 20;

fs::path ledger_file() {
    return platform::user_folder(platform::UserFolder::State, "outputs");
}

bool in_ledger(const std::string& receipt) {
    try {
        return !receipt.empty() && read_file(ledger_file()).find(receipt) != std::string::npos;
    } catch (const BadFile&) {
        return false;
    }
}

void add_to_ledger(const std::string& receipt) {
    const fs::path file = ledger_file();
    try {
        platform::append_to(file, receipt);
        if (fs::file_size(file) <= kMostLedgerBytes) return;
        const std::string lines = read_file(file);
        platform::write_atomically(file, lines.substr(lines.find('\n', lines.size() / 2) + 1));
    } catch (const std::runtime_error& error) {
        log::debug(std::string("cannot keep the ledger of outputs: ") + error.what());
    }
}

}  // namespace

OutputFile::OutputFile(fs::path path, std::string command, std::string noun)
    : path_(std::move(path)), command_(std::move(command)), noun_(std::move(noun)) {
    try {
        stream_ = platform::open_stream(path_);
        if (!stream_) platform::require_writable(path_);
    } catch (const std::system_error& error) {
        fail(error);
    }
}

std::ostream& OutputFile::console() const {
    return stream_ && stream_->is_standard_output ? std::cerr : std::cout;
}

std::string OutputFile::write(std::string_view bytes) {
    try {
        if (!stream_) return replace(bytes);
        stream_->descriptor.write(bytes);
        return "";
    } catch (const std::system_error& error) {
        fail(error);
    }
}

std::string OutputFile::replace(std::string_view bytes) {
    const std::string receipt = receipt_for(bytes);
    std::string notice;
    if (fs::is_regular_file(path_) && !fs::is_empty(path_)) {
        const std::string old = receipt_for_file();
        const bool own = !old.empty() && (old == receipt || old == last_receipt_ || in_ledger(old));
        if (!own) {
            const fs::path original = fs::is_symlink(path_) ? platform::follow_links(path_) : path_;
            notice =
                "The old " + path_.string() + " is kept as " + platform::back_up(original).string();
            log::warn(notice);
        }
    }
    // First, so that whichever version a kill leaves is known.
    add_to_ledger(receipt);
    platform::write_atomically(path_, bytes);
    last_receipt_ = receipt;
    return notice;
}

bool OutputFile::remove_if_own() {
    std::error_code error;
    return !stream_ && in_ledger(receipt_for_file()) && fs::remove(path_, error);
}

std::string OutputFile::receipt_for(std::string_view bytes) const {
    return digest_of(command_ + digest_of(bytes) + platform::follow_links(path_).string()) + '\n';
}

std::string OutputFile::receipt_for_file() const {
    try {
        return receipt_for(read_file(path_));
    } catch (const BadFile&) {
        return "";
    }
}

void OutputFile::fail(const std::system_error& error) const {
    throw std::runtime_error(path_.string() + ": cannot write the " + noun_ + ": " +
                             error.code().message());
}

}  // namespace ledgehound
