// What an instrumented program calls: probes.ts writes the calls.
// A probe hands back the very thing that the program asked for, so types and results stay as they were.
namespace watch {
/** `held` gives the object, or 0, and the key of a reference's cell. With `bytes`, it looks for any cell of a list. */
HOST(hold) void host_hold(const void* at, int object, bool is_text, double key);
HOST(held) int host_held(const void* at, int bytes, Value* key);

/** Records a use of a cell that holds no table. */
template <Use use, class T> void touch(Event at, const T& cell, Pending& pending) {
  if constexpr (use == read || use == update || use == lend) at.kind = Kind::read, at.value = value_of(cell), emit(at);
  at.kind = Kind::write;
  if constexpr (use != read) pending.await(at, cell, use);
}

template <Use use, class T> struct Table {
  using Whole = Plain<T>;
  Place place;
  T& table;
  /** A cell of `vector<bool>` is an object, which has to outlive the write to it. */
  std::optional<std::vector<bool>::reference> bit;
  Pending pending;
  Change change;

  template <Use how, class C> void visit(Event at, const C& cell) {
    if constexpr (Container<C>) {
      at.kind = Kind::row;
      if constexpr (how == write) change.await(place, cell, Reason::changed, true), change.row = at;
      else at.value = {double(number(place, cell))}, emit(at);
    } else if constexpr (how == hold) host_hold(std::addressof(cell), at.object, at.key.is_text, at.key.number);
    else if constexpr (std::is_same_v<C, std::vector<bool>::reference>) touch<how>(at, bit.emplace(cell), pending);
    else if constexpr (Showable<C>) touch<how>(at, cell, pending);
  }

  template <class Index> decltype(auto) operator[](Index index) requires(!Keyed<Whole>) {
    long long i = std::is_unsigned_v<Index> && sizeof(Index) == 4 ? int(index) : (long long)index;
    int object = number(place, table), length = length_of(table);
    if (length >= 0 && (i < 0 || i >= length + (use == address))) emit({Kind::outside, place, object, value_of(i), {double(length)}});
    // A pointer to the first cell of a row may run on into the next row.
    if (length < 0) length = host_length(object);
    decltype(auto) cell = table[i];
    if (length < 0 || (i >= 0 && i < length)) visit<use>({Kind::read, place, object, {double(i)}}, cell);
    return cell;
  }
  decltype(auto) at(long long index) requires(!Keyed<Whole>) { return (*this)[index]; }
  decltype(auto) front() { return (*this)[0]; }
  decltype(auto) back() { return (*this)[int(table.size()) - 1]; }

  /** Tells of a cell that was just set. */
  template <class C> void put(Kind kind, int object, Value key, const C& cell) {
    if constexpr (Container<C>) emit({Kind::row, place, object, key, {double(tell(place, cell, Reason::changed))}});
    else emit({kind, place, object, key, value_of(cell)});
  }

  template <class... Given> decltype(auto) emplace_back(Given&&... given) {
    int object = number(place, table);
    table.emplace_back(std::forward<Given>(given)...);
    host_move(object, place_of(table));
    return put(Kind::write, object, {double(table.size() - 1)}, table.back()), table.back();
  }
  template <class Same = Whole> void push_back(typename Same::value_type item) { emplace_back(std::move(item)); }
  void pop_back() {
    int object = number(place, table);
    table.pop_back(), emit({Kind::remove, place, object, {double(table.size())}});
  }

  template <class Other> struct Of { using key = int; };
  template <Keyed Other> struct Of<Other> { using key = Other::key_type; };
  using Key = Of<Whole>::key;

  auto& operator[](const Key& key) requires Map<Whole> {
    int object = number(place, table), size = table.size();
    auto& cell = table[key];
    // Asking for a key adds it.
    if (size < table.size() && (use != write || !Showable<Cell<Whole>>)) put(Kind::change, object, value_of(key), cell);
    return visit<use>({Kind::read, place, object, value_of(key)}, cell), cell;
  }
  auto& at(const Key& key) requires Map<Whole> {
    auto& cell = table.at(key);
    return visit<use>({Kind::read, place, number(place, table), value_of(key)}, cell), cell;
  }
  auto count(const Key& key) {
    auto found = table.count(key);
    return emit({Kind::probe, place, number(place, table), value_of(key), {double(found)}}), found;
  }
  bool contains(const Key& key) { return count(key); }
  auto find(const Key& key) {
    bool is_there = count(key);
    if constexpr (Map<Whole>) if (is_there) at(key);
    return table.find(key);
  }

  template <class Add> auto added(Add add, bool overwrites = false) {
    int object = number(place, table);
    if constexpr (requires { add().second; }) {
      auto result = add();
      if (!result.second && !overwrites) return result;
      if constexpr (Map<Whole>) put(Kind::write, object, value_of(result.first->first), result.first->second);
      else put(Kind::write, object, value_of(*result.first), true);
      return result;
    } else return change.await(place, table, Reason::changed, false), add();
  }
#define ADDS(method, ...) \
  template <class... Given> auto method(Given&&... given) { \
    return added([&] { return table.method(std::forward<Given>(given)...); } __VA_OPT__(,) __VA_ARGS__); \
  }
  ADDS(insert) ADDS(emplace) ADDS(try_emplace) ADDS(insert_or_assign, true)
#undef ADDS
  // These take the arguments that are written in braces.
  template <class Same = Whole> auto insert(typename Same::value_type&& entry) {
    return added([&] { return table.insert(std::move(entry)); });
  }
  template <class Same = Whole> void insert(std::initializer_list<typename Same::value_type> entries) {
    added([&] { table.insert(entries); });
  }
  auto erase(const Key& key) {
    Event removal{Kind::remove, place, number(place, table), value_of(key)};
    auto count = table.erase(key);
    if (count) emit(removal);
    return count;
  }
  template <class First, class... Last> auto erase(First first, Last... last) requires(!std::is_convertible_v<First, Key>) {
    return change.await(place, table, Reason::changed, false), table.erase(first, last...);
  }
};

/** Anything but a table is handed back as it is. */
template <Use use, class T> decltype(auto) table(Place place, T&& table) {
  if constexpr (Container<Plain<T>>) return Table<use, std::remove_reference_t<T>>{place, table};
  else return std::forward<T>(table);
}

/** What a library call is about to change. */
template <class T> T&& changing(Place place, Reason reason, bool is_row, T&& any, Change&& change = {}, Pending&& pending = {}) {
  if constexpr (Container<Plain<T>>) change.await(place, any, reason, is_row);
  else if constexpr (std::is_same_v<T, std::string&>) if (!is_row) pending.await({Kind::local, place}, any, lend);
  return std::forward<T>(any);
}

/** Before `insert`, `emplace` and `erase`, which a map takes a key for and a list a position. */
template <class T> decltype(auto) shifting(Place place, bool is_row, T&& any, Change&& change = {}, Pending&& pending = {}) {
  if constexpr (Keyed<Plain<T>>) return table<read>(place, any);
  else return changing(place, Reason::shifted, is_row, std::forward<T>(any), std::move(change), std::move(pending));
}

/** What is about to be copied. */
template <class T> T&& source(Place place, bool is_argument, T&& any) {
  if constexpr (Container<Plain<T>>) host_source(number(place, any), is_argument);
  return std::forward<T>(any);
}

template <class T, class From, class To> void scan(Place place, const T& table, From from, To to) {
  if constexpr (Container<T> && Contiguous<T> && std::contiguous_iterator<From> && std::contiguous_iterator<To>) {
    if constexpr (std::is_same_v<std::iter_value_t<From>, Cell<T>>) {
      auto index = [&](auto at) { return Value{double(std::to_address(at) - (const Cell<T>*)place_of(table))}; };
      if (from != to) emit({Kind::scan, place, number(place, table), index(from), index(to)});
    }
  }
}

template <class T> void scan(Place place, const T& table) {
  if constexpr (Sequence<T> || Array<T>) emit({Kind::scan, place, number(place, table), {}, {double(size_of(table))}});
}

/** A use of a reference that was bound to a cell, or of what an iterator points to. */
template <Use use, class T> T&& through(Place place, T&& cell, Pending&& pending = {}, Change&& change = {}) {
  if constexpr (Showable<Plain<T>>) {
    Event at{Kind::read, place};
    if ((at.object = host_held(std::addressof(cell), place.name ? 0 : sizeof cell, &at.key))) touch<use>(at, cell, pending);
  } else if constexpr (Container<Plain<T>> && use == write) change.await(place, cell, Reason::changed, true);
  return std::forward<T>(cell);
}

/** Stands between `*` and an iterator. */
template <Use use, class T> struct Pointed {
  int line;
  T&& iterator;
  Pending pending;
  Change change;
  decltype(auto) operator*() {
    if constexpr (!std::is_lvalue_reference_v<decltype(*iterator)>) return *iterator;
    else return through<use>({line, nullptr}, *iterator, std::move(pending), std::move(change));
  }
};
template <Use use, class T> Pointed<use, T> pointed(int line, T&& iterator) { return {line, std::forward<T>(iterator)}; }

template <Use use, class T> T&& assigned(Place place, T&& variable, Pending&& pending = {}, Change&& change = {}) {
  if constexpr (Showable<Plain<T>> && !(Node<Plain<T>> && use == lend)) pending.await({Kind::local, place}, variable, use);
  else if constexpr (Container<Plain<T>> && (use == write || use == scanned)) change.await(place, variable, Reason::changed, false);
  return std::forward<T>(variable);
}

template <class T> T&& field(Place place, T&& value) {
  if constexpr (Showable<Plain<T>> && !Node<Plain<T>>) emit({Kind::field, place, 0, {}, value_of(value)});
  return std::forward<T>(value);
}

template <class T> void note(Kind kind, Place place, const T& value, Reason reason) {
  if constexpr (Showable<T>) emit({kind, place, 0, {}, value_of(value)});
  else if constexpr (Container<T>) {
    if constexpr (Pointer<T>) if (!find(value) && length_of(value) < 0) return;
    // A key of 1 asks for no event while the parameter names what it named last.
    emit({Kind::bind, place, number(place, value, reason), {double(kind == Kind::argument)}});
  }
}
template <class T> void local(Place place, const T& value) { note(Kind::local, place, value, Reason::changed); }
template <class T> void argument(Place place, const T& value) { note(Kind::argument, place, value, Reason::passed); }
/** A reference to a cell is no variable, but one to a row is. */
template <class T> void alias(Place place, const T& cell) {
  if constexpr (Container<T>) local(place, cell);
}
// For rows whose length is a variable, which no template takes.
inline void alias(Place, const void*) {}
inline void argument(Place, const void*) {}
inline void local(Place, const void*) {}

/** Lives as long as the variable before it. At its end, it notes any change that no probe saw. */
struct Variable : Later {
  const void* at;
  int bytes;

  template <class T> Variable(Place place, const T& variable, bool is_set, std::size_t size) : bytes(size) {
    if constexpr (Container<T> && !Pointer<T>) {
      keep(variable), host_forget(at = table.first, bytes);
      emit({Kind::bind, place, number(place, variable, Reason::changed)});
    } else if (is_set) local(place, variable);
  }
  ~Variable() {
    if (look) look(*this, {0, ""}, Reason::ended, 0), host_forget(at, bytes);
  }
};

/** Counts the turns of a loop over a table or a string. */
struct Loop : Later {
  Place place;
  int object = 0, index = -1;
  bool has_items, is_map, may_write;

  template <class T> Loop(Place at, bool by_reference, const T& range) : place(at), may_write(by_reference) {
    has_items = Sequence<T> || Array<T> || std::is_same_v<T, std::string>, is_map = Map<T>;
    if constexpr (Container<T>) keep(range), object = number(place, range);
  }
  template <class T> void take(Place variable, Value key, const T& value) {
    if constexpr (Showable<T>) {
      if (may_write) host_hold(std::addressof(value), object, key.is_text, key.number);
      emit({Kind::item, variable, object, key, value_of(value), place.name});
    } else if constexpr (Container<T>) {
      if (may_write) emit({Kind::row, place, object, key, {double(number(place, value))}});
      else host_source(host_row(object, key.is_text, key.number), false);
      local(variable, value);
    }
  }
  template <class T> void item(Place variable, const T& value) {
    has_items ? take(variable, {double(++index)}, value) : local(variable, value);
  }
  template <class Key, class T> void entry(Place first, const Key& key, Place second, const T& value) {
    local(first, key), is_map ? take(second, value_of(key), value) : local(second, value);
  }
  ~Loop() {
    if (look && may_write) look(*this, place, Reason::ended, 0);
  }
};

/** The name keeps two loops on one line apart. */
inline void pass(int line, int depth) { emit({Kind::pass, {line, depth ? "inner" : ""}, 0, {double(depth)}}); }

inline int guessed(int line, int guess, int reply) {
  return emit({Kind::guess, {line, "guess"}, 0, {double(guess)}, {double(reply)}}), reply;
}

/** `return call.at(line), (result)` notes the result. A `void` one meets the ordinary comma instead. */
struct Call {
  Event returned;
  bool has_result = false;

  Call(Place place) : returned{Kind::returned, place} { emit({Kind::call, place}); }
  Call& at(int line) { return returned.place.line = line, *this; }
  template <class T> T&& operator,(T&& result) {
    returned.value = value_of(result), has_result = true;
    if constexpr (Container<Plain<T>> && std::is_lvalue_reference_v<T>) host_source(find(result), false);
    return std::forward<T>(result);
  }
  ~Call() {
    if (!has_result) returned.value = text("void");
    emit(returned);
  }
};
}
