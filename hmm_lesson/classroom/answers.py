"""One number as a student wrote it, and the rule that tells rounding from error."""

import re
from dataclasses import dataclass
from decimal import Context, Decimal

NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,5})?"
SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
THREE_DECIMALS = Decimal("0.001")
NOISE = Decimal("1e-9")


@dataclass(frozen=True)
class Answer:
    """A Decimal keeps the digits that were written, trailing zeros included."""

    value: Decimal

    @property
    def digits(self) -> int:
        """How many significant digits were written."""
        return len(self.value.as_tuple().digits)

    @property
    def last_unit(self) -> Decimal:
        """One unit of the last digit written."""
        return unit(self.value, self.digits)

    def fits(self, low: Decimal, high: Decimal) -> bool:
        """Could this be a value between `low` and `high`, rounded?

        Yes, if it is correctly rounded to at least two significant digits or three decimals, or
        lies within 1.5 units of its last digit, counting at least three significant digits.

        >>> def passes(given, right):
        ...     return parse(given).fits(Decimal(right), Decimal(right))
        >>> passes("0.79", "0.790547"), passes("0.7906", "0.790547"), passes("0.010", "0.00959")
        (True, True, True)
        >>> passes("0.1456", "0.1465"), passes("0.5", "0.54")
        (False, False)
        """
        right = min(max(self.value, low), high)
        rounded = self.last_unit / 2
        if self.digits < 2:  # a float has dropped its zeros: 0.5 may stand for 0.50
            rounded = min(rounded, max(unit(right or THREE_DECIMALS, 2), THREE_DECIMALS) / 2)
        nearly = min(self.last_unit, unit(self.value, 3)) * 3 / 2 if self.value else 0
        return abs(self.value - right) <= max(rounded, nearly) + right * NOISE

    def span(self) -> tuple[Decimal, Decimal]:
        """Bound what the calculator may have held when this was written down."""
        half = min(self.last_unit, max(unit(self.value, 3), THREE_DECIMALS)) / 2
        return max(self.value - half, Decimal(0)), self.value + half


def unit(value: Decimal, digit: int) -> Decimal:
    """Return one unit of a value's first, second, … significant digit."""
    return Decimal((0, (1,), value.adjusted() - digit + 1))


def parse(given: object) -> Answer | None:
    """Read a number or its text. Return None if it is neither.

    >>> [float(parse(text).value) for text in ["0,54", "27/50", "54 %", "5,4·10^-1", " .54 "]]
    [0.54, 0.54, 0.54, 0.54, 0.54]
    """
    text = str(given) if isinstance(given, str) else str(given).removesuffix(".0")
    text = text.strip(" _").lower().replace("−", "-")
    text = re.sub(r"\s*[x×*·]\s*10\s*(?:\^|\*\*|(?=[-⁻]))\s*\(?([^)]*)\)?$", r"e\1", text)
    text = re.sub(r"[,'\N{RIGHT SINGLE QUOTATION MARK}]", ".", text.translate(SUPERSCRIPTS))
    found = re.fullmatch(rf"\s*({NUMBER})\s*(?:(%)|/\s*({NUMBER}))?\s*", text[:1000])
    if not found:
        return None
    value, percent, divisor = Decimal(found[1]), found[2], found[3]
    if percent:
        value = value.scaleb(-2)
    elif divisor:
        if not Decimal(divisor):
            return None
        # 7911/10007 is exact, but 0.1458/0.9176 is only as good as its rounded parts.
        value = Context(prec=3 if "." in text else 20).divide(value, Decimal(divisor))
    return Answer(value) if abs(value.adjusted()) < 20_000 else None
