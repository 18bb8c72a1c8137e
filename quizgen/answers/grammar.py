"""The bounded grammar of formulas. An ambiguous spelling gives a tree for each reading."""

from collections.abc import Callable
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from quizgen.answers.calls import function_call
from quizgen.answers.kind import Reading
from quizgen.answers.reasons import (
    AMBIGUOUS,
    BRACKETS,
    TOO_DEEP,
    TOO_LARGE,
    UNFINISHED,
    Unreadable,
    not_understood,
)
from quizgen.answers.tidy import MOST_NESTED
from quizgen.answers.tokens import Symbols, Token
from quizgen.answers.tree import Node, apply, number, walk
from quizgen.language import Phrase

LARGEST = 10**308
_DERIVATIVE = Phrase("A derivative is marked but not worked out.", "只写了求导符号，没有求出导数。")
_CLOSER = {"(": ")", "[": "]", "{": "}", "⌊": "⌋", "⌈": "⌉", "|": "|"}
_BRACKET_FUNCTION = {"⌊": "floor", "⌈": "ceiling", "|": "Abs"}
_INVERSES = {"sin": "asin", "cos": "acos", "tan": "atan"}
_MOST_AMBIGUITIES = 2
_MOST_TOKENS_READ = 600


class Twist(Enum):
    """A second way to read a spelling."""

    WIDE_DIVISOR = auto()  # 1/2x as 1/(2x)
    WIDE_EXPONENT = auto()  # e^2x as e^(2x)
    WIDE_POWER = auto()  # K^2C as K^(2C), and v^1/2 as v^(1/2)
    WIDE_ARGUMENT = auto()  # ln x y as ln(xy), and ln 1/p as ln(1/p)
    WIDE_ROOT = auto()  # √2/C as √(2/C)
    NARROW_ANGLE = auto()  # cos wk as k·cos w
    BARE_FUNCTION = auto()  # σ(1-σ) as σ·(1-σ)
    BARE_EXP = auto()  # exp-x as exp(x) - x
    POWER_T = auto()  # W^T as a power, where T is a symbol
    RECIPROCAL = auto()  # tan^-1 x as 1/tan x


_FAR_FETCHED = {
    Twist.WIDE_POWER,
    Twist.WIDE_ROOT,
    Twist.BARE_EXP,
    Twist.POWER_T,
    Twist.RECIPROCAL,
    Twist.NARROW_ANGLE,
}


def parse(tokens: list[Token], symbols: Symbols = ()) -> tuple[Reading[Node], ...]:
    """Every reading of a formula, the most literal first."""
    literal = _Parser(tokens, symbols, ())
    readings = [Reading(literal.formula())]
    if len(literal.met) > _MOST_AMBIGUITIES or len(tokens) * 2 ** len(literal.met) > _MOST_TOKENS_READ:
        raise Unreadable(AMBIGUOUS)
    for count in range(1, len(literal.met) + 1):
        for twists in combinations(literal.met, count):
            tree = _Parser(tokens, symbols, twists).formula()
            if all(tree != reading.value for reading in readings):
                readings.append(Reading(tree, AMBIGUOUS if _FAR_FETCHED.intersection(twists) else None))
    return tuple(readings)


def parse_literally(tokens: list[Token], symbols: Symbols = ()) -> Node:
    return _Parser(tokens, symbols, ()).formula()


@lru_cache(maxsize=1024)
def _numeral(digits: str) -> Node:
    if (value := Fraction(digits)) > LARGEST:
        raise Unreadable(TOO_LARGE)
    return number(value)


class _Parser:
    """Recursive descent. From loosest to tightest: sum, product, juxtaposition, power, atom."""

    def __init__(self, tokens: list[Token], symbols: Symbols, twists: tuple[Twist, ...]) -> None:
        self.tokens, self.symbols, self.twists = tokens, symbols, twists
        self.matrices = {name for name, domain in symbols if not isinstance(domain, str)}
        self.position = self.depth = self.bare_functions = 0
        self.next = tokens[0]
        self.closers = [""]
        self.met: list[Twist] = []

    def take(self) -> Token:
        token = self.next
        if token.type == "end":
            raise Unreadable(BRACKETS if self.closers[-1] else UNFINISHED)
        self.position += 1
        self.next = self.tokens[self.position]
        return token

    def accept(self, *signs: str) -> str:
        return self.take().text if self.next.text in signs else ""

    def twisted(self, twist: Twist) -> bool:
        if twist not in self.met:
            self.met.append(twist)
        return twist in self.twists

    def nested(self, rule: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > MOST_NESTED:
            raise Unreadable(TOO_DEEP)
        node = rule()
        self.depth -= 1
        return node

    def refuse(self, token: Token) -> Unreadable:
        if token.text == "'":
            return Unreadable(_DERIVATIVE)
        return Unreadable(BRACKETS) if token.text in _CLOSER.values() else not_understood(token.text)

    def formula(self) -> Node:
        node = self.sum()
        if self.next.type != "end":
            raise self.refuse(self.next)
        return node

    def sum(self) -> Node:
        node = self.product()
        while sign := self.accept("+", "-"):
            node = apply(sign, node, self.product())
        return node

    def product(self) -> Node:
        node = self.juxtaposed(self.signed())
        while sign := self.accept("*", "/", "//", "⊙"):
            right = self.signed()
            if sign in "*⊙":
                node = apply("*" if sign == "*" else "hadamard", node, self.juxtaposed(right))
                continue
            if self.at_factor() and self.twisted(Twist.WIDE_DIVISOR):
                right = self.juxtaposed(right)
            node = apply("/", node, right)
            node = self.juxtaposed(apply("floor", node) if sign == "//" else node)
        return node

    def at_factor(self) -> bool:
        """Whether a factor follows with no sign before it. `x2` and `3 4` are not products."""
        if self.next.type == "number":
            before, after = self.tokens[self.position - 1], self.tokens[self.position + 1]
            leads_on = after.type not in ("sign", "end") or after.text in ("(", "^", "**")
            return before.text in _CLOSER.values() and leads_on
        return self.at_operand()

    def at_operand(self) -> bool:
        if self.next.type == "sign":
            return self.next.text in _CLOSER and self.next.text != self.closers[-1]
        return self.next.type != "end"

    def at_letter(self) -> bool:
        return self.next.type in ("name", "constant")

    def at_joined_letter(self) -> bool:
        """The e of `sin xe^x` more likely starts a factor of its own."""
        return self.at_letter() and not self.next.spaced and self.next.text != "e"

    def juxtaposed(self, node: Node) -> Node:
        while self.at_factor():
            node = apply("*", node, self.power())
        return node

    def letters(self, node: Node) -> Node:
        while self.at_letter():
            node = apply("*", node, self.power())
        return node

    def signed(self) -> Node:
        if sign := self.accept("-", "+"):
            node = self.nested(self.signed)
            return apply("neg", node) if sign == "-" else node
        return self.power()

    def power(self) -> Node:
        node = self.atom()
        while True:
            if self.accept_transpose(node):
                node = apply("transpose", node)
            elif self.accept("^", "**"):
                node = apply("**", node, self.exponent(node))
            elif self.accept(".^"):
                node = apply("hadamard_power", node, self.exponent(node))
            elif not self.symbols and self.accept("!"):
                node = apply("factorial", node)
            elif self.accept("%"):
                node = apply("/", node, number(100))
            else:
                return node

    def accept_transpose(self, node: Node) -> bool:
        ahead = [token.text for token in self.tokens[self.position : self.position + 4]]
        for mark in ([".T"], ["'"], ["^", "T"], ["^", "(", "T", ")"], ["^", "{", "T", "}"]):
            if ahead[: len(mark)] == mark and any(part.name in self.matrices for part in walk(node)):
                if "T" in mark and "T" in dict(self.symbols) and self.twisted(Twist.POWER_T):
                    return False
                for _ in mark:
                    self.take()
                return True
        return False

    def exponent(self, base: Node) -> Node:
        node = self.nested(self.signed)
        bracketed = self.tokens[self.position - 1].type == "sign"
        twist = Twist.WIDE_EXPONENT if base.op in ("e", "number") else Twist.WIDE_POWER
        if self.at_letter() and not (bracketed or self.next.spaced) and self.twisted(twist):
            return self.letters(node)
        is_one = number(1) in (node, *node.args) and node.op in ("number", "neg")
        if is_one and not bracketed and self.next.text == "/" and self.twisted(Twist.WIDE_POWER):
            self.take()
            return apply("/", node, self.nested(self.atom))
        return node

    def atom(self) -> Node:
        token = self.take()
        if token.type == "number":
            return _numeral(token.text)
        if token.type == "name":
            return Node("name", name=token.text)
        if token.type == "constant":
            return self.identity() if token.text == "I" else Node(token.text)
        if token.type == "function":
            return self.function(token.text)
        if token.text not in _CLOSER:
            raise self.refuse(token)
        inside, *more = self.bracketed(token.text)
        if more:
            raise not_understood(",")
        return apply(_BRACKET_FUNCTION[token.text], inside) if token.text in _BRACKET_FUNCTION else inside

    def identity(self) -> Node:
        """The identity matrix, if the symbols leave one size that it can have."""
        shapes = [domain for _, domain in self.symbols if not isinstance(domain, str)]
        square = {rows for rows, columns in shapes if rows == columns}
        sides = square or {side for shape in shapes for side in shape} - {1}
        if len(sides) != 1:
            raise not_understood("I")
        return Node("identity", number=Fraction(*sides))

    def bracketed(self, opener: str) -> list[Node]:
        self.closers.append(_CLOSER[opener])
        items = [self.nested(self.sum)]
        while self.accept(","):
            items.append(self.nested(self.sum))
        if (closer := self.take()).text != self.closers.pop():
            raise self.refuse(closer)
        return items

    def function(self, name: str) -> Node:
        if not self.accept("^", "**"):
            return self.applied(name, None)
        is_negative = name in _INVERSES and self.accept("-")
        power = apply("neg", self.nested(self.atom)) if is_negative else self.nested(self.atom)
        if name in _INVERSES and power == apply("neg", number(1)):
            if self.twisted(Twist.RECIPROCAL):
                return self.applied(name, power)
            return self.applied(_INVERSES[name], None)
        # On another function's name, a power of -1 may be either.
        if power.op != "number":
            raise Unreadable(AMBIGUOUS)
        return self.applied(name, power)

    def applied(self, name: str, power: Node | None) -> Node:
        def call(*arguments: Node) -> Node:
            node = function_call(name, list(arguments))
            return node if power is None else apply("**", node, power)

        bare_before = self.bare_functions
        if opener := self.accept("(", "[", "{"):
            arguments = self.bracketed(opener)
            holds_bare = self.bare_functions > bare_before
            if holds_bare and name in ("sigma", "tanh") and self.twisted(Twist.BARE_FUNCTION):
                return apply("*", call(self.only_variable(name)), arguments[0])
            return call(*arguments)
        if self.at_operand():
            return call(self.nested(lambda: self.unbracketed_argument(name)))
        is_negated = name == "exp" and self.next.text == "-"
        if is_negated and not (len(self.symbols) == 1 and self.twisted(Twist.BARE_EXP)):
            self.take()
            return call(apply("neg", self.nested(lambda: self.unbracketed_argument(name))))
        self.bare_functions += 1
        return call(self.only_variable(name))

    def only_variable(self, function: str) -> Node:
        if len(self.symbols) != 1:
            raise self.refuse(self.next) if self.next.text == "'" else not_understood(function)
        return Node("name", name=self.symbols[0][0])

    def unbracketed_argument(self, function: str) -> Node:
        node = self.power()
        if node.op == "number" and function != "sqrt" and self.at_letter() and not self.next.spaced:
            return self.letters(node)
        if function in _INVERSES and self.at_joined_letter() and self.twisted(Twist.NARROW_ANGLE):
            return node
        while function in _INVERSES and self.at_joined_letter():
            node = apply("*", node, self.power())
        divided = self.next.text == "/" and not self.next.spaced
        twist = Twist.WIDE_ROOT if divided and function == "sqrt" else Twist.WIDE_ARGUMENT
        if (divided or self.at_letter()) and self.twisted(twist):
            return apply("/", node, self.signed()) if self.accept("/") else self.letters(node)
        return node
