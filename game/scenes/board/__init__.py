"""The Four Drop board and what goes with it, for every mode that shows one."""
