"""The measurements that tools/bench.py offers."""
