"""{{convert}}: a measurement in two units."""

import re
from dataclasses import dataclass

from wikimill.model.site import upper_first
from wikimill.readers.wikitext.templates.frames import PageRun
from wikimill.readers.wikitext.templates.functions.expressions import round_half_up
from wikimill.readers.wikitext.templates.language import TemplateLanguage
from wikimill.readers.wikitext.templates.renderers import units
from wikimill.readers.wikitext.templates.renderers.units import Amount, Unit, find_unit, read_amount
from wikimill.readers.wikitext.templates.renderers.words import unnamed

_is_precision = re.compile(r"-?[0-9]{1,2}").fullmatch
_JOINED_RANGE = re.compile(r"([0-9.,]+)([-–])([0-9.,]+)")
_LAYOUTS = {"or": "{} {or} {}", "comma": "{}, {}", "sqbr": "{} [{}]", "br": "{}<br>{}", "br()": "{}<br>({})"}
_LAYOUTS |= {"slash": "{} / {}", "s": "{} / {}", "/": "{} / {}", "semicolon": "{}; {}"}
_NUMBER_ONLY = ("number", "output number only")
_MAX_RANGE = 10


@dataclass
class Measure:
    """One side of a conversion: a range of numbers in one unit, or parts such as feet and inches."""

    parts: list[tuple[list[str], Unit]]


@dataclass
class Request:
    amounts: list[Amount]
    joiners: list[str]
    unit: Unit
    given: Measure
    outputs: list[str]
    precision: int | None
    extra: list[str]


def convert(values: dict[str, str], run: PageRun) -> str | None:
    language = run.language
    request = _read(unnamed(values)[: 3 * _MAX_RANGE], language)
    if not request:
        return None
    measures = [request.given]
    for code in request.outputs:
        if not (measure := _convert(request, code, values, language)):
            return None
        measures.append(measure)
    display, order = values.get("disp", ""), values.get("order")
    if order == "out":
        del measures[0]
    elif order == "flip" or display == "flip":
        measures[:2] = measures[1::-1]
    if display in _NUMBER_ONLY:
        return _write(measures[-1], request, "values", False, values, language)
    first, rest = _styles(values, request.unit)
    adjective = values.get("adj", values.get("sing")) in ("on", "mid")
    texts = [_write(m, request, rest if i else first, adjective, values, language) for i, m in enumerate(measures)]
    if values.get("adj") == "mid" and request.extra:
        texts[0] += request.extra[0] if request.extra[0][0] == "-" else f" {request.extra[0]}"
    others = (f" {language.word('or')} " if display == "or" else "; ").join(texts[1:])
    if display in ("out", "output only") or not others:
        return others or texts[0]
    if display in ("table", "tablecen"):
        return 'style="text-align:right"|' + '\n|style="text-align:right"|'.join(texts)
    if display == "x" and request.extra:
        return f"{texts[0]} {request.extra[0]}{others}{''.join(request.extra[1:2])}"
    return _LAYOUTS.get(display, "{} ({})").format(texts[0], others, **{"or": language.word("or")})


def _read(words: list[str], language: TemplateLanguage) -> Request | None:
    if words and (joined := _JOINED_RANGE.fullmatch(words[0][:70])):
        words[:1] = joined.groups()
    amounts, joiners = [], []
    while words and (amount := read_amount(words.pop(0), language)):
        amounts.append(amount)
        if not words or words[0] not in language.table("ranges") or len(amounts) > _MAX_RANGE:
            break
        joiners.append(words.pop(0))
    if len(amounts) <= len(joiners) or not words or not (unit := find_unit(words.pop(0), language)):
        return None
    given, default_output = Measure([([amount.written for amount in amounts], unit)]), unit.default_output
    while len(words) > 1 and (amount := read_amount(words[0], language)) and (minor := find_unit(words[1], language)):
        if joiners or minor.quantity != unit.quantity or minor.size >= unit.size:
            break
        given.parts.append(([amount.written], minor))
        amounts = [Amount(amounts[0].value * unit.size / minor.size + amount.value, max(amount.precision, 0), "")]
        unit, words = minor, words[2:]
    is_output = words and not _is_precision(words[0]) and words[0][0] != "-"
    outputs = (words.pop(0) if is_output else default_output).replace("+", " ")
    precisions = [word for word in words if _is_precision(word)]
    codes = [outputs] if find_unit(outputs, language) else outputs.split()[:_MAX_RANGE]
    extra = [word for word in words if word not in precisions]
    return Request(amounts, joiners, unit, given, codes, int(precisions[0]) if precisions else None, extra)


def _convert(request: Request, code: str, values: dict[str, str], language: TemplateLanguage) -> Measure | None:
    found = [find_unit(part, language) for part in language.table("unit_pairs").get(code, code).split("+")]
    targets = [unit for unit in found if unit and unit.quantity == request.unit.quantity]
    if len(targets) < len(found):
        return None
    target = targets[-1]
    results = [units.converted(amount.value, request.unit, target) for amount in request.amounts]
    if request.precision is not None:
        places = [request.precision] * len(results)
    elif _is_precision(values.get("sigfig", "")):
        places = [int(values["sigfig"]) - 1 - units.magnitude(result) for result in results]
    elif values.get("round") in ("0.5", "5", "10", "25", "50"):
        step = float(values["round"])
        results = [round_half_up(result / step, 0) * step for result in results]
        places = [int(not result.is_integer()) for result in results]
    else:
        in_inches = len(request.given.parts) > 1 and request.unit.code == "in"
        best = max(units.default_precision(amount, request.unit, target, in_inches) for amount in request.amounts)
        places = [max(best, 0) if len(targets) > 1 else best] * len(results)

    def written(number: float, digits: int) -> str:
        return language.format_number(f"{round_half_up(number, digits) + 0.0:.{max(digits, 0)}f}")

    if len(targets) == 1:
        return Measure([(list(map(written, results, places)), target)])
    measure = Measure([])
    for result, digits in zip(results, places, strict=True):
        whole, rest = divmod(round_half_up(result, digits), round(targets[0].size / target.size))
        if whole:
            measure.parts.append(([written(whole, 0)], targets[0]))
        measure.parts.append(([written(rest, digits if rest else 0)], target))
    return measure


def _styles(values: dict[str, str], unit: Unit) -> tuple[str, str]:
    """Return how the first measure and the others show their unit: by name, by symbol, or not at all."""
    display, abbreviation = values.get("disp"), values.get("abbr")
    if abbreviation == "values" or (display in ("table", "tablecen") and not abbreviation):
        return "values", "values"
    if abbreviation in ("on", "unit") or (not abbreviation and unit.quantity.startswith("temperature")):
        return "symbol", "symbol"
    if abbreviation in ("off", "none") or (not abbreviation and display == "or"):
        return "name", "name"
    return ("symbol", "name") if abbreviation == "in" else ("name", "symbol")


def _write(
    measure: Measure, request: Request, style: str, adjective: bool, values: dict[str, str], language: TemplateLanguage
) -> str:
    texts = []
    for numbers, unit in measure.parts:
        label = unit.symbol
        is_named = bool(unit.name) and (style == "name" or (style == "symbol" and not label))
        if is_named:
            label = unit.name if adjective or (numbers == ["1"] and not unit.multiple) else unit.plural
            for british, american in language.table("us_spellings").items() if values.get("sp") == "us" else ():
                label = label.replace(british, american)
        label = f"{unit.multiple} {label}".lstrip()
        if values.get("spell", "").lower() == "on" or ("spell" in values and measure is request.given):
            numbers = [language.table("spelled").get(number, number) for number in numbers]
        text = upper_first(numbers[0]) if values.get("spell", "").istitle() and measure is request.given else numbers[0]
        for joiner, number in zip(request.joiners, numbers[1:], strict=False):
            named, _, short = language.table("ranges")[joiner].partition("|")
            word = named if is_named or not short else short
            text += (f"&nbsp;{label}" if "×" in word and style == "symbol" else "") + word + number
        if style != "values":
            text = f"{text} {label}".replace(" ", "-") if adjective and is_named else text + _spaced(label, is_named)
        texts.append(text)
    if len(texts) > 2 and len(request.joiners) == 1:
        middle = len(texts) // 2
        texts.insert(middle, language.table("ranges")[request.joiners[0]].partition("|")[0].strip())
    return ("-" if adjective and style == "name" else " ").join(texts)


def _spaced(label: str, is_named: bool) -> str:
    return label if label[:1] == "/" else f" {label}" if is_named else f"\xa0{label}"
