"""Mutates good input, and checks that each reader either takes it or refuses it with a reason.

python -m tests.support.fuzzing RUNS SEED
"""

import json
import re
import sys
import tempfile
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from zlib import crc32

from tests.support.exchange import import_profile
from tests.support.tiles import CASES, FORMATS
from tests.support.windows import context_in, delivered
from tutor import resources
from tutor.activity.context import Context
from tutor.activity.home.sections import home
from tutor.activity.learn.exam import ExamHall
from tutor.activity.learn.exercises import ExerciseMenu
from tutor.activity.learn.lesson import LessonRun
from tutor.activity.learn.standing import what_is_next
from tutor.activity.match.company import coachs_line, rivals
from tutor.activity.match.lineup import Lineup
from tutor.activity.match.run import MatchRun
from tutor.activity.pad.scorekeeping import Scorekeeping
from tutor.activity.referee.entry import Entry
from tutor.activity.settings import Settings
from tutor.activity.worker import Jobs
from tutor.coach.inputs import explain_slip
from tutor.course.reader import read_lesson
from tutor.rules.notation import NotationError, format_table, parse_table
from tutor.storage.database import Database
from tutor.storage.profiles import Profiles
from tutor.text.name_lists import names_in
from tutor.text.refusals import Refused, checked_name

PROFILES = sorted(FORMATS.glob("*/perfil.rummy"))
_SPLICES = [
    *"\"'[]{}=,.|#\\\n\0-*ñ²“",
    *("[]", "{}", '""', "null", "true", "-1", "0", "14", "1e999", "NaN", "9" * 30, "9" * 5000),
    *("C C C", "1-13R", "13-1A", "\\ud800", "2030-01-01", "[[paso]]", "[[]]", '\\"x\\"'),
]
_TOKEN = re.compile(r"\w+|.", re.DOTALL)


def mutated(text, rng):
    tokens = _TOKEN.findall(text)
    words = [index for index, token in enumerate(tokens) if token.isalnum()]
    for _change in range(rng.choice((1, 1, 2, 4))):
        at = rng.choice(words) if rng.random() < 0.7 else rng.randrange(len(tokens))
        tokens[at] = rng.choice(["", tokens[rng.choice(words)], *rng.sample(_SPLICES, 2)])
    return "".join(tokens)


def fuzz_notation(rng, _context):
    text = mutated("8 al 11 azul | 10 azul, verde y rojo; R7 c * 1-3N / 9, 10 y 11 ROJOS", rng)
    try:
        table = parse_table(text)
    except NotationError as error:
        assert explain_slip(error), text
    else:
        assert parse_table(format_table(table)) == table, text


def fuzz_lesson(rng, context):
    path = rng.choice([CASES / "leccion.toml", *sorted(resources.LESSONS.glob("[ac]o*.toml"))])
    report = read_lesson(mutated(path.read_text("utf-8"), rng).encode())
    assert all(line >= 1 and message for line, message in report.mistakes)
    if not report.mistakes:
        run = LessonRun(context, report.lesson)
        while not run.is_finished:
            run.attempt.scene()
            run.go_on()


def fuzz_profile(rng, context):
    """What is taken must also be usable."""
    lines, database = rng.choice(PROFILES).read_text().splitlines(), context.store.database
    at = rng.randrange(len(lines))
    lines[at] = mutated(lines[at], rng)
    with suppress(ValueError, RecursionError):  # or the sum would hide the change from the rest
        rows = [json.loads(line) for line in lines[1:-1]]
        lines[-1] = json.dumps({"fin": len(rows), "suma": crc32(json.dumps(rows).encode())})
    with suppress(Refused):
        store = Profiles(database).use(import_profile(database, "\n".join(lines).encode()))
        own = Context(Settings(store), context.worker, rng, context.device, home)
        what_is_next(own)
        store.diploma.get(), Lineup(own).seats, Scorekeeping(own).grid, own.settings.rules
        Entry(own, "arbitro").scene(True, True)
        runs = [delivered(own, ExamHall(own).sit)]
        runs += [delivered(own, partial(ExerciseMenu(own, Jobs(own.worker)).practise, None))]
        runs += [LessonRun(own, own.course.find(name)) for name in ("fichas", "tercias")]
        for run in runs:
            run.attempt.scene(), run.attempt.notes
        if saved := store.matches.latest():
            match = MatchRun(own, saved)
            loop = match.loop
            match.resume(), loop.scene(), coachs_line(loop), rivals(loop), match.close()
        Profiles(database).delete(store.profile)


def fuzz_list(rng, _context):
    text = mutated('No.;Nombre;Apellidos\n1;Ana;"Pérez, L."\n- Beto\n3) Caro, Dani y Eva\n', rng)
    with suppress(Refused):
        assert all(name == checked_name(name) for name in names_in(text).names), text


FUZZERS = fuzz_notation, fuzz_list, fuzz_lesson, fuzz_profile


def fuzz(fuzzer, runs, seed, folder):
    with closing(Database(folder)) as database:
        context = context_in(database)
        rng = context.rng = Random(seed)
        for _run in range(runs):
            fuzzer(rng, context)
        return [profile.name for profile in Profiles(database).all()]


if __name__ == "__main__":
    for each in FUZZERS:
        with tempfile.TemporaryDirectory() as work:
            fuzz(each, *map(int, sys.argv[1:]), Path(work))
        print(each.__name__, "found nothing", flush=True)
