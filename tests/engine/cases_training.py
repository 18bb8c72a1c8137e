"""Losses, gradients, optimizers and normalization, against PyTorch. Arrays reach an oracle as tensors."""

import operator

import numpy as np

from tests.engine.oracle import (
    F,
    case,
    count,
    either,
    gradients,
    nn,
    one_of,
    positive,
    real,
    torch,
    unit,
    whole,
)


def hinge(s, y, margin, squared=False):
    return F.multi_margin_loss(s, torch.tensor(y), 1 + squared, margin, reduction="none") * s.shape[1]


def hinge_terms(s, y, margin):
    return [
        [hinge(row[None, [label, j]], [0], margin)[0] * (j != label) for j in range(4)]
        for row, label in zip(s, y, strict=True)
    ]


def entropy(s, y):
    return F.cross_entropy(s, torch.tensor(y), reduction="none")


def slope(function):
    return lambda x, *options: gradients(lambda x: function(x, *options), [x])[0]


def through(function):
    return lambda x, upstream: gradients(function, [x], upstream)[0]


def named(names, values):
    return dict(zip(names.split(), values, strict=True))


def lazily(module, name):
    return lambda *args: getattr(module, name)(*args)


def step(kind, x, g, state, **options):
    """One step of a PyTorch optimizer from the given state: the new x, and the new state."""
    x = x.clone()
    x.grad = g
    optimizer = getattr(torch.optim, kind)([x], **options)
    optimizer.state[x].update({name: torch.as_tensor(value).clone() for name, value in state.items()})
    optimizer.step()
    return x, *(optimizer.state[x][name] for name in state if name != "step")


def adam(x, g, m, v, t, lr, kind="Adam", **options):
    x, m, v = step(kind, x, g, {"step": t - 1.0, "exp_avg": m, "exp_avg_sq": v}, lr=lr, **options)
    return {"x": x, "m": m, "v": v, "m_hat": corrected(m, 0.9, t), "v_hat": corrected(v, 0.999, t)}


def corrected(moment, beta, t):
    return moment / sum((1 - beta) * beta**age for age in range(t))


def adamw(x, g, m, v, t, lr, decay, beta1, beta2, eps, decay_first):
    if decay_first:
        return adam(x, g, m, v, t, lr, "AdamW", weight_decay=decay)
    result = adam(x, g, m, v, t, lr)
    return result | {"x": step("SGD", result["x"], 0 * g, {}, lr=lr, weight_decay=decay)[0]}


def clipped(g, threshold):
    x = torch.zeros_like(g)
    x.grad = g * 1e6  # so that the 1e-6 which PyTorch adds to the norm is negligible
    nn.utils.clip_grad_norm_(x, threshold * 1e6)
    return x.grad / 1e6


def rate(kind, lr, t, *args):
    optimizer = torch.optim.SGD([torch.zeros(1)], lr)
    scheduler = getattr(torch.optim.lr_scheduler, kind)(optimizer, *args)
    for _ in range(t):
        optimizer.step()
        scheduler.step()
    return scheduler.get_last_lr()[0]


def batch_norm(x, gamma, beta, eps):
    return F.batch_norm(x, None, None, gamma, beta, training=True, eps=eps)


def running(old, batch, momentum):
    mean = old.clone()
    F.batch_norm(
        torch.stack([batch - 1, batch + 1]), mean, torch.ones_like(old), training=True, momentum=momentum
    )
    return mean


def pooled_values(kind, shape, groups):
    """How many inputs one output depends on."""
    layers = {
        "batch": nn.BatchNorm2d(shape[1]), "layer": nn.LayerNorm(shape[1:]),
        "instance": nn.InstanceNorm2d(shape[1]), "group": nn.GroupNorm(groups, shape[1]),
    }  # fmt: skip
    x = torch.tensor(np.random.default_rng(0).normal(size=shape))
    return int(gradients(lambda x: layers[kind].double()(x).flatten()[0], [x])[0].count_nonzero())


def training_bytes(params, name):
    x = torch.zeros(params)
    x.grad = torch.ones(params)
    kinds = {
        "sgd": "SGD",
        "momentum": "SGD",
        "adagrad": "Adagrad",
        "rmsprop": "RMSprop",
        "adam": "Adam",
        "adamw": "AdamW",
    }
    optimizer = getattr(torch.optim, kinds[name])([x], **({"momentum": 0.9} if name == "momentum" else {}))
    optimizer.step()
    return sum(tensor.nbytes for tensor in [x, x.grad, *optimizer.state[x].values()] if tensor.ndim)


def symmetric(rng):
    half = rng.normal(size=(3, 3))
    return half + half.T


def simclr(a, b, temperature):
    views = F.normalize(torch.cat([a, b]))
    return entropy((views @ views.T / temperature).fill_diagonal_(-np.inf), [3, 4, 5, 0, 1, 2]).mean()


def clip(similarity, temperature):
    rows, columns = (entropy(s / temperature, [0, 1, 2]).mean() for s in (similarity, similarity.T))
    return {"image_to_text": rows, "text_to_image": columns, "loss": torch.stack([rows, columns]).mean()}


def gram(features):
    return torch.einsum("chw,dhw->cd", features, features)


def normal():
    return torch.distributions.Normal(*torch.tensor([0.0, 1.0], dtype=torch.float64))


v, scores, labels, images = real(4), real(3, 4), whole(0, 3, 3), real(2, 4, 2, 3)
moments = (v, v, v, positive(4), whole(1, 5), unit())
pooling = (one_of("batch", "layer", "instance", "group"), (3, 4, 2, 5), 2)
t = whole(0, 10)

CASES = [
    case("losses.one_hot", lambda y, n: F.one_hot(torch.tensor(y), n), labels, 4),
    case("losses.hinge", hinge, scores, labels, unit(), either),
    case("losses.hinge_terms", hinge_terms, scores, labels, unit()),
    case("losses.hinge_grad", slope(hinge), scores, labels, unit()),
    case("losses.cross_entropy", entropy, scores, labels),
    case("losses.cross_entropy", entropy, v, whole(0, 3)),
    case("losses.cross_entropy_grad", slope(entropy), scores, labels),
    case(
        "losses.binary_cross_entropy",
        lambda p, y: F.binary_cross_entropy(p, y, reduction="none"),
        unit(4),
        unit(4),
    ),
    case("losses.initial_cross_entropy", lambda n: entropy(torch.zeros(n).double(), 0), whole(2, 99)),
    *(case(f"activation.{n}", lazily(F, n), real(8)) for n in ("selu", "gelu")),
    *(case(f"activation.{n}", lazily(F, n), real(8), unit()) for n in ("leaky_relu", "elu")),
    *(
        case(f"activation.{n}_grad", slope(lazily(F, n)), real(8))
        for n in ("sigmoid", "tanh", "relu", "selu", "gelu")
    ),
    *(case(f"activation.{n}_grad", slope(lazily(F, n)), real(8), unit()) for n in ("leaky_relu", "elu")),
    case("activation.normal_cdf", lambda x: normal().cdf(x), v),
    case("activation.normal_pdf", lambda x: normal().log_prob(x).exp(), v),
    *(
        case(f"backprop.{n}", through(lazily(torch, n)), v, v)
        for n in ("exp", "sigmoid", "tanh", "relu", "reciprocal")
    ),
    case("backprop.ln", through(lazily(torch, "log")), positive(4), v),
    case("backprop.add", lambda g: named("da db", gradients(operator.add, [g, g], g)), v),
    case("backprop.multiply", lambda a, b, g: named("da db", gradients(operator.mul, [a, b], g)), v, v, v),
    case(
        "backprop.max",
        lambda a, b, g: named("da db", gradients(torch.maximum, [a, b], g)),
        *[lambda rng: rng.integers(0, 3, 4) * 1.0] * 2,
        v,
    ),
    case(
        "backprop.softmax",
        lambda p, g: through(lambda s: s.softmax(-1))(p.log(), g),
        lambda rng: rng.dirichlet([1] * 4, 3),
        scores,
    ),
    case(
        "backprop.softmax_jacobian",
        lambda p: torch.func.jacrev(lambda s: s.softmax(0))(p.log()),
        lambda rng: rng.dirichlet([1] * 4),
    ),
    *(
        case(
            "backprop.matmul",
            lambda x, W, g: named("dx dW db", gradients(lambda x, W, b: x @ W + b, [x, W, W[0]], g)),
            real(*rows, 3),
            scores,
            real(*rows, 4),
        )
        for rows in [(), (2,)]
    ),
    case("optim.sgd", lambda x, g, lr: step("SGD", x, g, {}, lr=lr)[0], v, v, unit()),
    case(
        "optim.momentum",
        lambda x, g, v, lr, rho: named("x v", step("SGD", x, g, {"momentum_buffer": v}, lr=lr, momentum=rho)),
        v,
        v,
        v,
        unit(),
        unit(),
    ),
    case(
        "optim.adagrad",
        lambda x, g, G, lr, eps: named("x G", step("Adagrad", x, g, {"sum": G}, lr=lr, eps=eps)),
        v,
        v,
        positive(4),
        unit(),
        unit(),
    ),
    case(
        "optim.rmsprop",
        lambda x, g, G, lr, rho: named(
            "x G", step("RMSprop", x, g, {"step": 1.0, "square_avg": G}, lr=lr, alpha=rho)
        ),
        v,
        v,
        positive(4),
        unit(),
        unit(),
    ),
    case(
        "optim.adaptive_step",
        lambda x, g, G, lr, eps: step(
            "RMSprop", x, g, {"step": 1.0, "square_avg": G}, lr=lr, alpha=1, eps=eps
        )[0],
        v,
        v,
        positive(4),
        unit(),
        unit(),
    ),
    case("optim.adam", adam, *moments),
    case("optim.adamw", adamw, *moments, unit(), 0.9, 0.999, 1e-8, either),
    case("optim.bias_corrected", corrected, v, unit(), whole(1, 9)),
    case("optim.moving_average", lambda old, new, beta: torch.lerp(new, old, beta), v, v, unit()),
    case(
        "optim.decay",
        lambda x, lr, decay: step("AdamW", x, 0 * x, {}, lr=lr, weight_decay=decay)[0],
        v,
        unit(),
        unit(),
    ),
    case("optim.clip_by_norm", clipped, real(2, 2), real(low=1, high=4)),
    case("optim.eigenvalues", lambda H: torch.linalg.eigvals(H).real.sort().values, symmetric),
    case("schedule.step", lambda *args: rate("StepLR", *args), unit(), t, whole(2, 4), unit()),
    case("schedule.milestones", lambda *args: rate("MultiStepLR", *args), unit(), t, [3, 7], unit()),
    case("schedule.cosine", lambda *args: rate("CosineAnnealingLR", *args), unit(), t, whole(10, 20)),
    case(
        "schedule.linear", lambda lr, t, total: rate("LinearLR", lr, t, 1, 0, total), unit(), t, whole(10, 20)
    ),
    case("init.fan_in", lambda c, k: nn.Conv2d(c, 2, k).weight[0].numel(), whole(1, 9), whole(1, 5)),
    case("init.xavier_std", lambda n: nn.init.calculate_gain("linear") * n**-0.5, whole(1, 999)),
    case("init.kaiming_std", lambda n: nn.init.calculate_gain("relu") * n**-0.5, whole(1, 999)),
    case(
        "memory.training",
        training_bytes,
        whole(2, 99),
        one_of("sgd", "momentum", "adagrad", "rmsprop", "adam", "adamw"),
    ),
    case(
        "norm.normalize",
        lambda x, mean, var, eps: F.batch_norm(x, mean, var, eps=eps),
        scores,
        v,
        positive(4),
        unit(),
    ),
    case(
        "norm.standardize", lambda x, axis, eps: F.layer_norm(x, x.shape[2:], eps=eps), images, (2, 3), unit()
    ),
    *(case("norm.batch", batch_norm, x, v, v, unit()) for x in (scores, images)),
    *(
        case(
            "norm.batch_backward",
            lambda x, g, gamma, eps: named(
                "dx dgamma dbeta", gradients(lambda *a: batch_norm(*a, eps), [x, gamma, gamma], g)
            ),
            x,
            x,
            v,
            unit(),
        )
        for x in (scores, images)
    ),
    *(
        case(
            "norm.layer",
            lambda x, gamma, beta, eps: F.layer_norm(x, gamma.shape, gamma, beta, eps),
            x,
            each,
            each,
            unit(),
        )
        for x, each in [(v, v), (scores, v), (images, real(4, 2, 3))]
    ),
    case("norm.token", lambda x, *rest: F.layer_norm(x, [4], *rest), real(2, 3, 4), v, v, unit()),
    case("norm.group", lazily(F, "group_norm"), images, one_of(1, 2, 4), v, v, unit()),
    case(
        "norm.instance",
        lambda x, gamma, beta, eps: F.instance_norm(x, weight=gamma, bias=beta, eps=eps),
        images,
        v,
        v,
        unit(),
    ),
    case("norm.running", running, v, v, unit()),
    case("norm.params", lambda c: count(nn.BatchNorm2d(c)), whole(1, 99)),
    case("norm.values_per_statistic", pooled_values, *pooling),
    case(
        "norm.statistic_count",
        lambda kind, shape, g: np.prod(shape) // pooled_values(kind, shape, g),
        *pooling,
    ),
    case("visualize.gram", gram, real(3, 2, 4)),
    case("visualize.content_loss", lambda a, b: F.mse_loss(a, b, reduction="sum") / 2, scores, scores),
    case(
        "visualize.style_loss",
        lambda a, b, w: w * F.mse_loss(gram(a), gram(b), reduction="sum"),
        real(3, 2, 2),
        real(3, 1, 2),
        unit(),
    ),
    case("contrastive.cosine", lambda a, b: F.cosine_similarity(a, b, 0), v, v),
    case("contrastive.similarities", lambda a, b: F.cosine_similarity(a[:, None], b, -1), scores, real(2, 4)),
    case(
        "contrastive.info_nce",
        lambda p, n, tau: entropy(torch.cat([n, n.new_tensor([p])]) / tau, 4),
        real(),
        v,
        unit(),
    ),
    case("contrastive.simclr_loss", simclr, scores, scores, unit()),
    case("contrastive.clip_loss", clip, real(3, 3), unit()),
]
