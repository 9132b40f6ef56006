// Python's buffers, lists, tuples and dicts in bulk.
#pragma once

#include <nanobind/nanobind.h>

#include <string_view>
#include <vector>

// The stable ABI lacks the quicker forms, which make no call.
#ifdef Py_LIMITED_API
#define BOGGLE_SET_LIST_ITEM PyList_SetItem
#define BOGGLE_SET_TUPLE_ITEM PyTuple_SetItem
#else
#define BOGGLE_SET_LIST_ITEM PyList_SET_ITEM
#define BOGGLE_SET_TUPLE_ITEM PyTuple_SET_ITEM
#endif

namespace boggle {

namespace nb = nanobind;

// Takes over a new reference. Throws if the call that should have made it failed.
inline nb::object made(PyObject* object) {
  if (!object) throw nb::python_error();
  return nb::steal(object);
}

inline nb::object int_of(unsigned long long number) { return made(PyLong_FromUnsignedLongLong(number)); }

template <class Number>
nb::bytes bytes_of(const std::vector<Number>& numbers) {
  return nb::bytes(numbers.data(), numbers.size() * sizeof(Number));
}

// The bytes of an object such as an mmap, which cannot be closed or resized while this lasts.
class Buffer {
 public:
  explicit Buffer(nb::handle owner) {
    if (PyObject_GetBuffer(owner.ptr(), &view_, PyBUF_SIMPLE) != 0) throw nb::python_error();
  }
  ~Buffer() { PyBuffer_Release(&view_); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  std::string_view bytes() const { return {static_cast<const char*>(view_.buf), std::size_t(view_.len)}; }

 private:
  Py_buffer view_;
};

// [item_at(0), item_at(1), ...]
template <class ItemAt>
nb::object list_of(std::size_t size, ItemAt item_at) {
  nb::object list = made(PyList_New(Py_ssize_t(size)));
  for (std::size_t i = 0; i < size; ++i) BOGGLE_SET_LIST_ITEM(list.ptr(), Py_ssize_t(i), item_at(i).release().ptr());
  return list;
}

template <class ItemAt>
nb::object tuple_of(std::size_t size, ItemAt item_at) {
  nb::object tuple = made(PyTuple_New(Py_ssize_t(size)));
  for (std::size_t i = 0; i < size; ++i) BOGGLE_SET_TUPLE_ITEM(tuple.ptr(), Py_ssize_t(i), item_at(i).release().ptr());
  return tuple;
}

// With room for so many items, which spares it growing. Only the build for 3.11 can ask: the stable ABI has no way.
inline nb::object empty_dict([[maybe_unused]] std::size_t room) {
#if PY_VERSION_HEX < 0x030C0000 && !defined(PYPY_VERSION)
  return made(_PyDict_NewPresized(Py_ssize_t(room)));
#else
  return made(PyDict_New());
#endif
}

inline void set_item(nb::handle dict, nb::handle key, nb::handle value) {
  if (PyDict_SetItem(dict.ptr(), key.ptr(), value.ptr()) != 0) throw nb::python_error();
}

// {key_at(0): value_at(0), ...}
template <class KeyAt, class ValueAt>
nb::object dict_of(std::size_t size, KeyAt key_at, ValueAt value_at) {
  nb::object dict = empty_dict(size);
  for (std::size_t i = 0; i < size; ++i) set_item(dict, key_at(i), value_at(i));
  return dict;
}

}  // namespace boggle
