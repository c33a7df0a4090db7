"""The measurements that tools/ladder.py offers."""
