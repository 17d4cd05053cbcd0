#include "platform/browser/worker_job.hpp"

#include <new>

#include "platform/browser/host.hpp"
#include "text/input_error.hpp"

namespace knights {

// The first byte of an answer.
constexpr char holds_result = 'R';
constexpr char holds_error = 'E';

std::string answer_request(std::string_view request) {
  try {
    const JobControl control{{}, [](double fraction) { ask_host("reportProgress", fraction); }};
    const auto handler = message::read<RequestHandler>(request);
    std::string answer{holds_result};
    handler(request, control, answer);
    return answer;
  } catch (const std::bad_alloc&) {
    return holds_error + std::string("the browser has run out of memory; try a smaller board");
  } catch (const std::exception& error) {
    return holds_error + std::string(error.what());
  }
}

SentRequest::SentRequest(std::string_view request)
    : number_(ask_host<int>("startJob", lent(request))) {}

SentRequest::~SentRequest() { ask_host("dropJob", number_); }

bool SentRequest::is_answered() const { return ask_host<bool>("isAnswered", number_); }

double SentRequest::fraction_done() const { return ask_host<double>("fractionDone", number_); }

std::string SentRequest::result() const {
  auto answer = ask_host<std::string>("answer", number_);
  if (answer.empty()) {
    throw InputError(
        "the browser would not run a Web Worker, which forecasts, checks and exports need");
  }
  if (answer.front() == holds_error) throw InputError(answer.substr(1));
  return std::move(answer.erase(0, 1));
}

}  // namespace knights
