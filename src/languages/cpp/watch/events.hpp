// The events of a recorded run, which tracer.ts receives.
namespace watch {
using harness::show;

// In the order of KINDS in recording/format.ts.
enum class Kind {
  object, row, read, write, probe, outside, call, argument, returned, thrown, local, pass, guess,
  initial, copy, fill, change, resize, insert, remove, bind, item, scan, field
};

HOST(event) void host_event(Kind, int line, const char* name, const char* of, int flags, int object, double key, double value);
HOST(text) int host_text(const char* text, int length);
/** A number for each address, so that two nodes of one value are told apart. */
HOST(node) int host_node(const void* at);

template <class T> using Plain = std::remove_cvref_t<T>;
template <class T> concept Bit = std::is_same_v<T, std::vector<bool>::reference> ||
                                 std::is_same_v<T, std::vector<bool>::const_reference>;
template <class T> concept Map = requires(T& table, typename T::key_type key) { table.at(key); };
template <class T> concept Set = !Map<T> && requires(Plain<T>& table, typename T::key_type key) { table.insert(key).second; };
template <class T> concept Keyed = Map<T> || Set<T>;
template <class T> concept Sequence = !Keyed<T> && !harness::Text<T> && requires(T& list) { list.at(0), list.size(), list[0]; };
template <class T> concept Array = std::is_array_v<T>;
template <class T> concept Optional = std::is_same_v<T, std::optional<typename T::value_type>> && std::is_arithmetic_v<typename T::value_type>;
template <class T> concept Printable =
    std::is_arithmetic_v<T> || Bit<T> || Optional<T> || harness::Tuple<T> || std::is_same_v<T, std::string>;
template <class T> using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;
/** A pointer to a struct, as in a tree. */
template <class T> concept Node = std::is_pointer_v<T> && std::is_class_v<Pointee<T>> && !Printable<Pointee<T>> &&
                                  !Keyed<Pointee<T>> && !Sequence<Pointee<T>>;
template <class T> concept Pointer = std::is_pointer_v<T> && std::is_object_v<Pointee<T>> && !harness::Text<T> && !Node<T>;
template <class T> concept Container = Keyed<T> || Sequence<T> || Pointer<T> || Array<T>;
template <class T> concept Showable = !Container<T> && (Printable<T> || Node<T>);

struct Value {
  double number = 0;
  bool is_text = false;
  bool operator==(const Value&) const = default;
};

inline Value text(const std::string& text) { return {double(host_text(text.data(), text.size())), true}; }

/** cells.ts reads the same values straight from memory. */
template <class T> Value value_of(const T& value) {
  if constexpr (std::is_same_v<T, char>) {
    // Such a `char` is a flag or a small number.
    if (value < ' ' || value > '~') return {double(value)};
  } else if constexpr (std::is_floating_point_v<T>) {
    return std::isfinite(value) ? Value{double(value)} : text(value != value ? "nan" : value > 0 ? "inf" : "-inf");
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    if (sizeof value < 8 || std::fabs(double(value)) < 0x1p53) return {double(value)};
  }
  if constexpr (Optional<T>) return value ? value_of(*value) : text("null");
  else if constexpr (Node<T>) {
    if (!value) return text("null");
    if constexpr (requires { +value->val; }) return text(show(+value->val) + "#" + show(host_node(value)));
    else return text("#" + show(host_node(value)));
  } else return text(show(value));
}

struct Place {
  int line;
  const char* name;
};

struct Event {
  Kind kind;
  Place place;
  int object = 0;
  Value key, value;
  const char* of = nullptr;
  void send() const {
    host_event(kind, place.line, place.name, of, key.is_text + 2 * value.is_text, object, key.number, value.number);
  }
};

/**
 * `lend` passes the cell to a function that may change it, `scanned` to `scanf`, which does, and `hold` binds a
 * reference to it.
 */
enum Use { read, write, update, lend, scanned, hold, address };

/**
 * A write that has yet to happen. C++ evaluates the target of an assignment last, so the value is there by
 * the next event, or else by the end of the statement, when this temporary dies.
 */
struct Pending {
  static inline Pending *next = nullptr, *last_scanned = nullptr;
  Event event;
  const void* cell = nullptr;
  Value (*look)(const void*) = nullptr;
  bool if_changed = false;
  Pending* scanned_before = nullptr;

  template <class T> void await(Event write, const T& target, Use use) {
    flush();
    event = write, cell = std::addressof(target), if_changed = use == lend || use == address;
    look = [](const void* at) { return value_of(*static_cast<const T*>(at)); };
    if (if_changed) event.value = look(cell);
    // `scanf` and `swap` take all their cells before they write any.
    else if (use == scanned) scanned_before = std::exchange(last_scanned, this);
    else next = this;
  }
  void finish() {
    if (!cell) return;
    if (last_scanned == this) last_scanned = nullptr;
    if (scanned_before) scanned_before->finish();
    Value before = std::exchange(event.value, look(std::exchange(cell, nullptr)));
    if (!if_changed || before != event.value) event.send();
  }
  static void flush() {
    if (next) std::exchange(next, nullptr)->finish();
  }
  ~Pending() { flush(), finish(); }
};

inline void emit(const Event& event) { Pending::flush(), event.send(); }
}
