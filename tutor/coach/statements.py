"""Each rule by itself, in words and a picture: for a correction, or to teach it again."""

from tutor.coach.reference import Article, opening_rule, points_rule, table_rule
from tutor.i18n import _
from tutor.rules.notation import parse_table
from tutor.rules.rulesets import RuleSet


def statement(rule: str, rules: RuleSet) -> Article:
    """Of the rules R1 to R17 and K1 to K4."""
    opening = _("Bajada inicial"), opening_rule(rules)
    table = _("Jugar la mesa"), table_rule(rules)
    title, text, picture = {
        "R1": (
            _("Las fichas"),
            _("De cada ficha hay **dos iguales**, y también hay dos comodines. Son 106."),
            "7R 7R | C C",
        ),
        "R2": (_("Quiénes juegan"), _("Juegan **dos, tres o cuatro** personas."), ""),
        "R3": (
            _("Quién empieza"),
            _("Empieza quien saca **la ficha más alta**. Después sigue quien está a su izquierda."),
            "",
        ),
        "R4": (
            _("La siguiente partida"),
            _("La empieza quien está **a la izquierda de quien empezó** la anterior."),
            "",
        ),
        "R5": (_("El reparto"), _("Cada quien toma **14 fichas**. Las demás son el montón."), ""),
        "R6": (
            _("Tercia"),
            _("Una tercia son **tres o cuatro** fichas del mismo número, sin repetir color."),
            "7R 7A 7V | 2R 2A 2N 2V",
        ),
        "R7": (
            _("Corrida"),
            _("Una corrida son **tres o más** números seguidos del mismo color. Puede ser larga."),
            "1-3N | 7-13A",
        ),
        "R8": (
            _("Comodín"),
            _("El comodín sustituye a **cualquier ficha**, en cualquier lugar de cualquier juego."),
            "8A C 10A | 4R 4N C",
        ),
        "R9": (*opening, "10R 10A 10V"),
        "R10": (*opening, "11-13N"),
        "R11": (*opening, "11V 12V C"),
        "R12": (*table, "10R 10A 10V | 4-7N"),
        "R13": (*table, "3-5R | 5-7R"),
        "R14": (
            _("Tu turno"),
            _("Bajas fichas o tomas una. Si no puedes o **no quieres** bajar, tomas del montón."),
            "",
        ),
        "R15": (
            _("Tomar del montón"),
            _("Al tomar del montón **se acaba tu turno**. Esa ficha espera a tu próximo turno."),
            "",
        ),
        "R16": (_("La meta"), _("Gana quien **baja primero todas sus fichas**."), "6-9N"),
        "R17": (_("Los puntos"), points_rule(rules), "C 12A 3V"),
        "K1": (
            _("Corrida"),
            _("El 1 va siempre al principio, y el 13, al final. **Después del 13 no sigue el 1.**"),
            "1-3V | 11-13V",
        ),
        "K2": (_("Comodín"), _("Un juego puede llevar **los dos comodines**."), "10R C C 13R"),
        "K3": (
            _("Tu turno"),
            _("Baja al menos una ficha tuya. Al terminar, **cada fila debe ser un juego**."),
            "4-6R | 9R 9A 9N",
        ),
        "K4": (
            _("La mesa"),
            _("Lo que ya estaba en la mesa **se queda en la mesa**, en algún juego."),
            "4V 5V 6V C",
        ),
    }[rule]
    return Article(title, text, parse_table(picture))
