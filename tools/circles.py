"""A contract for import-linter: no files import each other in a circle when they run.

Its own `acyclic_siblings` judges whole folders, and counts imports that are only for types.
"""

from graphlib import CycleError, TopologicalSorter

import grimp
from importlinter import Contract, ContractCheck, output


class NoCircles(Contract):
    def check(self, graph: grimp.ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        running = grimp.build_graph(
            "unshakable", exclude_type_checking_imports=True, cache_dir=None
        )
        imports = {
            each: running.find_modules_directly_imported_by(each) for each in running.modules
        }
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" is imported by ".join(check.metadata["circle"]))
