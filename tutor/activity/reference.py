"""The rules sheet, with the glossary and the gestures; and the one rule that a correction cites."""

from collections.abc import Callable
from functools import partial

from tutor.activity.actions import Action, Controls, options
from tutor.activity.context import Context
from tutor.activity.dialogs import Notice
from tutor.activity.page import Page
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
            _("Glosario"): glossary,
            _("Cómo mover"): gestures,
        }
        self.tab = next(iter(self._tabs))

    @property
    def controls(self) -> Controls:
        return self._offering(corner=[Action(_("Imprimir"), self._save, icon="printer")])

    @property
    def tabs(self) -> list[Action]:
        names = {name: name for name in self._tabs}
        return options(names, self.tab, partial(setattr, self, "tab"))

    @property
    def articles(self) -> list[tuple[Article, Action]]:
        """Each with the button that reads it aloud."""
        return [(each, self._listening([each.title, each.text])) for each in self._tabs[self.tab]()]

    def _save(self) -> None:
        self._context.device.files.save(slug(_("Reglas")) + ".html", rules_summary(self._rules))


def all_the_rules(context: Context) -> Action:
    return Action(_("Reglas"), lambda: context.navigator.open(Reference(context)), icon="book-open")


def one_rule(context: Context, rule: str) -> Action:
    def show() -> None:
        article, device = statement(rule, context.rules_in_force), context.device
        listen = Action(_("Escuchar"), device.read_aloud, is_enabled=device.has_voice)
        context.navigator.open(Notice(context, article.text, [listen], article.picture))

    return Action(_("La regla"), show, icon="scale")
