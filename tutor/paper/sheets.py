"""The worksheet, the summary of the rules, and the diploma."""

from datetime import date
from html import escape
from itertools import chain, repeat

from tutor.coach.reference import rules_at_a_glance
from tutor.i18n import _, long_date
from tutor.paper.html import legend, page, prose, row, table, tag
from tutor.paper.worksheets import Assignment, Worksheet
from tutor.rules.notation import parse_tiles
from tutor.rules.rulesets import RuleSet
from tutor.text.prose import plain


def worksheet(sheet: Worksheet) -> bytes:
    numbered = list(enumerate(sheet.tasks, 1))
    heading = tag("h1", prose(sheet.title))
    blanks = (tag("span", escape(label)) for label in (_("Nombre:"), _("Fecha:")))
    return page(
        plain(sheet.title),
        heading,
        tag("div", *blanks, style="blanks"),
        *(tag("p", prose(text)) for text in (sheet.reminder, sheet.instructions) if text),
        legend(),
        tag("div", *(_task(number, task) for number, task in numbered), style="large"),
        tag("h1", escape(_("Respuestas")), style="new-page"),
        tag("p", prose(_("Puede haber otras soluciones, y también valen."))),
        *(_answer(number, task) for number, task in numbered),
    )


def _task(number: int, task: Assignment) -> str:
    captions = (tag("small", prose(text), "<br>") if text else "" for text in task.captions)
    rows = (
        tag("span", caption, row(tiles, ""), style="row")
        for tiles, caption in zip(task.table, chain(captions, repeat("")), strict=False)
    )
    boxes = [tag("span", prose(text), style="box") for text in task.boxes]
    return tag(
        "section",
        tag("p", tag("b", f"{number}. "), prose(task.prompt)),
        tag("div", *rows, *([] if task.rack else boxes)),
        tag("div", row(task.rack, "row rack"), *boxes) if task.rack else "",
        tag("div", style="line") * task.lines,
    )


def _answer(number: int, task: Assignment) -> str:
    told = tag("p", tag("b", f"{number}. "), prose(task.answer))
    return tag("section", told, table(task.solved), style="small")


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
