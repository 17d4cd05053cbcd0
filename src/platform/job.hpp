// Work in the background. Destroying or replacing a job stops it, so a result can never arrive for
// a question that is no longer being asked.
//
// A job is a plain function and one value for it to work on. A desktop runs it on a thread. A page
// has no threads, so there the value is sent to a Web Worker, and the result is sent back.
//
//   Job<Result>::start(work, input)   where work is Result(const Input&, const JobControl&)
//   pending()        whether it was started, and its result has not been taken yet
//   ready()          whether the result has arrived
//   take()           returns the result, or throws what the work threw
//   fraction_done()  what the work last reported
//   request_stop()   after which the result may be an empty Result{}
#pragma once

#ifdef __EMSCRIPTEN__
#include "platform/browser/worker_job.hpp"
#else
#include "platform/desktop/thread_job.hpp"
#endif
