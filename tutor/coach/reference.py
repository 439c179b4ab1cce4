"""The rules at a glance, and the glossary."""

from typing import NamedTuple

from tutor.coach.editions import not_offered
from tutor.i18n import _
from tutor.rules.notation import parse_table
from tutor.rules.rulesets import RuleSet
from tutor.rules.tiles import Table, Tiles


class Example(NamedTuple):
    """A play that lays the whole rack."""

    table: Table
    rack: Tiles
    after: Table


class Article(NamedTuple):
    title: str
    text: str
    picture: Table = ()
    example: Example | None = None


def rules_at_a_glance(rules: RuleSet) -> list[Article]:
    return [
        Article(
            _("La meta"),
            _(
                "Gana quien baja primero todas sus fichas. Juegan de dos a cuatro personas, con 14 "
                "fichas cada una. Las demás quedan boca abajo, en el montón."
            ),
        ),
        Article(
            _("Quién empieza"),
            _(
                "Empieza quien saca la ficha más alta. Si varios empatan con la más alta, sacan "
                "otra, igual que quien saca un comodín. El turno pasa hacia la izquierda. La "
                "siguiente partida la empieza quien está a la izquierda de quien empezó."
            ),
        ),
        Article(
            _("Tu turno"),
            _(
                "Si no puedes o no quieres bajar fichas, tomas una del montón. Ahí se acaba tu "
                "turno, y esa ficha espera al siguiente."
            ),
        ),
        Article(
            _("Tercia"),
            _("Tres o cuatro fichas del mismo número, cada una de distinto color."),
            parse_table("7R 7A 7V | 2R 2A 2N 2V"),
        ),
        Article(
            _("Corrida"),
            _("Tres o más números seguidos del mismo color. Después del 13 no sigue el 1."),
            parse_table("4-6N | 10-13A"),
        ),
        Article(
            _("Comodín"),
            _(
                "Sustituye a cualquier ficha. En la mesa se mueve como las demás, y al terminar "
                "el turno debe quedar en algún juego."
            ),
            parse_table("8A C 10A"),
        ),
        Article(_("Bajada inicial"), opening_rule(rules), parse_table("10R 10A 10V")),
        Article(_("Jugar la mesa"), table_rule(rules), parse_table("3-5R | 5-7R")),
        Article(_("Los puntos"), points_rule(rules)),
        Article(
            _("Si se acaba el montón"),
            _(
                "Se sigue jugando, y quien no baja, pasa. Cuando todos pasan, uno tras otro, "
                "gana quien tiene menos puntos en su base; si hay empate, quien tiene menos fichas."
            ),
        ),
        Article(
            _("Lo que el reglamento no dice"),
            _(
                "El reglamento de la caja no habla de esto, y aquí se sigue la costumbre. "
                "Después del 13 no sigue el 1. Un juego puede llevar los dos comodines. Toda "
                "jugada baja al menos una ficha. Ninguna ficha regresa de la mesa a una base, y el "
                "comodín se mueve como las demás. No hay reloj ni castigos.\n\nTambién son "
                "costumbre los empates, el final sin montón, lo que se anota quien gana y jugar "
                "una partida por persona."
            ),
        ),
        Article(_("Reglas que no hay aquí"), not_offered()),
    ]


def opening_rule(rules: RuleSet) -> str:
    minimum = _(
        "Tu primera jugada debe sumar **{minimum} puntos o más**, en uno o varios juegos hechos "
        "solo con tus fichas."
    )
    if not rules.opening_minimum:
        return _(
            "Tu primera jugada debe llevar **un juego cualquiera**, hecho solo con tus fichas."
        )
    if rules.joker_in_opening is None:
        joker = _("Ahí el comodín cuenta el número al que sustituye.")
    else:
        joker = _("Ahí el comodín cuenta {points}.").format(points=rules.joker_in_opening)
    return f"{minimum.format(minimum=rules.opening_minimum)} {joker}"


def table_rule(rules: RuleSet) -> str:
    if rules.table_in_opening_turn:
        when = _("Desde el turno en que te bajas, puedes agregar fichas a los juegos y moverlos.")
    else:
        when = _(
            "Desde el turno siguiente a tu bajada, puedes agregar fichas a los juegos y moverlos."
        )
    limits = _("Al terminar, cada fila debe ser un juego. Ninguna ficha regresa a una base.")
    return f"{when} {limits}"


def points_rule(rules: RuleSet) -> str:
    text = _(
        "Cuando alguien gana, los demás pierden lo que suman sus fichas. Un comodín en la base "
        "cuesta {points}."
    ).format(points=rules.joker_in_rack)
    prize = _("Quien gana se anota lo que pierden los demás.")
    blocked = _("Si nadie se fue, todos pierden los puntos de su base, incluso quien ganó.")
    match = _("El encuentro es de quien gane más partidas.")
    told = [text, prize if rules.winner_collects else blocked]
    return " ".join([*told, match] if rules.match_by_games_won else told)


def glossary() -> list[Article]:
    return [
        Article(_("Atril"), _("Es la **base**.")),
        Article(_("Bajar"), _("Poner fichas de tu base en la mesa.")),
        Article(_("Bajarse"), _("Hacer tu bajada inicial: bajar fichas por primera vez.")),
        Article(_("Base"), _("El atril donde tienes tus fichas, sin que nadie las vea.")),
        Article(_("Encuentro"), _("Varias partidas seguidas, con los puntos sumados.")),
        Article(_("Escalera"), _("Es una **corrida**.")),
        Article(_("Gemela"), _("La otra ficha del mismo número y color.")),
        Article(_("Grupo"), _("Es una **tercia**.")),
        Article(_("Irse"), _("Bajar tu última ficha, y ganar.")),
        Article(_("Joker"), _("Es el **comodín**.")),
        Article(_("Juego"), _("Una tercia o una corrida.")),
        Article(_("Mesa"), _("Donde están los juegos bajados. Son de todos.")),
        Article(_("Montón"), _("Las fichas que quedan boca abajo.")),
        Article(_("Par"), _("Dos fichas a las que les falta una sola para ser un juego.")),
        Article(_("Partida"), _("Desde que se reparte hasta que alguien gana.")),
        Article(_("Pozo"), _("Es el **montón**.")),
        Article(_("Sobrar"), _("Una ficha sobra si su juego sigue valiendo sin ella.")),
        Article(
            _("Serie"), _("Casi siempre es una **corrida**; en algunos lugares, una **tercia**.")
        ),
        Article(
            _("Tomar"), _("Llevarte una ficha del montón. También se dice sacar, jalar o robar.")
        ),
        Article(_("Trío"), _("Es una **tercia**.")),
    ]


def gestures() -> list[Article]:
    return [
        Article(_("Mover una ficha"), _("Arrástrala, o tócala y luego toca adónde va.")),
        Article(
            _("Mover varias"),
            _("Tócalas una por una y luego toca adónde van, o toca **Bajar**."),
        ),
        Article(
            _("Partir una corrida"),
            _(
                "Deja el dedo sobre una ficha: se levanta con las que le siguen, y las arrastras. "
                "O tócala y luego toca **Partir aquí**."
            ),
        ),
        Article(_("Mover un juego entero"), _("Deja el dedo sobre su primera ficha y arrástralo.")),
        Article(
            _("Acomodar tu base"),
            _(
                "Deja cada ficha donde quieras: ahí se queda. **Ordenar** las acomoda por color, "
                "por número o por juegos y pares. Deja el dedo sobre una para levantar su juego."
            ),
        ),
        Article(
            _("Dar marcha atrás"),
            _(
                "**Deshacer** anula tu último movimiento. En **Menú** están **Rehacer** y "
                "**Reiniciar mi jugada**, que respeta los juegos hechos con puras fichas tuyas."
            ),
        ),
        Article(
            _("Una mesa muy llena"),
            _("Desliza el dedo por el paño, entre los juegos, o toca **Ver todo**."),
        ),
        Article(
            _("Las marcas"),
            _(
                "Brillo azul: fíjate aquí. Raya punteada: todavía no es un juego. Palomita: juego "
                "que vale. Chispa ✦: ficha recién llegada. Punto ●: la bajaste en este turno. "
                "Candado: se abre cuando te bajes."
            ),
        ),
        Article(
            _("Con el teclado"),
            _(
                "Las flechas y Tab eligen; Enter toca; Mayús + Enter levanta una ficha con las "
                "que le siguen; O ordena; P pide una pista; Ctrl + Z deshace, y Ctrl + Y rehace; "
                "Esc sirve para volver."
            ),
        ),
    ]
