"""What is said at the desk: of a gesture, and of what the coach has found."""

from tutor.activity.board.draft import Draft, Refusal
from tutor.activity.board.drops import OnRow, Place
from tutor.activity.board.pieces import Pieces, Rows, pick, pieces_in
from tutor.activity.board.rack_orders import RackOrder
from tutor.activity.board.scene import Advice, Note, Pointer, Scene, Tone
from tutor.coach.correction import Correction
from tutor.coach.faults import table_is_locked
from tutor.coach.hints import Hint
from tutor.i18n import _, ngettext


def of_a_hint(hint: Hint, draft: Draft) -> Note:
    rows = [row for row in draft.rows if row.tiles in hint.rows]
    anywhere = draft.rack.pieces + pieces_in(draft.rows)
    lit = frozenset(pick(hint.tiles, pieces_in(rows) if hint.is_on_the_table else anywhere))
    pointed = frozenset(row.id for row in rows)
    return Note(Tone.HINT, hint.text, pattern=hint.pattern, lit=lit, pointed=pointed)


def recalling(hint: Note, draft: Draft) -> Note:
    """A move may have made its words untrue, so they are quoted."""
    text = _("La pista decía: «{hint}»").format(hint=hint.text)
    return Note(Tone.HINT, text, lit=hint.lit.intersection(draft.rack.pieces), is_a_reminder=True)


def of_a_correction(correction: Correction, draft: Draft) -> Note:
    rows = [draft.rows[index] for index in correction.rows]
    pieces = pieces_in(rows)
    if correction.takes_back:  # of twins, it is the one that was laid that can go back
        pieces = tuple(sorted(pieces, key=lambda piece: piece not in draft.laid))
    lit = frozenset(pick(correction.tiles, pieces) + pick(correction.from_rack, draft.rack.pieces))
    pointed = frozenset(row.id for row in rows)
    note = Note(Tone.WRONG, correction.text, rule=correction.rule, lit=lit, pointed=pointed)
    if not correction.takes_back:
        return note._replace(advice=Advice.PLAY_ON, pointer=Pointer(correction.target, named=lit))
    return note._replace(
        advice=Advice.TAKE_BACK if lit else Advice.RESTART, leaves=correction.target
    )


def on_a_refusal(refusal: Refusal, draft: Draft) -> str:
    return {
        Refusal.TABLE_LOCKED: table_is_locked(draft.position.rules),
        Refusal.STAYS_ON_TABLE: _(
            "Lo de la mesa se queda en la mesa. Para usarlo, júntalo ahí con tus fichas."
        ),
        Refusal.ROW_TOO_LONG: _("Ningún juego lleva más de trece fichas."),
        Refusal.NOT_YOUR_TURN: _("Espera tu turno. Mientras, puedes acomodar tu base."),
    }[refusal]


def on_the_joker(pieces: Pieces, place: Place, draft: Draft) -> str:
    """For one that is let go where a run cannot have it."""
    if len(pieces) > 1 or not pieces[0].tile.is_joker or not isinstance(place, OnRow):
        return ""
    face = Scene(draft.preview(pieces, place)).joker_faces().get(pieces[0])
    if face is None or draft.landing(pieces, place) == place.index:
        return ""
    return _("Puse el comodín donde cabe: ahí hace de {number}.").format(number=face.number)


def on_an_order(order: RackOrder) -> str:
    return {
        RackOrder.BY_COLOR: _("Ordené tus fichas **por color**."),
        RackOrder.BY_NUMBER: _("Ordené tus fichas **por número**."),
        RackOrder.BY_SETS: _("Ordené tus fichas **por juegos y pares**."),
    }[order]


def on_what_was_kept(kept: Rows) -> str:
    text = ngettext("Dejé tu juego que sí vale.", "Dejé tus juegos que sí valen.", len(kept))
    return f"{text} " + _("Todo lo demás regresó a su lugar.") if kept else ""


def asking_where(picked: Pieces) -> str:
    return ngettext(
        "**¿Dónde va?** Toca un juego, o un lugar libre de la mesa.",
        "**¿Dónde van?** Toca un juego, o un lugar libre de la mesa.",
        len(picked),
    )
