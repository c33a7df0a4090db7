"""The window, SDL and OpenGL calls, paths, and the worker process."""
