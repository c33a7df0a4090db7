# Processor instructions for the compiled searches.

cdef extern from *:
    """
    #if defined(_MSC_VER) && defined(_M_ARM64)
    #include <intrin.h>
    #define game_bit_count(bits) ((int)_CountOneBits64(bits))
    #define game_prefetch(address) __prefetch(address)
    #elif defined(_MSC_VER)
    #include <intrin.h>
    #define game_bit_count(bits) ((int)__popcnt64(bits))
    #define game_prefetch(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)
    #else
    #define game_bit_count(bits) __builtin_popcountll(bits)
    #define game_prefetch(address) __builtin_prefetch(address)
    #endif
    """
    int bit_count "game_bit_count"(unsigned long long bits) noexcept nogil
    void prefetch "game_prefetch"(const void *address) noexcept nogil
