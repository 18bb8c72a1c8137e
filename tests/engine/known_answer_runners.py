"""For each known answer, the engine calls that reproduce it from the case's inputs."""

import numpy as np

from quizgen.engine import FUNCTIONS as E
from quizgen.engine.record import fields_of
from quizgen.engine.symbolic import symbol

FORMULAS = {
    "x**2 + 5*y**2": lambda x, y: x**2 + 5 * y**2,
    "(x + y)*z": lambda x, y, z: (x + y) * z,
    "1/(1 + exp(-(w0*x0 + w1*x1 + w2)))": lambda w0, x0, w1, x1, w2: E["sigmoid"](w0 * x0 + w1 * x1 + w2),
    "2*(x*y + Max(z, w))": lambda x, y, z, w: 2 * (x * y + E["max"](z, w)),
}


def graph(formula, at):
    symbols = [symbol(name, "real") for name in at]
    pairs = [item for pair in zip(symbols, at.values(), strict=True) for item in pair]
    f = FORMULAS[formula](*symbols)
    value, *gradient = E["value_of"](E["substitute"]([f, *(E["diff"](f, s) for s in symbols)], *pairs))
    return {"value": value, "gradient": gradient}


def descent(c):
    xs = [c.x0]
    for _ in range(c.steps):
        xs.append(E["optim.sgd"](xs[-1], graph(c.f, dict(zip("xy", xs[-1], strict=True)))["gradient"], c.lr))
    return {"x": xs[1:]}


def optimizer(name, *state_names, l2=False, **fixed):
    def run(c):
        options = {key: value for key, value in vars(c).items() if key not in ("x0", "gradients", "decay")}
        penalty = options.pop("weight_decay") if l2 else 0
        x, state, xs = np.array(c.x0), dict.fromkeys(state_names, 0), []
        for t, g in enumerate(c.gradients, 1):
            clock = {"t": t} if "adam" in name else {}
            step = E[f"optim.{name}"](x, g + penalty * x, **state, **clock, **options, **fixed)
            x, state = step.x, {key: getattr(step, key) for key in state}
            xs.append(x)
        return {"x": xs}

    return run


def svm(c):
    losses = E["losses.hinge"](c.scores, c.labels, c.margin, hasattr(c, "power"))
    return {"losses": losses, "mean": E["mean"](losses)}


def softmax(c):
    losses = E["losses.cross_entropy"](c.scores, c.labels)
    gradient = E["losses.cross_entropy_grad"](c.scores, c.labels) / len(losses)
    return {
        "probs": E["softmax"](c.scores),
        "losses": losses,
        "mean": E["mean"](losses),
        "d_mean_d_scores": gradient,
    }


def both_losses(c):
    s = E["dot"](c.W, c.x) + c.b
    losses = {"hinge": E["losses.hinge"](s, c.label), "cross_entropy": E["losses.cross_entropy"](s, c.label)}
    return {"scores": s, "probs": E["softmax"](s), **losses}


def conv_layer(c):
    layer = E["layers.conv"](c.filters, c.kernel, c.stride, c.padding)
    (row,) = E["layers.summary"](c.input, [layer])
    return fields_of(row) | {
        "outputs": row.values,
        "weights": E["layers.params"](c.input, layer, False),
        "params_with_bias": row.params,
        "params_if_unshared": row.values * E["conv.params"](c.input[0], 1, c.kernel),
    }


def fields(c):
    after_each = E["conv.receptive_fields"](*zip(*c.kernel_stride, strict=True))
    return {"receptive_field": [after_each[n - 1] for n in c.after_layers]}


def running(c):
    variance = E["variance"](c.x, 0, ddof=c.variance == "unbiased")
    return {
        "running_mean": E["norm.running"](c.running_mean, E["mean"](c.x, 0), c.momentum),
        "running_var": E["norm.running"](c.running_var, variance, c.momentum),
    }


def normalized(name):
    return lambda c: {"y": E[f"norm.{name}"](**vars(c))}


def net(c):
    layers = [E[f"layers.{kind}"](*sizes) for kind, *sizes in c.layers]
    values = E["layers.activations"](c.input, layers, with_input=True)
    return {
        "shapes": [(*shape, 1, 1)[:3] for shape in E["layers.shapes"](c.input, layers)],
        "layer_params": [row.params for row in E["layers.summary"](c.input, layers) if row.params],
        "params": E["layers.total_params"](c.input, layers),
        "giga_macs": E["layers.total_macs"](c.input, layers) / 1e9,
        "values": values,
        "bytes": E["memory.tensor"]([values]),
    }


def blocks(c):
    narrow, wide = c.C, 4 * c.C
    bottleneck = [(wide, narrow, 1), (narrow, narrow, 3), (narrow, wide, 1)]
    return {
        "bottleneck_weights": E["layers.bottleneck_weights"](c.C),
        "basic_weights": E["layers.basic_block_weights"](c.C),
        "bottleneck_macs": sum(E["conv.macs"](*layer, c.size) for layer in bottleneck),
        "basic_macs": 2 * E["conv.macs"](c.C, c.C, 3, c.size),
    }


def cell_params(c):
    return {cell: E["recurrent.params"](cell, c.D, c.H, c.biases_per_gate) for cell in ("rnn", "gru", "lstm")}


def lstm(c):
    order = np.arange(20).reshape(4, 5)[[1, 0, 3, 2]].ravel()
    W = np.vstack([c.Wh, c.Wx]).T[order]
    steps = [E["recurrent.lstm_step"](*sample, W, c.b[order]) for sample in zip(c.x, c.h, c.c, strict=True)]
    return {"h": [step.h for step in steps], "c": [step.c for step in steps]}


def attention(Q, K, V, **options):
    return {
        "weights": E["attention.weights"](Q, K, **options),
        "output": E["attention.output"](Q, K, V, **options),
    }


def additive(c):
    weights = E["softmax"](E["attention.additive_scores"](c.s, c.h, c.W_s, c.W_h, c.v))
    return {"weights": weights, "context": E["dot"](weights, c.h)}


def transformer(c):
    layers = E["transformer.params"](c.d, c.d_ff, c.encoder_layers, c.decoder_layers)
    return {
        "attention": E["attention.params"](c.d),
        "encoder_layer": E["transformer.encoder_layer_params"](c.d, c.d_ff),
        "decoder_layer": E["transformer.decoder_layer_params"](c.d, c.d_ff),
        "layers_only": layers,
        "with_two_final_norms": layers + 2 * E["norm.params"](c.d),
    }


def bert(c):
    body = E["transformer.params"](c.d, c.d_ff, c.layers, vocabulary=c.vocabulary + c.positions + c.segments)
    return {"params": body + E["norm.params"](c.d) + E["layers.fc_params"](c.d, c.d)}


def vit(c):
    sizes = (c.image, c.patch, c.d, c.d_ff, c.layers, c.classes)
    return {
        "params": E["transformer.vit_params"](*sizes),
        "giga_macs": E["transformer.vit_macs"](*sizes) / 1e9,
    }


def video(c):
    t, p, _ = c.kernel_and_stride
    return {
        "tokens_without_cls": E["video.tokens"](c.frames, c.size, c.size, t, p),
        "params": E["video.conv3d_params"](c.channels, c.d, t, p),
    }


def convolved(c):
    return {"y": E["conv.forward"](c.x, c.kernel, c.stride, c.padding)}


RUNNERS = {
    "knn-l1-pixels": lambda c: {"l1": E["knn.l1"](c.a, c.b)},
    "linear-cat-dog-ship": lambda c: {"scores": E["dot"](c.W, c.x) + c.b},
    "svm-cat-car-frog": svm,
    "svm-squared": svm,
    "svm-versus-softmax": both_losses,
    "softmax-cat-car-frog": softmax,
    "softmax-halved-scores": lambda c: {"probs": E["softmax"](c.scores)},
    "l2-prefers-spread": lambda c: {"l2": [E["losses.l2"](w) for w in c.weight_vectors]},
    "gd-quadratic": descent,
    "momentum-3-steps": optimizer("momentum", "v"),
    "adagrad-3-steps": optimizer("adagrad", "G"),
    "rmsprop-3-steps": optimizer("rmsprop", "G"),
    "adam-3-steps": optimizer("adam", "m", "v"),
    "adam-with-l2": optimizer("adam", "m", "v", l2=True),
    "adamw-decay-first": optimizer("adamw", "m", "v", decay_first=True),
    "lr-schedules": lambda c: {
        "cosine": E["schedule.cosine"](c.lr0, c.t, c.T),
        "linear": E["schedule.linear"](c.lr0, c.t, c.T),
        "step": E["schedule.step"](c.lr0, c.t, c.step_every, c.step_factor),
    },
    "mlp-parameters": lambda c: {"params": [E["layers.mlp_params"](widths) for widths in c.widths]},
    "sigmoid-tanh-values": lambda c: (
        {name: E[name](c.x) for name in ("sigmoid", "tanh")}
        | {f"d_{name}": E[f"activation.{name}_grad"](c.x) for name in ("sigmoid", "tanh")}
    ),
    "relu-family-values": lambda c: {
        "relu": E["relu"](c.x),
        "leaky": E["activation.leaky_relu"](c.x),
        "elu": E["activation.elu"](c.x),
    },
    "selu-gelu-values": lambda c: {name: E[f"activation.{name}"](c.x) for name in ("selu", "gelu")},
    **dict.fromkeys(
        ["graph-add-multiply", "graph-sigmoid-neuron", "graph-sigmoid-neuron-exact", "graph-max-gate"],
        lambda c: graph(c.f, c.at),
    ),
    "relu-backward": lambda c: {"dx": E["backprop.relu"](c.x, c.upstream)},
    "matmul-backward": lambda c: {
        "y": E["dot"](c.x, c.W),
        **fields_of(E["backprop.matmul"](c.x, c.W, c.upstream)),
    },
    "cross-correlation": convolved,
    "conv-two-channels": convolved,
    "conv-sizes": lambda c: {"out": [E["conv.output_size"](*row) for row in c.size_kernel_stride_padding]},
    "alexnet-conv1": conv_layer,
    "conv-layer-macs": conv_layer,
    **dict.fromkeys(["rf-three-3x3", "rf-alexnet", "rf-vgg16", "rf-mobilenet-v1"], fields),
    "max-pool": lambda c: {"y": E["pool.max"](c.x, c.kernel, c.stride)},
    "rf-dilated": lambda c: {
        "receptive_field": E["conv.receptive_field"](E["conv.dilated_span"](c.kernel, d) for d in c.dilations)
    },
    "batchnorm-forward": normalized("batch"),
    "bn-running-unbiased": running,
    "bn-running-biased": running,
    **{f"nchw-{name}-norm": normalized(name) for name in ("batch", "layer", "instance")},
    "layernorm-rows": normalized("layer"),
    **dict.fromkeys(
        ["alexnet-single-tower", "vgg16-torchvision", "alexnet-torchvision", "vgg16-activation-memory"], net
    ),
    "inception-naive": lambda c: {
        "mega_macs": sum(E["conv.macs"](*row, c.size) for row in c.cin_cout_kernel) / 1e6
    },
    "resnet18-parameters": lambda c: {
        "params": E["layers.resnet_params"](c.blocks, c.widths, c.classes, c.bottleneck)
    },
    "bottleneck-versus-basic": blocks,
    "init-std-conv": lambda c: {
        name: E[f"init.{name}"](E["init.fan_in"](c.c_in, c.kernel)) for name in ("xavier_std", "kaiming_std")
    },
    "inverted-dropout": lambda c: {
        "train": E["dropout.forward"](c.x, c.mask, c.keep),
        "test": E["dropout.forward"](c.x, 1, 1),
    },
    "initial-loss-10-classes": lambda c: {"loss": E["losses.initial_cross_entropy"](c.classes)},
    "rnn-step-cs231n": lambda c: {"h": E["recurrent.rnn_step"](c.x.T, c.h.T, c.Wx.T, c.Wh.T, c.b[:, None]).T},
    "recurrent-parameters-two-biases": cell_params,
    "recurrent-parameters-one-bias": cell_params,
    "bptt-scalar": lambda c: fields_of(E["recurrent.bptt"](c.x, c.h0, c.W_xh, c.W_hh, E["ones"](3, 1))),
    "large-singular-value-still-vanishes": lambda c: {
        "spectral_norm": [E["recurrent.spectral_norm"](E["matrix_power"](c.W_hh, n)) for n in c.powers]
    },
    "clip-by-norm": lambda c: {"clipped": [E["optim.clip_by_norm"](g, c.threshold) for g in c.gradients]},
    "lstm-step-cs231n": lstm,
    "gru-scalar-step": lambda c: fields_of(E["recurrent.gru_step"](c.x, c.h0, c.w_x, c.w_h, c.b)),
    "dot-attention": lambda c: attention(c.q, c.x, c.x, scaled=False),
    "additive-attention": additive,
    "scaled-attention": lambda c: attention(c.Q, c.K, c.V),
    "causal-attention": lambda c: attention(c.Q, c.K, c.V, causal=True),
    "two-head-attention": lambda c: {
        "output": E["attention.multi_head"](c.x, c.W_Q, c.W_K, c.W_V, c.W_O, c.heads)
    },
    "positional-encoding-base-100": lambda c: {
        "pe": E["transformer.positional_encoding"](c.positions, c.d, c.base)
    },
    "ffn-add-and-norm": lambda c: {
        "y": E["transformer.add_norm"](c.x, E["transformer.ffn"](c.x, c.W1, c.b1, c.W2, c.b2), eps=c.eps)
    },
    "transformer-base-parameters": transformer,
    "bert-base-parameters": bert,
    "vit-b16-224": vit,
    "transposed-conv": lambda c: {
        f"stride_{s}": E["conv.transposed"](c.x, c.kernel, s, c.padding) for s in (1, 2)
    },
    "roi-pool": lambda c: {
        "y": E["detection.roi_pool"](
            c.x, (c.columns[0], c.rows[0], c.columns[-1] + 1, c.rows[-1] + 1), c.output
        )
    },
    "roi-align": lambda c: {
        "values_at_integers": E["detection.roi_align"](c.x, c.box, c.output),
        "values_at_half_integers": E["detection.roi_align"](c.x, c.box, c.output, half_pixel=True),
    },
    "iou-nested-and-disjoint": lambda c: {"iou": E["detection.iou_matrix"](c.boxes_a, c.boxes_b)},
    "i3d-still-video": lambda c: {
        "y": E["conv.forward"]([c.frame] * c.frames, E["video.inflate"](c.kernel_2d, c.K_t))
    },
    "video-tokens": video,
    "gram-matrix": lambda c: {"G": E["visualize.gram"](c.features_chw)},
    "content-and-style-loss": lambda c: {
        name: E[f"visualize.{name}_loss"](c.features_chw, c.target_chw) for name in ("content", "style")
    },
    "infonce": lambda c: {
        "loss": [E["contrastive.info_nce"](c.positive, c.negatives, t) for t in c.temperatures]
    },
    "simclr-loss": lambda c: {"loss": E["contrastive.simclr_loss"](c.view_1, c.view_2, c.temperature)},
    "clip-loss": lambda c: fields_of(
        E["contrastive.clip_loss"](E["contrastive.similarities"](c.images, c.texts), c.temperature)
    ),
}
