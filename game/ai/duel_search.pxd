from game.ai.search cimport bit_count, prefetch
