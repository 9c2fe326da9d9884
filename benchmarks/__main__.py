"""Run the benchmarks and print one Markdown table for each area."""

import pkgutil
from argparse import ArgumentParser
from importlib import import_module

import benchmarks


def main() -> None:
    modules = {
        found.name: import_module(f"benchmarks.{found.name}")
        for found in pkgutil.iter_modules(benchmarks.__path__)
        if found.name != "__main__"
    }
    areas = [name for name, module in modules.items() if hasattr(module, "measure")]
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(areas))
    parser.add_argument("--quick", action="store_true", help="fewer and smaller runs")
    options = parser.parse_args()
    if unknown := sorted(set(options.areas) - set(areas)):
        parser.error(f"no such area: {', '.join(unknown)}")
    for area in options.areas or areas:
        print(f"\n## {area.replace('_', ' ').capitalize()}\n")
        print("| job | rocheck | peak memory | peer or baseline | target |")
        print("| --- | --- | --- | --- | --- |")
        for row in modules[area].measure(options.quick):
            print(row, flush=True)


if __name__ == "__main__":
    main()
