"""Compiles the catalogues, from which the page takes its words."""

import runpy

from setuptools import setup

runpy.run_path("../assets.py")["compile_catalogues"]()
setup()
