"""An unfinished match in a few words, to tell it from the others."""

from datetime import date

from tutor.activity.seats import learner, seat_names
from tutor.i18n import _, all_of, long_date, ngettext
from tutor.storage.matches import SavedMatch


def who_plays(saved: SavedMatch) -> str:
    own = learner(saved.seats)
    others = all_of(name for seat, name in enumerate(seat_names(saved.seats)) if seat != own)
    if saved.is_guided:
        return _("Partida guiada contra {names}").format(names=others)
    return others if own is None else _("Contra {names}").format(names=others)


def how_it_stands(saved: SavedMatch, last_played: date | None, today: date) -> str:
    match, own = saved.match, learner(saved.seats)
    number = len(match.games)
    if match.game.outcome:
        parts = [
            _("Sigue la partida {number} de {length}").format(
                number=number + 1, length=match.length
            )
        ]
    else:
        parts = [_("Partida {number} de {length}").format(number=number, length=match.length)]
        if own is not None:
            left = len(match.game.racks[own])
            text = ngettext("Te queda una ficha", "Te quedan {count} fichas", left)
            parts.append(text.format(count=left))
    if last_played:
        parts.append(_("Hoy") if last_played == today else long_date(last_played))
    return " · ".join(parts)
