// Runs the tables in lines/. A case is `LINE ==> FIELD = TEXT ;; FIELD ~ PART OF THE TEXT`, with
// the fields of asking.h. One engine answers a whole file, so definitions last.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "asking.h"

namespace nimber::test {
namespace {

std::vector<std::string> table_names() {
  std::set<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator(TESTS_DIR "/lines")) {
    names.insert(file.path().stem());
  }
  return {names.begin(), names.end()};
}

void expect_field(Fields& fields, const std::string& expectation) {
  const size_t sign = expectation.find_first_of("=~");
  ASSERT_NE(sign, std::string::npos);
  const std::string name = expectation.substr(0, sign - 1);
  const std::string wanted = expectation.substr(std::min(sign + 2, expectation.size()));
  ASSERT_TRUE(fields.contains(name)) << "no " << name << ". " << fields["message"];
  if (expectation[sign] == '=') {
    EXPECT_EQ(fields[name], wanted) << name;
  } else {
    EXPECT_NE(fields[name].find(wanted), std::string::npos) << name << ": " << fields[name];
  }
}

using Lines = testing::TestWithParam<std::string>;

TEST_P(Lines, GiveTheExpectedAnswers) {
  std::ifstream file(TESTS_DIR "/lines/" + GetParam() + ".txt");
  Asker ask;
  int cases = 0;
  for (std::string row; std::getline(file, row);) {
    if (row.empty() || row[0] == '#') continue;
    SCOPED_TRACE(row);
    size_t end = row.find(" ==> ");
    ASSERT_NE(end, std::string::npos);
    Fields fields = ask(row.substr(0, end));
    for (size_t start = end + 5; end != std::string::npos; start = end + 4) {
      end = row.find(" ;; ", start);
      expect_field(fields, row.substr(start, end - start));
    }
    ++cases;
  }
  EXPECT_GT(cases, 0);
}

INSTANTIATE_TEST_SUITE_P(Table, Lines, testing::ValuesIn(table_names()),
                         [](const auto& table) { return table.param; });

}  // namespace
}  // namespace nimber::test
