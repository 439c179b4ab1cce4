"""The rules sheet, with patterns, glossary and gestures; and the one article that a note cites."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Controls, options
from tutor.activity.board.scene import Note
from tutor.activity.context import Context
from tutor.activity.dialogs import Notice
from tutor.activity.page import Page
from tutor.coach.patterns import all_patterns, as_a_lead, pattern_article, pattern_name
from tutor.coach.reference import Article, gestures, glossary, rules_at_a_glance
from tutor.coach.statements import statement
from tutor.i18n import _
from tutor.paper.sheets import rules_summary
from tutor.text.files import slug


class Reference(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rules = context.rules_in_force
        self._tabs: dict[str, Callable[[], list[Article]]] = {
            _("Las reglas"): partial(rules_at_a_glance, self._rules),
            _("Las jugadas"): all_patterns,
            _("Glosario"): glossary,
            _("Cómo mover"): gestures,
        }
        self.tab = next(iter(self._tabs))

    @property
    def controls(self) -> Controls:
        """Each article has its own way to be heard."""
        return Controls(self.back, corner=[Action(_("Imprimir"), self._save, icon="printer")])

    @property
    def tabs(self) -> list[Action]:
        names = {name: name for name in self._tabs}
        return options(names, self.tab, partial(setattr, self, "tab"))

    @property
    def articles(self) -> list[tuple[Article, Action]]:
        """Each with the button that reads it aloud."""
        return [(each, self.listening([each.title, each.text])) for each in self._tabs[self.tab]()]

    def _save(self) -> None:
        self._context.device.files.save(slug(_("Reglas")) + ".html", rules_summary(self._rules))


def all_the_rules(context: Context) -> Action:
    return Action(_("Reglas"), lambda: context.navigator.open(Reference(context)), icon="book-open")


def citation(context: Context, note: Note) -> Action | None:
    """The way to the rule that a correction cites, or to the pattern that a hint names."""
    if note.rule:
        label, icon, article = _("La regla"), "scale", statement(note.rule, context.rules_in_force)
    elif pattern_name(note.pattern):
        article = pattern_article(note.pattern)
        article = article._replace(text=f"{as_a_lead(note.pattern)} {article.text}")
        label, icon = _("Ejemplo"), "eye"
    else:
        return None

    def show() -> None:
        notice = Notice(context, article.text, picture=article.picture, example=article.example)
        context.navigator.open(notice)

    return Action(label, show, icon=icon)
