// The lines of a text file, as editors and spreadsheets save them.
#pragma once

#include <fstream>
#include <sstream>
#include <string>

namespace nimber::cli {

// A file that cannot be used; the message is for the user.
struct FileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// UTF-8, or UTF-16 with its mark; lines end in LF, CRLF or CR.
class TextFile {
 public:
  // `-` is standard input.
  explicit TextFile(const std::string& name);

  // False at the end. A line that is too long for the engine is kept only far enough to show that.
  bool read_line(std::string& line);
  // Whether read_line() may have to wait for whoever is typing or piping.
  bool may_wait() const { return source_->in_avail() <= 0; }

 private:
  void decode_start();

  std::string name_;
  std::filebuf file_;
  std::stringbuf decoded_;
  std::streambuf* source_;
  bool at_start_ = true;
  bool after_return_ = false;
};

}  // namespace nimber::cli
