#include "asking.h"

#include <nlohmann/json.hpp>
#include <sstream>

namespace nimber::test {
namespace {

using nlohmann::json;

std::string flattened(const json& value, const std::string& separator = " ") {
  if (!value.is_structured()) return value.is_string() ? value.get<std::string>() : value.dump();
  std::string text;
  for (const json& item : value) text += (text.empty() ? "" : separator) + flattened(item);
  return text;
}

}  // namespace

Asker::Asker(Options options) {
  options.format = Format::json;
  engine_ = std::make_unique<Engine>(std::move(options));
}

Fields Asker::operator()(const std::string& line) {
  std::ostringstream out;
  engine_->ask(line, out, out);
  json answer = json::parse(out.str());
  Fields fields;
  for (const auto& field : answer.items()) fields[field.key()] = flattened(field.value());
  for (const auto& player : answer["moves"].items()) {
    json moves = json::array();
    for (const json& move : player.value()) {
      moves.push_back(move["part"].dump() + ":" + flattened(move["to"], "+"));
    }
    fields[player.key()] = flattened(moves);
    if (!moves.empty()) fields[player.key() + "_result"] = flattened(player.value()[0]["result"]);
  }
  if (answer.contains("error")) {
    fields["error"] = answer["error"]["kind"];
    fields["message"] = answer["error"]["message"];
  }
  fields["says"] = fields["remarks"] + " " + fields["steps"];
  return fields;
}

}  // namespace nimber::test
