"""Every benchmark by name. Each is a coroutine whose keywords are its sizes, and returns its figures."""

from tests.benchmarks.cli import cli
from tests.benchmarks.cost import cost
from tests.benchmarks.engine import computers, engine
from tests.benchmarks.erasing import erasing
from tests.benchmarks.idle import crowd, idle
from tests.benchmarks.leaderboard import leaderboard
from tests.benchmarks.memory import footprint, memory
from tests.benchmarks.neighbours import neighbours
from tests.benchmarks.reading import reading
from tests.benchmarks.restart import restart
from tests.benchmarks.scale import limit, scale
from tests.benchmarks.sparring import simulate, trial
from tests.benchmarks.stalls import stalls
from tests.benchmarks.startup import dealing, startup
from tests.benchmarks.taps import taps
from tests.benchmarks.typed_times import typed_times

_ALL = (
    taps,
    cost,
    scale,
    limit,
    restart,
    idle,
    crowd,
    neighbours,
    startup,
    dealing,
    leaderboard,
    erasing,
    stalls,
    cli,
    typed_times,
    reading,
    engine,
    simulate,
    trial,
    computers,
    footprint,
    memory,
)
BENCHMARKS = {benchmark.__name__: benchmark for benchmark in _ALL}
