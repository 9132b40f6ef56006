// Long work without the interpreter's lock.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>

#include "../stop_check.hpp"

namespace boggle {

// While Python shuts down, it ends any other thread that wants the lock. Before 3.14 it does so by unwinding
// that thread's stack, which aborts the process at the first C++ frame that may not throw. So the thread is
// caught here, and sleeps until the process is gone, as 3.14 has it do. `call` must throw nothing of its own.
template <class Call>
void sleeping_if_python_exits(Call call) {
  try {
    call();
  } catch (...) {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

class GilReleased {
 public:
  // Thrown while the lock is not held. The error itself waits in Python's state for this thread.
  struct PythonRaised {};

  GilReleased() : thread_(PyEval_SaveThread()) {}
  ~GilReleased() {
    sleeping_if_python_exits([this] { PyEval_RestoreThread(thread_); });
  }
  GilReleased(const GilReleased&) = delete;
  GilReleased& operator=(const GilReleased&) = delete;

  // Lets Ctrl-C, or `check` unless it is None, raise.
  void allow_interruption(nanobind::handle check) {
    bool raised = false;
    sleeping_if_python_exits([&] {
      PyEval_RestoreThread(thread_);
      if (PyErr_CheckSignals() == 0 && !check.is_none()) Py_DecRef(PyObject_CallNoArgs(check.ptr()));
      raised = PyErr_Occurred() != nullptr;
      thread_ = PyEval_SaveThread();
    });
    if (raised) throw PythonRaised();
  }

 private:
  PyThreadState* thread_;
};

// Returns `work(stop_check)`, done without the lock. The stop check lets Ctrl-C and `check` stop it.
template <class Work>
auto without_gil(nanobind::handle check, Work work) {
  try {
    GilReleased released;
    return work(StopCheck([&] { released.allow_interruption(check); }));
  } catch (const GilReleased::PythonRaised&) {
    throw nanobind::python_error();
  }
}

}  // namespace boggle
