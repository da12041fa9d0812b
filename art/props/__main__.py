"""Previews or bakes the Station's props."""

import argparse
import importlib
import pkgutil
from pathlib import Path

from art.props.kit.bake import bake
from art.props.kit.export import table_line, update_table, write_model
from art.props.kit.preview import contact_sheet, picture
from art.props.kit.prop import RECIPES, Prop


def main() -> None:
    parser = argparse.ArgumentParser(prog="art.props", description=__doc__)
    parser.add_argument("action", choices=["preview", "bake"])
    parser.add_argument("names", nargs="*", help="props, or modules of props; all if none is given")
    arguments = parser.parse_args()
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if module.name != "__main__":
            importlib.import_module(f"art.props.{module.name}")
    aliases = {name: {name, recipe.build.__module__.split(".")[-1]} for name, recipe in RECIPES.items()}
    if unknown := set(arguments.names).difference(*aliases.values()):
        parser.error(f"no such prop or module: {', '.join(sorted(unknown))}")

    pictures, lines = [], {}
    for name, recipe in RECIPES.items():
        if arguments.names and aliases[name].isdisjoint(arguments.names):
            continue
        prop = Prop()
        recipe.build(prop)
        model = bake(prop, recipe.mount, recipe.side)
        pictures.append(picture(name, model, recipe.mount))
        if arguments.action == "bake":
            write_model(name, prop, model)
            lines[name] = table_line(name, recipe, prop, model)
    if lines:
        update_table(lines, list(RECIPES))
    print(contact_sheet(pictures))


if __name__ == "__main__":
    main()
