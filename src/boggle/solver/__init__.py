"""The only door to the search engines. Other packages import these names, and none of the modules."""

from boggle.solver.checking import Fault, WordCheck, judge
from boggle.solver.chunks import Runner, usable_cores
from boggle.solver.engine import Reading, StopCheck, Survey, Tallies, WasmKernel, WorkLimit, never_stop, reading_in
from boggle.solver.engines import default_engine, make_prover, offer_wasm_kernel
from boggle.solver.rolling import AUTO_DICE, choose_dice, roll_batches
from boggle.solver.search import SortedWords, Watcher, allow_depth, collect_words
from boggle.solver.search import search as search_paths
from boggle.solver.solution import Solution, family_friendly, spelt_as_given
from boggle.solver.solver import Solver, trace

__all__ = [
    "AUTO_DICE",
    "Fault",
    "Reading",
    "Runner",
    "Solution",
    "Solver",
    "SortedWords",
    "StopCheck",
    "Survey",
    "Tallies",
    "WasmKernel",
    "Watcher",
    "WordCheck",
    "WorkLimit",
    "allow_depth",
    "choose_dice",
    "collect_words",
    "default_engine",
    "family_friendly",
    "judge",
    "make_prover",
    "never_stop",
    "offer_wasm_kernel",
    "reading_in",
    "roll_batches",
    "search_paths",
    "spelt_as_given",
    "trace",
    "usable_cores",
]
