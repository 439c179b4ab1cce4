"""The worksheet, the summary of the rules, and the diploma."""

from collections.abc import Sequence
from datetime import date
from html import escape

from tutor.coach.hints import no_play
from tutor.coach.plays import instruction
from tutor.coach.reference import rules_at_a_glance
from tutor.i18n import _, long_date
from tutor.moves.telling import moves_of
from tutor.paper.html import legend, page, prose, row, table, tag
from tutor.rules.notation import parse_tiles
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import run_order
from tutor.training.exercise import Exercise


def worksheet(exercises: Sequence[Exercise]) -> bytes:
    title = _("Ejercicios de Rummy")
    numbered = list(enumerate(sorted(exercises, key=lambda each: each.level), 1))
    return page(
        title,
        tag("h1", escape(title)),
        tag("p", escape(_("Nombre:")), " " + "_" * 40),
        tag("p", prose(_("Tu base está en el recuadro. Escribe debajo cómo queda la mesa."))),
        legend(),
        *(_problem(number, exercise) for number, exercise in numbered),
        tag("h1", escape(_("Respuestas")), style="new-page"),
        tag("p", prose(_("Puede haber otras soluciones, y también valen."))),
        *(_answer(number, exercise) for number, exercise in numbered),
    )


def _problem(number: int, exercise: Exercise) -> str:
    level = _("Nivel {level}").format(level=exercise.level)
    rack = tuple(sorted(exercise.position.rack, key=run_order))
    return tag(
        "section",
        tag("p", tag("b", f"{number}. "), prose(exercise.prompt), f" ({escape(level)})"),
        table(exercise.position.table),
        row(rack, "row rack"),
        tag("div", style="room"),
    )


def _answer(number: int, exercise: Exercise) -> str:
    position = exercise.position
    if not exercise.solution:
        return tag("section", tag("p", tag("b", f"{number}. "), prose(no_play())), style="small")
    steps = (instruction(step, position.rules) for step in moves_of(position, exercise.solution))
    told = tag("p", tag("b", f"{number}. "), prose(" ".join(steps)))
    return tag("section", told, table(exercise.solution), style="small")


def rules_summary(rules: RuleSet) -> bytes:
    title = _("Las reglas del Rummy")
    articles = (
        tag(
            "section",
            tag("h2", escape(each.title)),
            tag("p", prose(each.text)),
            table(each.picture),
        )
        for each in rules_at_a_glance(rules)
    )
    return page(title, tag("h1", escape(title)), legend(), tag("div", *articles, style="columns"))


def diploma_words(day: date, right: int, asked: int) -> tuple[str, str, str]:
    """Before the name, after it, and the date."""
    merit = _("por aprobar el curso, con {right} aciertos de {asked}.")
    return (
        _("Aprende Rummy otorga este diploma a"),
        merit.format(right=right, asked=asked),
        long_date(day),
    )


def diploma(name: str, day: date, right: int, asked: int) -> bytes:
    before, *after = (tag("p", escape(words)) for words in diploma_words(day, right, asked))
    cover = row(parse_tiles("11R 12R 13R"))
    return page(
        _("Diploma"), tag("div", cover, before, tag("h1", escape(name)), *after, style="diploma")
    )
