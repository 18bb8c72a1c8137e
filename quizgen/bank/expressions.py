"""A bank's expressions: a small part of Python's syntax, which reaches nothing but our own functions.

Each is turned into nested closures once. Anything that has no closure here can't be written.
"""

import ast
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np

from quizgen.bank import closed_forms, operators
from quizgen.bank.functions import FUNCTIONS, SAMPLERS
from quizgen.bank.series import Series
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.language import Message, phrase_of
from quizgen.yamlfile import Place

MAX_LENGTH = 2000
MAX_EFFORT = 100_000
RIGHT = "right"
"""In a mistake, `right(x)` is the value that x has in the key."""
_LAMBDA = "λ"
"""Stands for the name `lambda` while Python, which reserves that word, does the parsing."""
_RESPELT = re.compile(r"""('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|(\blambda\b)|[\u3000\uff01-\uff5e]""")
_TIMES = Message("write `*` between factors", "相乘的因子之间要写 `*`")
_POWER = Message("write `**` for a power", "乘方请用 `**`")
_NO_OPERATOR = Message(
    f"an operator or a comma is missing; {_TIMES}, and a number without its unit",
    f"缺少运算符或逗号；{phrase_of(_TIMES).zh}，数值不要带单位",
)
SPELT_OTHERWISE = {
    "binomial": "comb", "C": "comb", "integral": "integrate", "lg": "log10", "avg": "mean", "average": "mean",
    "arcsin": "asin", "arccos": "acos", "arctan": "atan", "deg": "degrees", "rad": "radians",
    **dict.fromkeys(("norm.cdf", "normcdf", "pnorm", "Phi", "NORM.S.DIST"), "activation.normal_cdf"),
    **dict.fromkeys(("norm.pdf", "normpdf", "dnorm"), "activation.normal_pdf"),
}  # fmt: skip
# The nearest name would be another function, and give a wrong key.
_WRITTEN_OUT = {
    "log": Message(
        "write `ln` for base e, `log10` for base 10 or `log2` for base 2",
        "自然对数请用 `ln`，常用对数用 `log10`，以 2 为底用 `log2`",
    ),
    **dict.fromkeys(
        ("std", "stdev", "stddev", "sd"),
        Message(
            "write `sqrt(variance(x))` to divide by N, or `sqrt(variance(x, ddof=1))` for a sample's N − 1",
            "总体标准差（除以 N）请写 `sqrt(variance(x))`，"
            "样本标准差（除以 N − 1）写 `sqrt(variance(x, ddof=1))`",
        ),
    ),
    "var": Message(
        "write `variance(x)` to divide by N, or `variance(x, ddof=1)` for a sample's N − 1",
        "总体方差（除以 N）请写 `variance(x)`，样本方差（除以 N − 1）写 `variance(x, ddof=1)`",
    ),
    "pow": _POWER,
    "sinh": Message("write `(exp(x) - exp(-x)) / 2`", "请写成 `(exp(x) - exp(-x)) / 2`"),
    "cosh": Message("write `(exp(x) + exp(-x)) / 2`", "请写成 `(exp(x) + exp(-x)) / 2`"),
    "cot": Message("write `1 / tan(x)`", "请写成 `1 / tan(x)`"),
    "cbrt": Message("write `x ** (1 / 3)`", "请写成 `x ** (1 / 3)`"),
}
# By a part of what Python or NumPy says.
_IN_CHINESE = {
    "by zero": "除数为 0",
    "domain error|invalid value": "自变量超出了函数的定义域",
    "overflow|math range|too large": "数值过大",
    "out of range|out of bounds": "下标超出范围",
    "never closed|unmatched|does not match": "括号不配对",
    "unterminated": "引号不配对",
    "invalid.* character": "含有不能用在表达式中的字符",
    "leading zeros": "整数不能以 0 开头",
    "invalid syntax": "写法不合语法",
    "broadcast": "数组的形状不匹配",
    "positional argument|keyword argument": "函数的参数不对",
    "unpack": "值的个数不对",
}


def message_of(error: Exception) -> str:
    """Unlike `str`, it keeps the Chinese of our own errors, and adds some to the common ones of libraries."""
    said = error.message if isinstance(error, QuizgenError) else next(iter(error.args), None)
    if isinstance(said, Message):
        return said
    said = getattr(error, "msg", None) or str(error) or type(error).__name__
    zh = next((f"{zh}（{said}）" for cue, zh in _IN_CHINESE.items() if re.search(cue, said)), "")
    return Message(said, zh)


class ExpressionError(QuizgenError):
    def __init__(self, source: str, cause: str, place: Place = (), drawn: str = "") -> None:
        what, semicolon, mend = cause.partition("; ")
        values = f", with {drawn}" if drawn else ""
        super().__init__(
            f"{what.rstrip('.')}, in `{source:.200}`{values}{semicolon}{mend}",
            f"`{source:.200}` 有误{f'（取 {drawn} 时）' if drawn else ''}：{phrase_of(cause).zh}",
        )
        self.source, self.cause, self.place = source, cause, place


class Context:
    """What the expressions of one solve share: their names, and a limit on their effort."""

    rng: np.random.Generator | None = None
    effort = 0
    keeps_closed_forms = False

    def lookup(self, name: str) -> Any:
        raise NotImplementedError

    def without_mistakes(self) -> "Context":
        return self

    def operate(self, function: Callable[..., Any], *operands: Any, **options: Any) -> Any:
        if self.keeps_closed_forms:
            return self.spend(closed_forms.operate(function, operands, options))
        return self.spend(function(*operands, **options))

    def spend(self, result: Any) -> Any:
        self.effort += operators.size_of(result)
        if self.effort > MAX_EFFORT:
            raise OverflowError(Message("the calculation would take too long", "计算量过大"))
        return result.item() if isinstance(result, np.generic) else result


Local = Mapping[str, Any]
_Run = Callable[[Context, Local], Any]


@dataclass(frozen=True)
class Compiled:
    run: _Run
    names: frozenset[str]
    """The names it needs from outside."""
    functions: frozenset[str]


@np.errstate(all="raise", under="ignore")
def evaluate(source: str, context: Context, local: Local | None = None) -> Any:
    run = compile_expression(source).run
    try:
        return run(context, local or {})
    except QuizgenError:
        raise
    except Exception as error:  # whatever NumPy or SymPy makes of an author's slip
        raise ExpressionError(source, message_of(error)) from error


@lru_cache(maxsize=20_000)
def compile_expression(source: str) -> Compiled:
    if len(source) > MAX_LENGTH:
        raise ExpressionError(
            source,
            Message(
                f"an expression may have at most {MAX_LENGTH} characters",
                f"表达式不能超过 {MAX_LENGTH} 个字符",
            ),
        )
    compiler = _Compiler()
    try:
        run = compiler.visit(parsed(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = (
            message_of(error) if isinstance(error, SyntaxError) else Message("this can't be read", "无法解析")
        )
        cause = _TIMES if "decimal literal" in cause else _NO_OPERATOR if "forgot a comma" in cause else cause
        raise ExpressionError(source, cause) from None
    return Compiled(run, frozenset(compiler.names), frozenset(compiler.functions))


def parsed(source: str) -> ast.expr:
    """Outside quotes, the full-width signs of a Chinese keyboard count as the usual ones."""
    text = _RESPELT.sub(lambda m: m[1] or (_LAMBDA if m[2] else unicodedata.normalize("NFKC", m[0])), source)
    # The brackets let an expression run over several lines.
    tree = ast.parse(f"({text}\n)", mode="eval").body
    for node in ast.walk(tree) if _LAMBDA in text else ():
        for key in ("id", "attr", "arg"):
            if getattr(node, key, None) == _LAMBDA:
                setattr(node, key, "lambda")
    return tree


def _function_like(name: str) -> str:
    """By its own name, since all of a family look alike: `norm.ppf` is no slip for `norm.batch`."""
    name = SPELT_OTHERWISE.get(name.rpartition("stats.")[2], name)
    own = name.rpartition(".")[2]
    return did_you_mean(name, (it for it in FUNCTIONS if did_you_mean(own, [it.rpartition(".")[2]])))


def _listed(value: Any) -> Any:
    return list(value) if isinstance(value, Series) else value


@dataclass
class _Compiler(ast.NodeVisitor):
    names: set[str] = field(default_factory=set)
    functions: set[str] = field(default_factory=set)
    bound: list[str] = field(default_factory=list)

    def generic_visit(self, node: ast.AST) -> _Run:
        raise SyntaxError(Message(f"`{ast.unparse(node)}` is not allowed", f"不能使用 `{ast.unparse(node)}`"))

    def visit_Constant(self, node: ast.Constant) -> _Run:
        if isinstance(node.value, bytes | complex) or node.value is ...:
            return self.generic_visit(node)
        return lambda context, local: node.value

    def visit_Name(self, node: ast.Name) -> _Run:
        name = node.id
        if name not in self.bound:
            self.names.add(name)
        return lambda context, local: local[name] if name in local else context.lookup(name)

    def visit_List(self, node: ast.List | ast.Tuple) -> _Run:
        items, build = [self.visit(item) for item in node.elts], list if type(node) is ast.List else tuple
        return lambda context, local: context.spend(build(_listed(item(context, local)) for item in items))

    def visit_Tuple(self, node: ast.Tuple) -> _Run:
        return self.visit_List(node)

    def visit_BinOp(self, node: ast.BinOp) -> _Run:
        if isinstance(node.op, ast.BitXor):
            raise SyntaxError(_POWER)
        apply, left, right = self._operator(node.op, node), self.visit(node.left), self.visit(node.right)
        return lambda context, local: context.operate(apply, left(context, local), right(context, local))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> _Run:
        if type(node.op) not in operators.UNARY:
            return self.generic_visit(node)
        apply, operand = operators.UNARY[type(node.op)], self.visit(node.operand)
        return lambda context, local: context.spend(apply(operand(context, local)))

    def visit_BoolOp(self, node: ast.BoolOp) -> _Run:
        combine, operands = any if isinstance(node.op, ast.Or) else all, list(map(self.visit, node.values))
        return lambda context, local: combine(operand(context, local) for operand in operands)

    def visit_Compare(self, node: ast.Compare) -> _Run:
        tests = [self._operator(op, node) for op in node.ops]
        operands = list(map(self.visit, [node.left, *node.comparators]))

        def compare(context: Context, local: Local) -> Any:
            values = [operand(context, local) for operand in operands]
            result = tests[0](values[0], values[1])
            for test, left, right in zip(tests[1:], values[1:], values[2:], strict=False):
                result = result & test(left, right)
            return context.spend(result)

        return compare

    def visit_IfExp(self, node: ast.IfExp) -> _Run:
        test, then, otherwise = self.visit(node.test), self.visit(node.body), self.visit(node.orelse)
        return lambda context, local: (then if test(context, local) else otherwise)(context, local)

    def visit_Subscript(self, node: ast.Subscript) -> _Run:
        value, index = self.visit(node.value), self.visit(node.slice)
        return lambda context, local: context.spend(
            operators.subscript(value(context, local), index(context, local))
        )

    def visit_Slice(self, node: ast.Slice) -> _Run:
        ends = [self.visit(end or ast.Constant(None)) for end in (node.lower, node.upper, node.step)]
        return lambda context, local: slice(*(end(context, local) for end in ends))

    def visit_Attribute(self, node: ast.Attribute) -> _Run:
        if node.attr.startswith("_"):
            return self.generic_visit(node)
        value = self.visit(node.value)
        return lambda context, local: operators.attribute(value(context, local), node.attr)

    def visit_Call(self, node: ast.Call) -> _Run:
        name = ast.unparse(node.func)
        self.functions.add(name)
        operands = list(map(self.visit, node.args))
        if name == RIGHT and len(operands) == 1:
            return lambda context, local: _listed(operands[0](context.without_mistakes(), local))
        if isinstance(node.func, ast.Constant | ast.BinOp):
            raise SyntaxError(_TIMES)
        if name in _WRITTEN_OUT:
            raise SyntaxError(
                Message(
                    f"unknown function `{name}`; {_WRITTEN_OUT[name]}",
                    f"没有函数 `{name}`；{phrase_of(_WRITTEN_OUT[name]).zh}",
                )
            )
        if name not in FUNCTIONS:
            mend = _function_like(name)
            raise SyntaxError(Message(f"unknown function `{name}`", f"没有函数 `{name}`") + mend)
        if any((keyword.arg or "_").startswith("_") for keyword in node.keywords):
            return self.generic_visit(node)
        function, options = FUNCTIONS[name], {str(k.arg): self.visit(k.value) for k in node.keywords}

        def call(context: Context, local: Local) -> Any:
            values = [context.spend(_listed(operand(context, local))) for operand in operands]
            named = {key: _listed(option(context, local)) for key, option in options.items()}
            return context.operate(function, *([context.rng] if name in SAMPLERS else []), *values, **named)

        return call

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> _Run:
        outer = len(self.bound)
        loops = [self._loop(loop) for loop in node.generators]
        element = self.visit(node.elt)
        del self.bound[outer:]

        def repeat(context: Context, local: Local, depth: int = 0) -> Iterator[Any]:
            if depth == len(loops):
                yield _listed(element(context, local))
                return
            for inner in loops[depth](context, local):
                yield from repeat(context, inner, depth + 1)

        return lambda context, local: context.spend(list(repeat(context, local)))

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> _Run:
        return self.visit_ListComp(node)

    def _loop(self, loop: ast.comprehension) -> Callable[[Context, Local], Iterator[Local]]:
        items, unpacks = self.visit(loop.iter), isinstance(loop.target, ast.Tuple)
        targets = loop.target.elts if isinstance(loop.target, ast.Tuple) else [loop.target]
        names = [ast.unparse(target) for target in targets]
        self.bound += names
        conditions = list(map(self.visit, loop.ifs))

        def passes(context: Context, local: Local) -> Iterator[Local]:
            for item in items(context, local):
                values = map(context.spend, item if unpacks else [item])
                inner = {**local, **dict(zip(names, values, strict=True))}
                if all(condition(context, inner) for condition in conditions):
                    yield inner

        return passes

    def _operator(self, op: ast.AST, node: ast.AST) -> operators.Binary:
        return operators.BINARY.get(type(op)) or self.generic_visit(node)
