from game.ai.exact.search cimport bit_count, prefetch
