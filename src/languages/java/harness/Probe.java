/** What the instrumented code calls. Each method hands back what it was given, so no result changes. */
public class Probe {
  /** A table that is about to be indexed, or is waiting for what is done to it. */
  private static class Access {
    Log.Place place;
    Object table, key;
  }

  private static final ArrayList<Access> pending = new ArrayList<>();
  /** The table that each parameter named last. */
  private static final Map<Log.Place, Object> given = new HashMap<>();

  private final Log.Place place;
  private final int depth = pending.size();
  private boolean left;

  /** A call of one of your methods. */
  public Probe(int line, String name) {
    Log.add("call", place = at(line, name), 0, 0.0, 0.0);
  }

  public void returned(int line, Object result) {
    leave("return", at(line, place.name()), Tables.isTable(result) ? Values.show(result) : Log.plain(result));
  }

  public void threw() {
    leave("throw", place, 0.0);
  }

  public void close() {
    // An exception may have cut an access short.
    while (pending.size() > depth) pop();
    if (!left) leave("return", place, "void");
  }

  private void leave(String kind, Log.Place place, Object value) {
    left = true;
    Log.add(kind, place, 0, 0.0, value);
  }

  public static void argument(int line, String name, Object value) {
    if (Log.isShown(value)) Log.add("argument", at(line, name), 0, 0.0, Log.plain(value));
    else if (given.put(at(line, name), value) != value) local(line, name, value);
  }

  public static Void local(int line, String name, Object value) {
    var place = at(line, name);
    if (Tables.isTable(value)) Log.add("bind", place, Tables.meet(place, value).number, 0.0, 0.0);
    else if (Log.isShown(value)) Log.add("local", place, 0, 0.0, Log.plain(value));
    return null;
  }

  public static Void field(int line, String name, Object value) {
    if (value instanceof Number || value instanceof Boolean || value instanceof Character) {
      Log.add("field", at(line, name), 0, 0.0, Log.plain(value));
    }
    return null;
  }

  public static void pass(int line, int depth) {
    Tables.source = null;
    // The name keeps two loops on one line apart.
    Log.add("pass", at(line, depth > 0 ? "inner" : ""), 0, (double) depth, 0.0);
  }

  public static <T> T on(int line, String name, T table) {
    var access = new Access();
    access.place = at(line, name);
    if (Tables.isTable(table)) Tables.meet(access.place, access.table = table);
    pending.add(access);
    return table;
  }

  /** `a[key]` or `get(key)`. */
  public static <K> K read(K key) {
    note(keyed(pop(), key));
    return key;
  }

  /** `containsKey(key)`, or a set's `contains`. */
  public static <K> K has(K key) {
    var access = keyed(pop(), key);
    if (keysOf(access) != null) add("probe", access, Log.key(key), keysOf(access).contains(key) ? 1 : 0);
    return key;
  }

  /** `a[key] = ...` or `put(key, ...)`. Then comes `wrote` or `value`. */
  public static <K> K write(K key) {
    if (!isInside(keyed(top(), key)) && keysOf(top()) == null) top().table = null;
    return key;
  }

  /** `a[key] += ...` or `merge(key, ...)`. */
  public static <K> K update(K key) {
    note(keyed(top(), key));
    return key;
  }

  /** `computeIfAbsent(key, ...)` or `putIfAbsent(key, ...)`, which write only if they find nothing. */
  public static <K> K supply(K key) {
    var access = top();
    update(key);
    if (access.table instanceof Map<?, ?> map && map.get(key) != null) access.table = null;
    return key;
  }

  /** `remove(key)`, or where a part starts. */
  public static <K> K key(K key) {
    keyed(top(), key);
    return key;
  }

  // Boxed, these would make a list's `remove` look for a value.
  public static int key(int key) { return key((Integer) key); }
  public static char key(char key) { return key((Character) key); }
  public static short key(short key) { return key((Short) key); }
  public static byte key(byte key) { return key((Byte) key); }

  public static Void wrote() {
    var access = pop();
    if (!(access.table instanceof Map<?, ?> map)) {
      if (isInside(access)) Tables.write(access.place, access.table, Log.key(access.key), cellOf(access));
    } else if (map.containsKey(access.key)) Tables.write(access.place, map, Log.key(access.key), map.get(access.key));
    else Tables.remove(access.place, Tables.meet(access.place, map), Log.key(access.key));
    return null;
  }

  /** The last argument of `put` or `set`. */
  public static <V> V value(V value) {
    var access = pop();
    if (access.table != null) Tables.write(access.place, access.table, Log.key(access.key), value);
    return value;
  }

  /** The one argument of `add` or `push`. */
  public static <V> V added(V value) {
    var access = pop();
    if (access.table instanceof List<?> list) Tables.write(access.place, list, (double) list.size(), value);
    else if (access.table instanceof Set) Tables.write(access.place, access.table, Log.key(value), true);
    return value;
  }

  /** After a call of the library that may have changed any cell. */
  public static Void changed(boolean isFilled) {
    var access = pop();
    if (keysOf(access) != null && access.key != null) {
      if (!keysOf(access).contains(access.key)) Tables.remove(access.place, Tables.meet(access.place, access.table), Log.key(access.key));
    } else if (access.table != null) Tables.compare(access.place, access.table, isFilled);
    return null;
  }

  /** What is about to be copied. */
  public static <T> T source(int line, String name, T table) {
    Tables.source = Tables.isTable(table) ? Tables.meet(at(line, name), table) : null;
    Tables.offset = 0;
    return table;
  }

  public static int offset(int index) {
    return Tables.offset = index;
  }

  public static void arraycopy(int line, String name, String target, Object from, int start, Object to, int index, int length) {
    if (from != null && to != null) {
      Tables.meet(at(line, name), from);
      Tables.meet(at(line, target), to);
    }
    System.arraycopy(from, start, to, index, length);
    Tables.copied(at(line, target), from, start, to, index, length);
  }

  /** What a stream or `Collections.max` reads whole. */
  public static <T> T scan(int line, String name, T table) {
    on(line, name, table);
    key(0);
    scanTo(Tables.lengthOf(table));
    return table;
  }

  public static int scanTo(int end) {
    var access = pop();
    if (Tables.lengthOf(access.table) > 0) add("scan", access, Log.key(access.key), end);
    return end;
  }

  // `then(x = 1, local(...))` records after the assignment, and keeps its type.
  public static int then(int value, Void recorded) { return value; }
  public static long then(long value, Void recorded) { return value; }
  public static short then(short value, Void recorded) { return value; }
  public static byte then(byte value, Void recorded) { return value; }
  public static char then(char value, Void recorded) { return value; }
  public static float then(float value, Void recorded) { return value; }
  public static double then(double value, Void recorded) { return value; }
  public static boolean then(boolean value, Void recorded) { return value; }
  public static <T> T then(T value, Void recorded) { return value; }

  private static Log.Place at(int line, String name) {
    return new Log.Place(line, name, null);
  }

  private static Access top() {
    return pending.get(pending.size() - 1);
  }

  private static Access pop() {
    return pending.remove(pending.size() - 1);
  }

  private static Set<?> keysOf(Access access) {
    return access.table instanceof Map<?, ?> map ? map.keySet() : access.table instanceof Set<?> set ? set : null;
  }

  private static Access keyed(Access access, Object key) {
    access.key = key instanceof Character letter && keysOf(access) == null ? (Object) (int) letter : key;
    return access;
  }

  private static void add(String kind, Access access, Object key, double value) {
    Log.add(kind, access.place, Tables.meet(access.place, access.table).number, key, value);
  }

  /** Whether it is an index that a list or an array has. One that it lacks is recorded. */
  private static boolean isInside(Access access) {
    int length = Tables.lengthOf(access.table);
    if (length < 0 || !(access.key instanceof Number index)) return false;
    if (index.intValue() >= 0 && index.intValue() < length) return true;
    add("outside", access, index.doubleValue(), length);
    return false;
  }

  private static Object cellOf(Access access) {
    if (access.table instanceof Map<?, ?> map) return map.get(access.key);
    int index = ((Number) access.key).intValue();
    return access.table instanceof List<?> list ? list.get(index) : Array.get(access.table, index);
  }

  private static void note(Access access) {
    if (access.table instanceof Map<?, ?> map ? map.containsKey(access.key) : isInside(access)) {
      Tables.read("read", access.place, access.place, access.table, Log.key(access.key), cellOf(access));
    } else if (access.table instanceof Map) add("probe", access, Log.key(access.key), 0);
  }
}
