"""Cases whose oracle is the standard library or brute force."""

import itertools
import math
import operator
import statistics
from fractions import Fraction

import numpy as np

from tests.engine.oracle import case, either, one_of, positive, real, unit, whole

numbers, table = whole(-9, 9, 6), whole(-9, 9, 3, 4)


def each(function):
    return lambda *columns: list(map(function, *columns))


def columns(function):
    return lambda rows, axis: [function(column) for column in zip(*rows, strict=True)]


def flat(rows):
    return list(itertools.chain(*rows))


def half_away(x, places):
    scaled = Fraction(str(x)) * 10**places
    return math.copysign(math.floor(abs(scaled) + Fraction(1, 2)) / 10**places, x)


def cells(box):
    return set(itertools.product(range(box[0], box[2]), range(box[1], box[3])))


def overlap(a, b):
    return len(cells(a) & cells(b)) / len(cells(a) | cells(b))


def box(rng):
    corner = rng.integers(0, 5, 2)
    return [*corner.tolist(), *(corner + rng.integers(2, 7, 2)).tolist()]


def boxes(rng):
    return [box(rng) for _ in range(6)]


def suppress(boxes, scores, threshold):
    left, kept = sorted(range(len(boxes)), key=lambda i: -scores[i]), []
    while left:
        kept.append(left.pop(0))
        left = [i for i in left if overlap(boxes[i], boxes[kept[-1]]) <= threshold]
    return kept


def encoding(pos, d):
    angles = [pos * math.exp(-math.log(10000) * pair / d) for pair in range(0, d, 2)]
    return flat((math.sin(angle), math.cos(angle)) for angle in angles)


def ticks(size, step):
    return range(0, size - step + 1, step)


def size_of(*ranges):
    return len(list(itertools.product(*ranges)))


def signs_variance(fan_in, weight_variance, input_variance):
    """Each product is ±√(Var w · Var x), and every pattern of signs is listed."""
    term = math.sqrt(weight_variance * input_variance)
    return statistics.pvariance(map(sum, itertools.product((-term, term), repeat=fan_in)))


def mean_square_after_relu():
    return statistics.fmean(max(x, 0) ** 2 for x in (-1, 1))


def unpool_zeros(x, k):
    return np.kron(x, np.outer(np.eye(k)[0], np.eye(k)[0]))


thousandths = lambda rng: int(rng.integers(-999, 999)) * 5 / 1000  # noqa: E731
small = whole(1, 6)

CASES = [
    *(case(n, each(getattr(math, n)), real(5)) for n in ("exp", "sin", "cos", "tanh", "floor", "ceil")),
    *(case(n, each(getattr(math, n)), positive(5)) for n in ("sqrt", "log2", "log10")),
    *(case(n, getattr(math, n), positive()) for n in ("sqrt", "exp", "floor", "ceil")),
    *(case(n, each(getattr(math, n)), real(5)) for n in ("tan", "atan", "degrees", "radians")),
    *(case(n, each(getattr(math, n)), real(5, low=-1, high=1)) for n in ("asin", "acos")),
    case("atan2", each(math.atan2), real(5), real(5)),
    case("ln", each(math.log), positive(5)),
    case("sigmoid", each(lambda x: (1 + math.tanh(x / 2)) / 2), real(5)),
    case("relu", each(lambda x: max(x, 0)), real(5)),
    case("softmax", lambda xs: [1 / sum(math.exp(y - x) for y in xs) for x in xs], real(5)),
    case(
        "softmax", lambda xs: [1 / sum(math.exp(y - x) for y in xs) for x in xs], real(5, low=900, high=903)
    ),
    case("abs", each(abs), real(5)),
    case("sign", each(lambda x: (x > 0) - (x < 0)), numbers),
    case("maximum", each(max), real(5), real(5)),
    case("minimum", each(min), real(5), real(5)),
    case("clip", lambda xs, low, high: [sorted([low, x, high])[1] for x in xs], real(5), -1, unit()),
    case("where", each(lambda c, a, b: a if c else b), whole(0, 1, 5), real(5), real(5)),
    case("round", half_away, thousandths, whole(0, 2)),
    case("terminates", lambda x, p: (Fraction(str(x)) * 10**p).denominator == 1, thousandths, whole(1, 3)),
    *(case(f.__name__, f, numbers) for f in (sum, math.prod, max, min, len, sorted, statistics.mean)),
    case("sum", columns(sum), table, 0),
    case("prod", columns(math.prod), table, 0),
    case("mean", columns(statistics.mean), table, 0),
    case("max", max, real(), real(), real()),
    case("variance", statistics.pvariance, real(5)),
    case("variance", lambda x, axis, ddof: columns(statistics.variance)(x, axis), table, 0, 1),
    case("l2norm", lambda x: math.hypot(*x), real(5)),
    case("cumsum", lambda x: [sum(x[: i + 1]) for i in range(6)], numbers),
    case("cumprod", lambda x: [math.prod(x[: i + 1]) for i in range(6)], numbers),
    case("argmax", lambda x: x.index(max(x)), numbers),
    case("argmin", lambda x: x.index(min(x)), numbers),
    case("argsort", lambda x: sorted(range(6), key=x.__getitem__), numbers),
    case("all", all, whole(0, 1, 2)),
    case("any", any, whole(0, 1, 2)),
    case("distinct", lambda x: all(a != b for a, b in itertools.combinations(flat(x), 2)), whole(0, 7, 2, 2)),
    case("factorial", lambda n: len(list(itertools.permutations(range(n)))), whole(0, 6)),
    case("perm", lambda n, k: len(list(itertools.permutations(range(n), k))), whole(0, 6), whole(0, 6)),
    case("comb", lambda n, k: len(list(itertools.combinations(range(n), k))), whole(0, 9), whole(0, 6)),
    case("range", lambda *bounds: list(range(*bounds)), small, whole(7, 20), small),
    case("zip", lambda a, b: list(zip(a, b, strict=True)), numbers, numbers),
    case("enumerate", lambda x, start: list(enumerate(x, start)), numbers, small),
    case("reversed", lambda x: list(reversed(x)), numbers),
    case("array", list, table),
    case("zeros", lambda r, c: [[0] * c] * r, small, small),
    case("ones", lambda shape: [[1] * shape[1]] * shape[0], whole(1, 5, 2)),
    case("eye", lambda n: [[i == j for j in range(n)] for i in range(n)], small),
    case("diag", lambda x: [[x[i] * (i == j) for j in range(6)] for i in range(6)], numbers),
    case("outer", lambda a, b: [[x * y for y in b] for x in a], real(3), real(4)),
    case("dot", lambda a, b: sum(map(operator.mul, a, b)), real(4), real(4)),
    case("matrix_power", lambda x, n: x @ x @ x, real(2, 2), 3),
    case("flip", lambda x: [row[::-1] for row in x[::-1]], table),
    case("reshape", lambda x, *shape: [x[:2], x[2:4], x[4:]], numbers, 3, -1),
    case("flatten", flat, table),
    case("concat", operator.add, numbers, numbers),
    case("stack", lambda a, b: [a, b], numbers, numbers),
    case("shape", lambda x: (len(x), len(x[0])), table),
    case("hadamard", each(operator.mul), real(4), real(4)),
    case("knn.l1", lambda a, b: sum(abs(x - y) for x, y in zip(a, b, strict=True)), real(4), real(4)),
    case("knn.l2", math.dist, real(4), real(4)),
    case("knn.distances", lambda points, q: [math.dist(point, q) for point in points], real(5, 2), real(2)),
    case(
        "knn.nearest",
        lambda ps, q, k: sorted(range(6), key=lambda i: math.dist(ps[i], q))[:k],
        real(6, 2),
        real(2),
        small,
    ),
    case("knn.vote", statistics.mode, whole(0, 2, 7)),
    case("losses.l1", lambda W: sum(map(abs, flat(W))), table),
    case("losses.l2", lambda W: math.hypot(*flat(W)) ** 2, table),
    case("losses.elastic_net", lambda W, beta: sum(beta * w * w + abs(w) for w in flat(W)), table, unit()),
    case(
        "activation.maxout",
        lambda x, A, a, B, b: each(max)(A @ x + a, B @ x + b),
        real(3),
        *[real(2, 3), real(2)] * 2,
    ),
    case(
        "backprop.central_difference",
        lambda a, b, h: np.polyfit([h, -h], [a, b], 1)[0],
        real(),
        real(),
        unit(),
    ),
    case(
        "backprop.forward_difference",
        lambda a, b, h: np.polyfit([h, 0], [a, b], 1)[0],
        real(),
        real(),
        unit(),
    ),
    case("backprop.relative_error", lambda a, b: 1 - min(a / b, b / a), positive(), positive()),
    case("backprop.guided_relu", each(lambda x, g: g if x > 0 and g > 0 else 0), real(8), real(8)),
    case("schedule.inverse_sqrt", lambda lr, t: lr * t**-0.5, unit(), small),
    case("schedule.warmup", lambda lr, t, steps: np.interp(t, [0, steps], [0, lr]), unit(), small, small),
    case("init.output_variance", signs_variance, small, unit(), unit()),
    case("init.xavier_variance", lambda n: 1 / signs_variance(n, 1, 1), small),
    case("init.kaiming_variance", lambda n: 1 / signs_variance(n, 1, mean_square_after_relu()), small),
    case("init.glorot_variance", lambda a, b: statistics.harmonic_mean([1 / a, 1 / b]), small, small),
    case("dropout.forward", lambda x, m, p: np.where(m, x / p, 0), real(6), whole(0, 1, 6), unit()),
    case(
        "dropout.backward",
        lambda g, m, p: np.diag(np.where(m, 1 / p, 0)) @ g,
        real(6),
        whole(0, 1, 6),
        unit(),
    ),
    case(
        "memory.tensor",
        lambda shape, b, n: np.zeros((n, *shape), f"f{b}").nbytes,
        whole(1, 9, 3),
        one_of(2, 4),
        small,
    ),
    case(
        "memory.in_unit",
        lambda size, unit: math.ldexp(size, -10 * ("KMG".index(unit[0]) + 1)),
        whole(10**6, 10**9),
        one_of("KiB", "MiB", "GiB"),
    ),
    case("pool.unpool_zeros", unpool_zeros, real(2, 3), whole(2, 3)),
    case(
        "transformer.positional_encoding",
        lambda ps, d: [encoding(p, d) for p in ps],
        whole(0, 9, 3),
        one_of(4, 8),
    ),
    case("transformer.position_value", lambda pos, j, d: encoding(pos, d)[j], small, whole(0, 7), 8),
    case(
        "transformer.position_angle",
        lambda pos, j, d: math.asin(encoding(pos, d)[j - j % 2]),
        small,
        whole(2, 7),
        8,
    ),
    case("transformer.patches", lambda size, p: size_of(ticks(size, p), ticks(size, p)), whole(8, 40), small),
    case("detection.area", lambda a: len(cells(a)), box),
    case("detection.intersection", lambda a, b: len(cells(a) & cells(b)), box, box),
    case("detection.union", lambda a, b: len(cells(a) | cells(b)), box, box),
    case("detection.iou", overlap, box, box),
    case("detection.iou_matrix", lambda xs, ys: [[overlap(a, b) for b in ys] for a in xs], boxes, boxes),
    case("detection.nms", suppress, boxes, real(6), one_of(0.1, 0.3, 0.5)),
    case("detection.anchors", lambda *sides: size_of(*map(range, sides)), small, small, small),
    case(
        "detection.bilinear_weights",
        lambda dx, dy: [[(1 - abs(dx - x)) * (1 - abs(dy - y)) for x in (0, 1)] for y in (0, 1)],
        unit(),
        unit(),
    ),
    case(
        "video.tokens",
        lambda T, H, W, t, p: size_of(ticks(T, t), ticks(H, p), ticks(W, p)),
        *[whole(6, 20)] * 3,
        small,
        small,
    ),
    case("video.flow_channels", lambda T: size_of(itertools.pairwise(range(T)), "xy"), small),
    case(
        "visualize.saliency",
        lambda g: [[max(map(abs, g[:, i, j])) for j in range(2)] for i in range(2)],
        real(3, 2, 2),
    ),
    case("contrastive.simclr_negatives", lambda B: sum(image != 0 for image in [*range(B)] * 2), small),
    case("sorted", lambda x, reverse: sorted(x, reverse=reverse), numbers, either),
]
