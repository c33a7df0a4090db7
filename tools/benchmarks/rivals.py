"""Start, idle and memory beside GNOME's `four-in-a-row` and KDE's `kfourinline`, under Xvfb."""

from tools.benchmarks import rest, starts


def main() -> None:
    starts.main()
    rest.main()
