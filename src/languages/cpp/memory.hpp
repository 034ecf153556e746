// Catches what a pointer hides: an index past a block from `new[]` or `malloc`, and a read of what was never set.
namespace harness {
HOST(read_unset) void read_unset();
/** The host keeps the blocks. `block_size` is −1 for any other address. */
HOST(add_block) void add_block(const void* at, int size, int margin);
HOST(remove_block) bool remove_block(const void* at);
HOST(block_size) int block_size(const void* at);
HOST(check_margin) void check_margin(const void* at, int size);
/** A recording sets this. */
inline void (*on_free)(void* at);

constexpr unsigned char MARGIN = 0xFA;
// As in blocks.ts.
constexpr int MARGIN_BYTES = 64;

/** The margin after a block is 64 KB at first, and narrows as more are given out, so that all add under 30 MB. */
inline int next_margin() {
  static unsigned count = 64;
  return std::max<int>(MARGIN_BYTES, (1 << 22) / count++);
}

inline bool is_unset(const void* pointer) { return uintptr_t(pointer) == 0x01010101u * UNSET; }

inline int block_length(const void* at, int cell) {
  int size = block_size(at);
  return size < 0 ? -1 : size / cell;
}

inline void* allocate(unsigned long long size, int fill = UNSET) {
  int margin = next_margin();
  char* start = size < INT_MAX ? (char*)malloc(MARGIN_BYTES + size + margin) : nullptr;
  if (!start) library_failed("bad_alloc");
  char* block = start + MARGIN_BYTES;
  memset(start, MARGIN, MARGIN_BYTES), memset(block, fill, size), memset(block + size, MARGIN, margin);
  return add_block(block, size, margin), block;
}

inline void release(void* at) {
  if (on_free) on_free(at);
  // Before any other address stands the size that `malloc` keeps, which is never this large.
  free(at && ((unsigned char*)at)[-1] == MARGIN && remove_block(at) ? (char*)at - MARGIN_BYTES : at);
}

inline void* checked_malloc(unsigned long long size) { return allocate(size); }
inline void* checked_calloc(unsigned long long count, unsigned long long size) { return allocate(count * size, 0); }
inline void checked_free(void* at) { release(at); }
inline void* checked_realloc(void* at, unsigned long long size) {
  if (at && block_size(at) < 0) return realloc(at, size);
  void* larger = allocate(size);
  if (at) memcpy(larger, at, std::min<int>(size, block_size(at))), release(at);
  return larger;
}
}

void* operator new[](std::size_t size) { return harness::allocate(size); }
void operator delete[](void* at) noexcept { harness::release(at); }
void operator delete(void* at) noexcept { harness::release(at); }

using harness::checked_malloc, harness::checked_calloc, harness::checked_realloc, harness::checked_free;
namespace std {
using harness::checked_malloc, harness::checked_calloc, harness::checked_realloc, harness::checked_free;
}

// The compiler calls these before each load and store of the reader's code.
extern "C" char __heap_base;
#define CHECK_MARGIN(size) if (*at == harness::MARGIN && (char*)at > &__heap_base) harness::check_margin(at, size);
#define CHECKS(size, is_unset) \
  extern "C" __attribute__((no_sanitize("coverage", "null"))) void __sanitizer_cov_store##size(unsigned char* at) { CHECK_MARGIN(size) } \
  extern "C" __attribute__((no_sanitize("coverage", "null"))) void __sanitizer_cov_load##size(unsigned char* at) { \
    if (*at != harness::UNSET) { CHECK_MARGIN(size) } \
    else if (is_unset) harness::read_unset(); \
  }
CHECKS(1, at[1] == *at || at[-1] == *at)
CHECKS(2, at[1] == *at)
CHECKS(4, *(unsigned*)at == 0x01010101u * *at)
CHECKS(8, *(unsigned long long*)at == 0x0101010101010101u * *at)
CHECKS(16, false)
#undef CHECKS
#undef CHECK_MARGIN
