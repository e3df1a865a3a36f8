"""What headings can add to the values. They break ties and raise doubts; no layout needs them."""

import re
import unicodedata
from functools import lru_cache


def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


SUM = _vocabulary(
    "total totals totale totales totaux totaal totalt sum sums summe summa suma somme somma soma som"
    " gesamt insgesamt razem celkem toplam yhteensa итого всего сумма 合計 合计 总计 總計 합계"
)
MEAN = _vocabulary(
    "mean average avg mittelwert durchschnitt moyenne media promedio gemiddelde medel srednia"
    " среднее 平均 평균"
)
STATISTIC = _vocabulary("median mode count stdev sd std variance range subtotal pooled combined overall")
THEORY = _vocabulary(
    "expected expect expectation theory theoretical predicted prediction predict guess estimate model"
    " ways combinations probability percent percentage pct relative cumulative difference rank"
    " erwartet prozent attendu theorique pourcentage esperado esperada porcentaje atteso verwacht"
)
GROUP = _vocabulary(
    "group groups team table pair player gruppe groupe equipe grupo equipo gruppo groep grupa группа"
)
NAME = _vocabulary("name names who pupil student partner nom nombre nome naam namn navn schuler eleve имя")
COUNT = _vocabulary(
    "count counts frequency freq tally times occurrences observed anzahl haufigkeit effectif frequence"
    " frecuencia frequenza aantal"
)
RESULT = _vocabulary("actual real result results rolled got experiment experimental")
FORECAST = _vocabulary(
    "expected theoretical predicted cumulative erwartet attendu esperado esperada verwacht"
)
OCCASION = _vocabulary("class year grade period lesson game set klasse classe clase")
FACE = _vocabulary("face faces side value outcome augenzahl cara")
_FILLER = _vocabulary(
    "class grand all whole of the roll rolls throws number groups score general my our in if by for fair"
)


@lru_cache(maxsize=4096)
def words(label: str) -> tuple[str, ...]:
    """Lower case, without accents, digits or lone Latin letters: "Group B" and "group2" are alike."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label[:200]).casefold()
    plain = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spaced)))
    return tuple(word for word in re.findall(r"[^\W\d_]+", plain) if len(word) > 1 or not word.isascii())


def says(label: str, vocabulary: frozenset[str]) -> bool:
    return not vocabulary.isdisjoint(words(label))


def names_a_summary(label: str) -> bool:
    """True of "Class total" and "Mean:", but not of "Mean Machines" or "Sum 7"."""
    said = set(words(label)) - _FILLER
    return bool(said) and said <= SUM | MEAN | STATISTIC and not any(map(str.isdecimal, label))


def names_theory(label: str) -> bool:
    return "%" in label or says(label, THEORY)


def only_theory(label: str) -> bool:
    """True of "Expected count" and "% of rolls", but not of "Guess Who" or "100% Lucky"."""
    return names_theory(label) and set(words(label)) <= THEORY | COUNT | SUM | FACE | _FILLER


def spelling(name: str) -> str:
    """The same for "Team A", "team a" and "TeamA."."""
    return re.sub(r"(?<=\w)[-_](?=[^\W\d])|(?<!\d)\s|\s(?!\d)|[.:]$", "", name.casefold())


def shared(one: str, other: str) -> str:
    """The words that two headings have in common: "Ada", of "Ada red" and "Ada white"."""
    return " ".join(word for word in one.split() if word in other.split()).strip(" :-")


def alike(one: str, other: str) -> bool:
    """Headings of one series, like "Die 1" and "Die 2", or "Red die" and "White die"."""
    first, second = words(one), words(other)
    if not (first and second):
        return first == second and bool(one) == bool(other)
    return len(first) == len(second) and sum(a != b for a, b in zip(first, second, strict=True)) < min(
        2, len(first)
    )
