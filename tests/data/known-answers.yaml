# Known answers for testing the reference engine.
# Every case was also recomputed with NumPy, SymPy or a
# closed formula and agrees within its tolerance.
#
# origin    published: the expected values are the source's own figures.
#           pytorch:   PyTorch 2.13.0 produced them (float64) from inputs chosen here. Where the
#                      source names only basic operations, the formula was written here too, so
#                      the case checks arithmetic and is weaker evidence about the definition.
#           corrected: the source's figure is wrong; `printed` keeps it, `expected` is right.
# atol      absolute tolerance for each expected value; atol_for overrides it by key.
# linspace  {linspace: [a, b], shape: s} means evenly spaced values from a to b inclusive,
#           filling shape s in row-major order.
# layers    [conv, filters, kernel, stride, padding per side], [pool, kernel, stride], [fc, outputs].
# Images are channel-first. Labels and positions count from 0, after_layers from 1. A gradient
# list follows the order of `at`. In a multi-step optimizer case, state starts at zero and x
# lists the value after each step.
cases:
- id: knn-l1-pixels
  topic: 2.knn
  origin: published
  source: CS231n notes, cs231n.github.io/classification
  inputs:
    a: [[56, 32, 10, 18], [90, 23, 128, 133], [24, 26, 178, 200], [2, 0, 255, 220]]
    b: [[10, 20, 24, 17], [8, 10, 89, 100], [12, 16, 178, 170], [4, 32, 233, 112]]
  expected:
    l1: 456
  atol: 0
- id: linear-cat-dog-ship
  topic: 2.linear-scores
  origin: corrected
  source: CS231n notes, cs231n.github.io/linear-classify; corrected with F.linear
  inputs:
    W: [[0.2, -0.5, 0.1, 2.0], [1.5, 1.3, 2.1, 0.0], [0.0, 0.25, 0.2, -0.3]]
    x: [56, 231, 24, 2]
    b: [1.1, 3.2, -1.2]
  expected:
    scores: [-96.8, 437.9, 60.75]
  atol: 1.0e-06
  printed:
    scores: [-96.8, 437.9, 61.95]
  note: The printed third score leaves out its bias of -1.2.
- id: svm-cat-car-frog
  topic: 2.svm-loss
  origin: published
  source: CS231n loss-function slides (cat, car, frog), as quoted in public study notes
  inputs:
    scores: [[3.2, 5.1, -1.7], [1.3, 4.9, 2.0], [2.2, 2.5, -3.1]]
    labels: [0, 1, 2]
    margin: 1
  expected:
    losses: [2.9, 0.0, 12.9]
    mean: 5.27
  atol: 1.0e-06
  atol_for:
    mean: 0.005
  note: The mean is 5.266667 before rounding.
- id: svm-squared
  topic: 2.svm-loss
  origin: pytorch
  source: 'PyTorch 2.13.0: multi_margin_loss(p=2), multiplied by the 3 classes it divides by'
  inputs:
    scores: [[3.2, 5.1, -1.7], [1.3, 4.9, 2.0], [2.2, 2.5, -3.1]]
    labels: [0, 1, 2]
    margin: 1
    power: 2
  expected:
    losses: [8.41, 0.0, 83.25]
  atol: 1.0e-06
- id: svm-versus-softmax
  topic: 2.softmax-loss
  origin: published
  source: CS231n notes, cs231n.github.io/linear-classify
  inputs:
    W: [[0.01, -0.05, 0.1, 0.05], [0.7, 0.2, 0.05, 0.16], [0.0, -0.45, -0.2, 0.03]]
    x: [-15, 22, -44, 56]
    b: [0.0, 0.2, -0.3]
    label: 2
    margin: 1
  expected:
    scores: [-2.85, 0.86, 0.28]
    hinge: 1.58
    probs: [0.016, 0.631, 0.353]
    cross_entropy: 1.04
  atol: 1.0e-06
  atol_for:
    probs: 0.001
    cross_entropy: 0.005
  note: Rounded. The first probability is 0.01545, so 0.016 should read 0.015.
- id: softmax-cat-car-frog
  topic: 2.softmax-loss
  origin: pytorch
  source: 'PyTorch 2.13.0: cross_entropy and autograd, on the CS231n cat, car, frog scores'
  inputs:
    scores: [[3.2, 5.1, -1.7], [1.3, 4.9, 2.0], [2.2, 2.5, -3.1]]
    labels: [0, 1, 2]
  expected:
    probs: [[0.12998254, 0.86904954, 0.00096793], [0.02524488, 0.92391816, 0.05083695], [0.42465543, 0.57322487,
        0.00211971]]
    losses: [2.04035515, 0.07913178, 6.1564772]
    mean: 2.75865471
    d_mean_d_scores: [[-0.29000582, 0.28968318, 0.00032264], [0.00841496, -0.02536061, 0.01694565], [0.14155181,
        0.19107496, -0.33262676]]
  atol: 1.0e-06
  note: The first loss is the familiar 2.04; a base-10 log would give 0.89.
- id: softmax-halved-scores
  topic: 2.softmax-loss
  origin: published
  source: CS231n notes, cs231n.github.io/linear-classify
  inputs:
    scores: [[1, -2, 0], [0.5, -1, 0]]
  expected:
    probs: [[0.7, 0.04, 0.26], [0.55, 0.12, 0.33]]
  atol: 0.006
  note: Rounded; the first entry is 0.7054 and would round to 0.71.
- id: l2-prefers-spread
  topic: 3.regularization
  origin: published
  source: CS231n notes, cs231n.github.io/linear-classify
  inputs:
    weight_vectors: [[1, 0, 0, 0], [0.25, 0.25, 0.25, 0.25]]
  expected:
    l2: [1.0, 0.25]
  atol: 1.0e-06
- id: gd-quadratic
  topic: 3.gradient-descent
  origin: pytorch
  source: 'PyTorch 2.13.0: optim.SGD'
  inputs:
    f: x**2 + 5*y**2
    x0: [1, 1]
    lr: 0.05
    steps: 3
  expected:
    x: [[0.9, 0.5], [0.81, 0.25], [0.729, 0.125]]
  atol: 1.0e-06
- id: momentum-3-steps
  topic: 3.momentum
  origin: pytorch
  source: 'PyTorch 2.13.0: optim.SGD'
  inputs:
    x0: [1.0, -2.0]
    gradients: [[0.5, -4.0], [1.0, 2.0], [-0.5, 1.0]]
    lr: 0.1
    rho: 0.9
  expected:
    x: [[0.95, -1.6], [0.805, -1.44], [0.7245, -1.396]]
  atol: 1.0e-06
- id: adagrad-3-steps
  topic: 3.adagrad
  origin: pytorch
  source: 'PyTorch 2.13.0: optim.Adagrad'
  inputs:
    x0: [1.0, -2.0]
    gradients: [[0.5, -4.0], [1.0, 2.0], [-0.5, 1.0]]
    lr: 0.1
    eps: 1.0e-08
  expected:
    x: [[0.9, -1.9], [0.81055728, -1.94472136], [0.85138211, -1.96654315]]
  atol: 1.0e-06
- id: rmsprop-3-steps
  topic: 3.rmsprop
  origin: pytorch
  source: 'PyTorch 2.13.0: optim.RMSprop'
  inputs:
    x0: [1.0, -2.0]
    gradients: [[0.5, -4.0], [1.0, 2.0], [-0.5, 1.0]]
    lr: 0.1
    rho: 0.9
    eps: 1.0e-08
  expected:
    x: [[0.68377225, -1.68377224], [0.39805798, -1.83121419], [0.53401491, -1.90667783]]
  atol: 1.0e-06
- id: adam-3-steps
  topic: 3.adam
  origin: pytorch
  source: 'PyTorch 2.13.0: optim.Adam'
  inputs:
    x0: [1.0, -2.0]
    gradients: [[0.5, -4.0], [1.0, 2.0], [-0.5, 1.0]]
    lr: 0.1
    beta1: 0.9
    beta2: 0.999
    eps: 1.0e-08
  expected:
    x: [[0.9, -1.9], [0.8034818, -1.8733663], [0.76147287, -1.86722741]]
  atol: 1.0e-06
- id: adam-with-l2
  topic: 3.adamw
  origin: pytorch
  source: 'PyTorch 2.13.0: optim.Adam(weight_decay)'
  inputs:
    x0: [1.0, -2.0]
    gradients: [[0.5, -4.0], [1.0, 2.0], [-0.5, 1.0]]
    lr: 0.1
    beta1: 0.9
    beta2: 0.999
    eps: 1.0e-08
    weight_decay: 0.1
    decay: weight_decay*x added to the gradient
  expected:
    x: [[0.9, -1.9], [0.80250297, -1.86793274], [0.75152766, -1.85472159]]
  atol: 1.0e-06
- id: adamw-decay-first
  topic: 3.adamw
  origin: pytorch
  source: 'PyTorch 2.13.0: optim.AdamW'
  inputs:
    x0: [1.0, -2.0]
    gradients: [[0.5, -4.0], [1.0, 2.0], [-0.5, 1.0]]
    lr: 0.1
    beta1: 0.9
    beta2: 0.999
    eps: 1.0e-08
    weight_decay: 0.1
    decay: before the Adam step
  expected:
    x: [[0.89, -1.88], [0.7845818, -1.8345663], [0.73472705, -1.81008175]]
  atol: 1.0e-06
  note: Not the order the course uses; see the next case.
- id: lr-schedules
  topic: 3.lr-schedule
  origin: pytorch
  source: 'PyTorch 2.13.0: CosineAnnealingLR, LinearLR, StepLR'
  inputs:
    lr0: 0.1
    T: 100
    t: [0, 25, 30, 50, 75, 100]
    step_every: 30
    step_factor: 0.1
  expected:
    cosine: [0.1, 0.08535534, 0.07938926, 0.05, 0.01464466, 0.0]
    linear: [0.1, 0.075, 0.07, 0.05, 0.025, 0.0]
    step: [0.1, 0.1, 0.01, 0.01, 0.001, 0.0001]
  atol: 1.0e-08
- id: mlp-parameters
  topic: 4.mlp
  origin: published
  source: CS231n notes, cs231n.github.io/neural-networks-1
  inputs:
    widths: [[3, 4, 2], [3, 4, 4, 1]]
    bias: true
  expected:
    params: [26, 41]
  atol: 0
- id: sigmoid-tanh-values
  topic: 4.sigmoid-tanh
  origin: pytorch
  source: 'PyTorch 2.13.0: sigmoid, tanh, autograd'
  inputs:
    x: [-2.0, -0.5, 0.5, 2.0]
  expected:
    sigmoid: [0.11920292, 0.37754067, 0.62245933, 0.88079708]
    d_sigmoid: [0.10499359, 0.23500371, 0.23500371, 0.10499359]
    tanh: [-0.96402758, -0.46211716, 0.46211716, 0.96402758]
    d_tanh: [0.07065082, 0.78644773, 0.78644773, 0.07065082]
  atol: 1.0e-06
- id: relu-family-values
  topic: 4.relu-family
  origin: pytorch
  source: 'PyTorch 2.13.0: relu, leaky_relu, elu'
  inputs:
    x: [-2.0, -0.5, 0.5, 2.0]
    leaky_slope: 0.1
    elu_alpha: 1
  expected:
    relu: [0.0, 0.0, 0.5, 2.0]
    leaky: [-0.2, -0.05, 0.5, 2.0]
    elu: [-0.86466472, -0.39346934, 0.5, 2.0]
  atol: 1.0e-06
- id: selu-gelu-values
  topic: 4.other-activations
  origin: pytorch
  source: 'PyTorch 2.13.0: selu, gelu'
  inputs:
    x: [-2.0, -0.5, 0.5, 2.0]
    selu_lambda: 1.05070099
    selu_alpha: 1.67326324
  expected:
    selu: [-1.52016647, -0.69175819, 0.52535049, 2.10140197]
    gelu: [-0.04550026, -0.15426877, 0.34573123, 1.95449974]
  atol: 1.0e-06
- id: graph-add-multiply
  topic: 4.comp-graph
  origin: published
  source: CS231n notes, cs231n.github.io/optimization-2
  inputs:
    f: (x + y)*z
    at:
      x: -2
      y: 5
      z: -4
  expected:
    value: -12
    gradient: [-4, -4, 3]
  atol: 0
- id: graph-sigmoid-neuron
  topic: 4.comp-graph
  origin: published
  source: CS231n notes, cs231n.github.io/optimization-2
  inputs:
    f: 1/(1 + exp(-(w0*x0 + w1*x1 + w2)))
    at:
      w0: 2
      x0: -1
      w1: -3
      x1: -2
      w2: -3
  expected:
    value: 0.73
    gradient: [-0.2, 0.39, -0.39, -0.59, 0.2]
  atol: 0.005
  note: Rounded to 2 places. Carrying the rounded 0.20 backward gives 0.40 and -0.60, a case for the grading tolerance.
- id: graph-sigmoid-neuron-exact
  topic: 4.comp-graph
  origin: pytorch
  source: 'PyTorch 2.13.0: autograd'
  inputs:
    f: 1/(1 + exp(-(w0*x0 + w1*x1 + w2)))
    at:
      w0: 2
      x0: -1
      w1: -3
      x1: -2
      w2: -3
  expected:
    value: 0.73105858
    gradient: [-0.19661193, 0.39322387, -0.39322387, -0.5898358, 0.19661193]
  atol: 1.0e-06
- id: graph-max-gate
  topic: 4.gate-patterns
  origin: published
  source: CS231n notes, cs231n.github.io/optimization-2
  inputs:
    f: 2*(x*y + Max(z, w))
    at:
      x: 3
      y: -4
      z: 2
      w: -1
  expected:
    value: -20
    gradient: [-8, 6, 2, 0]
  atol: 0
- id: relu-backward
  topic: 4.jacobian
  origin: pytorch
  source: 'PyTorch 2.13.0: autograd'
  inputs:
    x: [1, -2, 3, -1]
    upstream: [4, -1, 5, 9]
  expected:
    dx: [4.0, 0.0, 5.0, 0.0]
  atol: 1.0e-06
- id: matmul-backward
  topic: 4.matmul-backprop
  origin: pytorch
  source: 'PyTorch 2.13.0: autograd'
  inputs:
    x: [[2, 1, -3], [-3, 4, 2]]
    W: [[3, 2, 1, -1], [2, 1, 3, 2], [3, 2, 1, -2]]
    upstream: [[2, 3, -3, 9], [-8, 1, 4, 6]]
  expected:
    y: [[-1.0, -1.0, 2.0, 6.0], [5.0, 2.0, 11.0, 7.0]]
    dx: [[0.0, 16.0, -9.0], [-24.0, 9.0, -30.0]]
    dW: [[28.0, 3.0, -18.0, 0.0], [-30.0, 7.0, 13.0, 33.0], [-22.0, -7.0, 17.0, -15.0]]
  atol: 1.0e-06
- id: cross-correlation
  topic: 5.conv-compute
  origin: published
  source: Dive into Deep Learning (d2l.ai), Convolutions for Images
  inputs:
    x: [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    kernel: [[0, 1], [2, 3]]
    stride: 1
    padding: 0
  expected:
    y: [[19, 25], [37, 43]]
  atol: 0
- id: conv-two-channels
  topic: 5.conv-compute
  origin: pytorch
  source: 'PyTorch 2.13.0: conv2d, on a d2l example (which prints the 56)'
  inputs:
    x: [[[0, 1, 2], [3, 4, 5], [6, 7, 8]], [[1, 2, 3], [4, 5, 6], [7, 8, 9]]]
    kernel: [[[0, 1], [2, 3]], [[1, 2], [3, 4]]]
    stride: 1
    padding: 0
  expected:
    y: [[56.0, 72.0], [104.0, 120.0]]
  atol: 1.0e-06
- id: conv-sizes
  topic: 5.conv-shape
  origin: published
  source: CS231n notes, cs231n.github.io/convolutional-networks
  inputs:
    size_kernel_stride_padding: [[7, 3, 1, 0], [7, 3, 2, 0], [227, 11, 4, 0]]
  expected:
    out: [5, 3, 55]
  atol: 0
- id: alexnet-conv1
  topic: 5.conv-params
  origin: published
  source: CS231n notes, cs231n.github.io/convolutional-networks
  inputs:
    input: [3, 227, 227]
    filters: 96
    kernel: 11
    stride: 4
    padding: 0
  expected:
    outputs: 290400
    weights: 34848
    params_with_bias: 34944
    params_if_unshared: 105705600
  atol: 0
- id: conv-layer-macs
  topic: 5.conv-macs
  origin: pytorch
  source: 'PyTorch 2.13.0: Conv2d and the FLOP counter, halved'
  inputs:
    input: [3, 32, 32]
    filters: 10
    kernel: 5
    stride: 1
    padding: 2
    bias: true
  expected:
    params: 760
    macs: 768000
  atol: 0
- id: rf-three-3x3
  topic: 5.receptive-field
  origin: published
  source: CS231n notes, cs231n.github.io/convolutional-networks
  inputs:
    kernel_stride: [[3, 1], [3, 1], [3, 1]]
    after_layers: [1, 2, 3]
  expected:
    receptive_field: [3, 5, 7]
  atol: 0
- id: rf-alexnet
  topic: 5.receptive-field
  origin: published
  source: Araujo et al., google-research/receptive_field, RECEPTIVE_FIELD_TABLE.md
  inputs:
    kernel_stride: [[11, 4], [3, 2], [5, 1], [3, 2], [3, 1], [3, 1], [3, 1], [3, 2]]
    after_layers: [1, 2, 3, 5, 6, 7, 8]
  expected:
    receptive_field: [11, 19, 51, 99, 131, 163, 195]
  atol: 0
- id: rf-vgg16
  topic: 5.receptive-field
  origin: published
  source: Araujo et al., google-research/receptive_field, RECEPTIVE_FIELD_TABLE.md
  inputs:
    kernel_stride: [[3, 1], [3, 1], [2, 2], [3, 1], [3, 1], [2, 2], [3, 1], [3, 1], [3, 1], [2, 2], [3, 1], [3,
        1], [3, 1], [2, 2], [3, 1], [3, 1], [3, 1], [2, 2]]
    after_layers: [3, 6, 10, 14, 18]
  expected:
    receptive_field: [6, 16, 44, 100, 212]
  atol: 0
- id: rf-mobilenet-v1
  topic: 5.receptive-field
  origin: published
  source: Araujo et al., google-research/receptive_field, RECEPTIVE_FIELD_TABLE.md
  inputs:
    kernel_stride: [[3, 2], [3, 1], [3, 2], [3, 1], [3, 2], [3, 1], [3, 2], [3, 1], [3, 1], [3, 1], [3, 1], [3,
        1], [3, 2], [3, 1]]
    after_layers: [1, 2, 4, 6, 12, 14]
  expected:
    receptive_field: [3, 7, 19, 43, 219, 315]
  atol: 0
  note: 1x1 layers are left out; they add nothing.
- id: max-pool
  topic: 5.pooling
  origin: published
  source: CS231n notes, cs231n.github.io/convolutional-networks
  inputs:
    x: [[1, 1, 2, 4], [5, 6, 7, 8], [3, 2, 1, 0], [1, 2, 3, 4]]
    kernel: 2
    stride: 2
  expected:
    y: [[6, 8], [3, 4]]
  atol: 0
- id: rf-dilated
  topic: 5.conv-variants
  origin: pytorch
  source: 'PyTorch 2.13.0: extent of the nonzero input gradient'
  inputs:
    kernel: 3
    stride: 1
    dilations: [1, 2, 4]
  expected:
    receptive_field: 15
  atol: 0
- id: batchnorm-forward
  topic: 6.batchnorm
  origin: pytorch
  source: 'PyTorch 2.13.0: BatchNorm1d, training mode'
  inputs:
    x: [[1, 10, -2], [2, 14, 0], [3, 10, 4], [6, 6, 2]]
    gamma: [2, 1, 0.5]
    beta: [1, 0, -1]
    eps: 1.0e-05
  expected:
    y: [[-1.13808688, 0.0, -1.67081972], [-0.06904344, 1.41421268, -1.22360657], [1.0, 0.0, -0.32918028], [4.20713032,
        -1.41421268, -0.77639343]]
  atol: 1.0e-06
- id: bn-running-unbiased
  topic: 6.bn-running
  origin: pytorch
  source: 'PyTorch 2.13.0: BatchNorm1d buffers'
  inputs:
    x: [[1, 10, -2], [2, 14, 0], [3, 10, 4], [6, 6, 2]]
    running_mean: [0, 0, 0]
    running_var: [1, 1, 1]
    momentum: 0.1
    variance: unbiased
  expected:
    running_mean: [0.3, 1.0, 0.1]
    running_var: [1.36666667, 1.96666667, 1.56666667]
  atol: 1.0e-06
  note: Not the rule the course uses; see the next case.
- id: bn-running-biased
  topic: 6.bn-running
  origin: pytorch
  source: 'PyTorch 2.13.0: var(correction=0) and lerp'
  inputs:
    x: [[1, 10, -2], [2, 14, 0], [3, 10, 4], [6, 6, 2]]
    running_mean: [0, 0, 0]
    running_var: [1, 1, 1]
    momentum: 0.1
    variance: biased
  expected:
    running_mean: [0.3, 1.0, 0.1]
    running_var: [1.25, 1.7, 1.4]
  atol: 1.0e-06
  note: The rule the course uses.
- id: nchw-batch-norm
  topic: 6.norm-axes
  origin: pytorch
  source: 'PyTorch 2.13.0: batch_norm, no scale or shift'
  inputs:
    x: [[[[1, 3]], [[2, 8]], [[0, 4]], [[5, 6]]], [[[7, 2]], [[3, 9]], [[1, 0]], [[6, 4]]]]
    eps: 1.0e-05
  expected:
    y: [[[[-0.98787739, -0.10976415]], [[-1.15079229, 0.82199449]], [[-0.76249143, 1.67748115]], [[-0.30150915,
            0.90452746]]], [[[1.64646231, -0.54882077]], [[-0.82199449, 1.15079229]], [[-0.15249829, -0.76249143]],
        [[0.90452746, -1.50754576]]]]
  atol: 1.0e-06
- id: nchw-layer-norm
  topic: 6.norm-axes
  origin: pytorch
  source: 'PyTorch 2.13.0: layer_norm, no scale or shift'
  inputs:
    x: [[[[1, 3]], [[2, 8]], [[0, 4]], [[5, 6]]], [[[7, 2]], [[3, 9]], [[1, 0]], [[6, 4]]]]
    eps: 1.0e-05
  expected:
    y: [[[[-1.05131412, -0.25031289]], [[-0.6508135, 1.7521902]], [[-1.45181474, 0.15018773]], [[0.55068835, 0.95118897]]],
      [[[1.02899091, -0.68599394]], [[-0.34299697, 1.71498484]], [[-1.02899091, -1.37198787]], [[0.68599394, 0.0]]]]
  atol: 1.0e-06
- id: nchw-instance-norm
  topic: 6.norm-axes
  origin: pytorch
  source: 'PyTorch 2.13.0: instance_norm, no scale or shift'
  inputs:
    x: [[[[1, 3]], [[2, 8]], [[0, 4]], [[5, 6]]], [[[7, 2]], [[3, 9]], [[1, 0]], [[6, 4]]]]
    eps: 1.0e-05
  expected:
    y: [[[[-0.999995, 0.999995]], [[-0.99999944, 0.99999944]], [[-0.99999875, 0.99999875]], [[-0.99998, 0.99998]]],
      [[[0.9999992, -0.9999992]], [[-0.99999944, 0.99999944]], [[0.99998, -0.99998]], [[0.999995, -0.999995]]]]
  atol: 1.0e-06
- id: layernorm-rows
  topic: 6.layernorm
  origin: pytorch
  source: 'PyTorch 2.13.0: layer_norm'
  inputs:
    x: [[1, 10, -2], [2, 14, 0], [3, 10, 4], [6, 6, 2]]
    gamma: [2, 1, 0.5]
    beta: [1, 0, -1]
    eps: 1.0e-05
  expected:
    y: [[0.21553561, 1.37281268, -1.49029024], [-0.07832759, 1.40182587, -1.43133104], [-0.72532347, 1.40182532,
        -1.26958179], [2.41421157, 0.70710579, -1.70710579]]
  atol: 1.0e-06
- id: alexnet-single-tower
  topic: 6.alexnet
  origin: pytorch
  source: 'PyTorch 2.13.0: Conv2d, MaxPool2d, Linear'
  inputs:
    input: [3, 227, 227]
    layers: [[conv, 96, 11, 4, 0], [pool, 3, 2], [conv, 256, 5, 1, 2], [pool, 3, 2], [conv, 384, 3, 1, 1], [conv,
        384, 3, 1, 1], [conv, 256, 3, 1, 1], [pool, 3, 2], [fc, 4096], [fc, 4096], [fc, 1000]]
    bias: true
  expected:
    shapes: [[96, 55, 55], [96, 27, 27], [256, 27, 27], [256, 13, 13], [384, 13, 13], [384, 13, 13], [256, 13, 13],
      [256, 6, 6], [4096, 1, 1], [4096, 1, 1], [1000, 1, 1]]
    layer_params: [34944, 614656, 885120, 1327488, 884992, 37752832, 16781312, 4097000]
    params: 62378344
  atol: 0
  note: The usual 60M is the two-tower original, which has 60,965,224.
- id: vgg16-torchvision
  topic: 6.vgg
  origin: published
  source: torchvision weight metadata (num_params; its GFLOPS figure counts multiply-adds)
  inputs:
    input: [3, 224, 224]
    layers: [[conv, 64, 3, 1, 1], [conv, 64, 3, 1, 1], [pool, 2, 2], [conv, 128, 3, 1, 1], [conv, 128, 3, 1, 1],
      [pool, 2, 2], [conv, 256, 3, 1, 1], [conv, 256, 3, 1, 1], [conv, 256, 3, 1, 1], [pool, 2, 2], [conv, 512,
        3, 1, 1], [conv, 512, 3, 1, 1], [conv, 512, 3, 1, 1], [pool, 2, 2], [conv, 512, 3, 1, 1], [conv, 512, 3,
        1, 1], [conv, 512, 3, 1, 1], [pool, 2, 2], [fc, 4096], [fc, 4096], [fc, 1000]]
    bias: true
  expected:
    params: 138357544
    giga_macs: 15.47
  atol: 0
  atol_for:
    giga_macs: 0.005
  note: 15,470,264,320 multiply-adds before rounding.
- id: alexnet-torchvision
  topic: 6.param-count
  origin: published
  source: torchvision weight metadata (num_params; its GFLOPS figure counts multiply-adds)
  inputs:
    input: [3, 224, 224]
    layers: [[conv, 64, 11, 4, 2], [pool, 3, 2], [conv, 192, 5, 1, 2], [pool, 3, 2], [conv, 384, 3, 1, 1], [conv,
        256, 3, 1, 1], [conv, 256, 3, 1, 1], [pool, 3, 2], [fc, 4096], [fc, 4096], [fc, 1000]]
    bias: true
  expected:
    params: 61100840
    giga_macs: 0.714
  atol: 0
  atol_for:
    giga_macs: 0.0005
  note: 714,188,480 multiply-adds before rounding.
- id: vgg16-activation-memory
  topic: 6.memory
  origin: corrected
  source: CS231n notes, cs231n.github.io/convolutional-networks and 2017 lecture 9; corrected with PyTorch tensor
    sizes
  inputs:
    input: [3, 224, 224]
    layers: [[conv, 64, 3, 1, 1], [conv, 64, 3, 1, 1], [pool, 2, 2], [conv, 128, 3, 1, 1], [conv, 128, 3, 1, 1],
      [pool, 2, 2], [conv, 256, 3, 1, 1], [conv, 256, 3, 1, 1], [conv, 256, 3, 1, 1], [pool, 2, 2], [conv, 512,
        3, 1, 1], [conv, 512, 3, 1, 1], [conv, 512, 3, 1, 1], [pool, 2, 2], [conv, 512, 3, 1, 1], [conv, 512, 3,
        1, 1], [conv, 512, 3, 1, 1], [pool, 2, 2], [fc, 4096], [fc, 4096], [fc, 1000]]
    bytes_per_value: 4
    counted: the input and every listed output, one image, forward only
  expected:
    values: 15237608
    bytes: 60950432
  atol: 0
  printed:
    values: 24M
    size: 93MB in the notes, 96MB on the slides
  note: The printed rows add up to 15.2M values (58.13 MiB), not 24M.
- id: inception-naive
  topic: 6.inception
  origin: published
  source: CS231n 2017 lecture 9
  inputs:
    size: 28
    cin_cout_kernel: [[256, 128, 1], [256, 192, 3], [256, 96, 5]]
  expected:
    mega_macs: 854
  atol: 0.5
  note: 854,196,224 before rounding. With the pool branch the output is 28x28x672.
- id: resnet18-parameters
  topic: 6.resnet
  origin: published
  source: torchvision model documentation (num_params)
  inputs:
    stem: 7x7 conv, 3 to 64
    blocks: [2, 2, 2, 2]
    widths: [64, 128, 256, 512]
    bottleneck: false
    classes: 1000
    counted: bias-free convs, 2 per channel for the BN after each, a 1x1 projection where channels change, FC with
      bias
  expected:
    params: 11689512
  atol: 0
- id: bottleneck-versus-basic
  topic: 6.bottleneck
  origin: pytorch
  source: 'PyTorch 2.13.0: Conv2d and the FLOP counter'
  inputs:
    C: 64
    size: 56
    bias: false
  expected:
    bottleneck_weights: 69632
    basic_weights: 73728
    bottleneck_macs: 218365952
    basic_macs: 231211008
  atol: 0
- id: init-std-conv
  topic: 7.xavier-kaiming
  origin: pytorch
  source: 'PyTorch 2.13.0: nn.init gain over the root of fan-in'
  inputs:
    c_in: 64
    c_out: 128
    kernel: 3
  expected:
    xavier_std: 0.04166667
    kaiming_std: 0.05892557
  atol: 1.0e-06
  note: Fan-in Xavier, as in the course; xavier_normal_ uses another formula.
- id: inverted-dropout
  topic: 7.dropout
  origin: pytorch
  source: 'PyTorch 2.13.0: dropout(p=0.2), mask read from the output'
  inputs:
    x: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]
    keep: 0.8
    mask: [1, 1, 0, 1, 1, 1]
  expected:
    train: [1.25, 2.5, 0.0, 5.0, 6.25, 7.5]
    test: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]
  atol: 1.0e-06
- id: initial-loss-10-classes
  topic: 7.hyperparams
  origin: published
  source: CS231n notes, cs231n.github.io/neural-networks-3
  inputs:
    classes: 10
  expected:
    loss: 2.302
  atol: 0.001
  note: 'Truncated: ln 10 = 2.302585 rounds to 2.303.'
- id: rnn-step-cs231n
  topic: 8.rnn-step
  origin: published
  source: CS231n 2024 assignment 3, check values in RNN_Captioning.ipynb
  inputs:
    x: {linspace: [-0.4, 0.7], shape: [3, 10]}
    h: {linspace: [-0.2, 0.5], shape: [3, 4]}
    Wx: {linspace: [-0.1, 0.9], shape: [10, 4]}
    Wh: {linspace: [-0.3, 0.7], shape: [4, 4]}
    b: {linspace: [-0.2, 0.4], shape: [4]}
    layout: 'rows: x Wx + h Wh + b'
  expected:
    h: [[-0.58172089, -0.50182032, -0.41232771, -0.31410098], [0.66854692, 0.79562378, 0.87755553, 0.92795967],
      [0.97934501, 0.99144213, 0.99646691, 0.99854353]]
  atol: 1.0e-06
- id: recurrent-parameters-two-biases
  topic: 8.rnn-params
  origin: pytorch
  source: 'PyTorch 2.13.0: RNN, GRU, LSTM'
  inputs:
    D: 10
    H: 20
    biases_per_gate: 2
  expected:
    rnn: 640
    gru: 1920
    lstm: 2560
  atol: 0
- id: recurrent-parameters-one-bias
  topic: 8.rnn-params
  origin: pytorch
  source: 'PyTorch 2.13.0: RNN, GRU, LSTM, leaving out bias_hh'
  inputs:
    D: 10
    H: 20
    biases_per_gate: 1
  expected:
    rnn: 620
    gru: 1860
    lstm: 2480
  atol: 0
  note: The count the course implies.
- id: bptt-scalar
  topic: 8.bptt
  origin: pytorch
  source: 'PyTorch 2.13.0: RNNCell, autograd'
  inputs:
    W_xh: [[1.0]]
    W_hh: [[0.5]]
    x: [[1.0], [-1.0], [0.5]]
    h0: [0.0]
    bias: false
    loss: sum of all entries of h1, h2, h3
  expected:
    h: [[0.76159416], [-0.55057281], [0.22100607]]
    dW_xh: [[0.08319374]]
    dW_hh: [[0.25945544]]
    dh0: [0.31795056]
  atol: 1.0e-06
- id: large-singular-value-still-vanishes
  topic: 8.vanishing
  origin: pytorch
  source: 'PyTorch 2.13.0: matrix_power, matrix_norm(ord=2)'
  inputs:
    W_hh: [[0.5, 2.0], [0.0, 0.5]]
    powers: [1, 10, 20]
  expected:
    spectral_norm: [2.11803399, 0.0390869, 7.631e-05]
  atol: 1.0e-08
- id: clip-by-norm
  topic: 8.clipping
  origin: pytorch
  source: 'PyTorch 2.13.0: clip_grad_norm_, once per gradient'
  inputs:
    gradients: [[3.0, 4.0, 12.0], [1.0, 2.0, 2.0]]
    threshold: 5
  expected:
    clipped: [[1.15384607, 1.53846142, 4.61538426], [1.0, 2.0, 2.0]]
  atol: 1.0e-05
  note: PyTorch adds 1e-6 to the norm.
- id: lstm-step-cs231n
  topic: 8.lstm-step
  origin: published
  source: CS231n 2024 assignment 3, check values in LSTM_Captioning.ipynb
  inputs:
    x: {linspace: [-0.4, 1.2], shape: [3, 4]}
    h: {linspace: [-0.3, 0.7], shape: [3, 5]}
    c: {linspace: [-0.4, 0.9], shape: [3, 5]}
    Wx: {linspace: [-2.1, 1.3], shape: [4, 20]}
    Wh: {linspace: [-0.7, 2.2], shape: [5, 20]}
    b: {linspace: [0.3, 0.7], shape: [20]}
    layout: 'rows: x Wx + h Wh + b, split as i, f, o, candidate'
  expected:
    h: [[0.24635157, 0.28610883, 0.32240467, 0.35525807, 0.38474904], [0.49223563, 0.55611431, 0.61507696, 0.66844003,
        0.7159181], [0.56735664, 0.66310127, 0.74419266, 0.80889665, 0.858299]]
    c: [[0.32986176, 0.39145139, 0.451556, 0.51014116, 0.56717407], [0.66382255, 0.76674007, 0.87195994, 0.97902709,
        1.08751345], [0.74192008, 0.90592151, 1.07717006, 1.25120233, 1.42395676]]
  atol: 1.0e-06
- id: gru-scalar-step
  topic: 8.rnn-variants
  origin: pytorch
  source: 'PyTorch 2.13.0: GRUCell with the second bias zero'
  inputs:
    order: [r, z, candidate]
    w_x: [0.5, -0.4, 1.0]
    w_h: [0.2, 0.6, -0.5]
    b: [0.0, 0.3, 0.1]
    x: 1.0
    h0: 0.5
  expected:
    h: 0.60559629
  atol: 1.0e-06
  note: With one unit both placements of the reset gate agree.
- id: dot-attention
  topic: 9.attention-basic
  origin: pytorch
  source: 'PyTorch 2.13.0: scaled_dot_product_attention(scale=1)'
  inputs:
    x: [[1, 0], [0, 1], [1, 1]]
    q: [1, 2]
  expected:
    weights: [0.09003057, 0.24472847, 0.66524096]
    output: [0.75527153, 0.90996943]
  atol: 1.0e-06
- id: additive-attention
  topic: 9.bahdanau
  origin: pytorch
  source: 'PyTorch 2.13.0: linear, tanh, softmax'
  inputs:
    score: v . tanh(W_s s + W_h h_i)
    s: [0.5, 1.0]
    h: [[1, 0], [0, 1], [1, 1]]
    W_s: [[0.5, -0.2], [0.1, 0.3]]
    W_h: [[1.0, 0.4], [-0.6, 0.8]]
    v: [1.0, -2.0]
  expected:
    weights: [0.74870411, 0.06237041, 0.18892548]
    context: [0.93762959, 0.25129589]
  atol: 1.0e-06
- id: scaled-attention
  topic: 9.scaled-dot-product
  origin: pytorch
  source: 'PyTorch 2.13.0: scaled_dot_product_attention'
  inputs:
    Q: [[1, 0], [0, 2], [1, 1]]
    K: [[1, 1], [0, 1], [2, 0]]
    V: [[1, 2, 0], [0, 1, 3], [4, 0, 1]]
  expected:
    weights: [[0.28399541, 0.14002925, 0.57597535], [0.44580827, 0.44580827, 0.10838345], [0.40111209, 0.19777581,
        0.40111209]]
    output: [[2.58789679, 0.70802006, 0.99606308], [0.87934208, 1.33742482, 1.44580827], [2.00556046, 1.0, 0.99443954]]
  atol: 1.0e-06
  note: d_k = 2 and D_V = 3, so scaling by the wrong width shows.
- id: two-head-attention
  topic: 9.multi-head
  origin: pytorch
  source: 'PyTorch 2.13.0: MultiheadAttention'
  inputs:
    x: [[1, 0, 2, -1], [0, 1, -1, 1], [2, 1, 0, 0]]
    W_Q: {linspace: [-1, 1], shape: [4, 4]}
    W_K: {linspace: [0.8, -0.4], shape: [4, 4]}
    W_V: {linspace: [-0.5, 1], shape: [4, 4]}
    W_O: {linspace: [0.6, -0.9], shape: [4, 4]}
    heads: 2
    layout: 'rows: Q = x W_Q; a head takes adjacent columns; no biases'
  expected:
    output: [[-0.11333946, -0.2168505, -0.32036154, -0.42387258], [-0.36960411, -0.26417728, -0.15875045, -0.05332362],
      [-0.13819388, -0.29004702, -0.44190017, -0.59375331]]
  atol: 1.0e-06
- id: positional-encoding-base-100
  topic: 9.positional-encoding
  origin: published
  source: A worked table repeated in many public Transformer tutorials; first author not confirmed
  inputs:
    positions: [0, 1, 2, 3]
    d: 4
    base: 100
  expected:
    pe: [[0.0, 1.0, 0.0, 1.0], [0.84147098, 0.54030231, 0.09983342, 0.99500417], [0.90929743, -0.41614684, 0.19866933,
        0.98006658], [0.14112001, -0.9899925, 0.29552021, 0.95533649]]
  atol: 1.0e-06
- id: ffn-add-and-norm
  topic: 9.ffn-addnorm
  origin: pytorch
  source: 'PyTorch 2.13.0: linear, relu, layer_norm'
  inputs:
    x: [[1, 0, 2], [-1, 3, 1]]
    W1: [[1.0, -1.0, 0.5], [0.0, 0.5, -1.0]]
    b1: [0.0, 0.5]
    W2: [[1.0, 2.0], [-1.0, 0.0], [0.5, -1.0]]
    b2: [0.0, 0.1, -0.1]
    eps: 1.0e-05
    model: LN(x + W2 relu(W1 x + b1) + b2) for each row of x, no scale or shift
  expected:
    y: [[0.72885918, -1.41398681, 0.68512763], [-0.25110027, 1.33083142, -1.07973115]]
  atol: 1.0e-06
- id: causal-attention
  topic: 9.decoder
  origin: pytorch
  source: 'PyTorch 2.13.0: scaled_dot_product_attention(is_causal=True)'
  inputs:
    Q: [[1, 0], [0, 2], [1, 1]]
    K: [[1, 1], [0, 1], [2, 0]]
    V: [[1, 2, 0], [0, 1, 3], [4, 0, 1]]
  expected:
    weights: [[1.0, 0.0, 0.0], [0.5, 0.5, 0.0], [0.40111209, 0.19777581, 0.40111209]]
    output: [[1.0, 2.0, 0.0], [0.5, 1.5, 1.5], [2.00556046, 1.0, 0.99443954]]
  atol: 1.0e-06
- id: transformer-base-parameters
  topic: 9.transformer-params
  origin: pytorch
  source: 'PyTorch 2.13.0: nn.Transformer defaults'
  inputs:
    d: 512
    heads: 8
    d_ff: 2048
    encoder_layers: 6
    decoder_layers: 6
    bias: true
    embeddings: false
  expected:
    attention: 1050624
    encoder_layer: 3152384
    decoder_layer: 4204032
    layers_only: 44138496
    with_two_final_norms: 44140544
  atol: 0
  note: One shared 37,000-word embedding brings layers_only to 63,082,496, short of the 65M usually quoted.
- id: bert-base-parameters
  topic: 9.transformer-params
  origin: published
  source: Size of the Hugging Face BertModel, as reported in public repositories
  inputs:
    d: 768
    d_ff: 3072
    layers: 12
    vocabulary: 30522
    positions: 512
    segments: 2
    counted: three embeddings and their LN, the layers, a d-by-d pooler with bias
  expected:
    params: 109482240
  atol: 0
  note: Usually quoted as 110M.
- id: vit-b16-224
  topic: 9.vit
  origin: published
  source: torchvision weight metadata (num_params; its GFLOPS figure counts multiply-adds)
  inputs:
    image: 224
    patch: 16
    d: 768
    d_ff: 3072
    layers: 12
    classes: 1000
    counted: patch projection, class token, positions, layers, final LN, head; with biases
  expected:
    params: 86567656
    giga_macs: 17.564
  atol: 0
  atol_for:
    giga_macs: 0.0005
  note: 196 patches, 197 tokens.
- id: transposed-conv
  topic: 10.upsampling
  origin: pytorch
  source: 'PyTorch 2.13.0: conv_transpose2d, on a d2l example'
  inputs:
    x: [[0, 1], [2, 3]]
    kernel: [[0, 1], [2, 3]]
    padding: 0
  expected:
    stride_1: [[0.0, 0.0, 1.0], [0.0, 4.0, 6.0], [4.0, 12.0, 9.0]]
    stride_2: [[0.0, 0.0, 0.0, 1.0], [0.0, 0.0, 2.0, 3.0], [0.0, 2.0, 0.0, 3.0], [4.0, 6.0, 6.0, 9.0]]
  atol: 1.0e-06
- id: roi-pool
  topic: 10.roi-pool
  origin: published
  source: Dive into Deep Learning (d2l.ai), Region-based CNNs
  inputs:
    x: [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]
    rows: [0, 1, 2]
    columns: [0, 1, 2]
    output: 2
  expected:
    y: [[5, 6], [9, 10]]
  atol: 0
  note: The 3 cells split 2 + 1 on each axis.
- id: roi-align
  topic: 10.roi-align
  origin: published
  source: detectron2 tests/layers/test_roi_align.py
  inputs:
    x: [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9], [10, 11, 12, 13, 14], [15, 16, 17, 18, 19], [20, 21, 22, 23, 24]]
    box: [1, 1, 3, 3]
    output: 4
    samples: one, at each bin centre
  expected:
    values_at_integers: [[7.5, 8.0, 8.5, 9.0], [10.0, 10.5, 11.0, 11.5], [12.5, 13.0, 13.5, 14.0], [15.0, 15.5,
        16.0, 16.5]]
    values_at_half_integers: [[4.5, 5.0, 5.5, 6.0], [7.0, 7.5, 8.0, 8.5], [9.5, 10.0, 10.5, 11.0], [12.0, 12.5,
        13.0, 13.5]]
  atol: 1.0e-06
  note: aligned=False and aligned=True respectively.
- id: iou-nested-and-disjoint
  topic: 10.iou
  origin: published
  source: torchvision test/test_ops.py, TestBoxIou
  inputs:
    boxes_a: [[0, 0, 100, 100], [0, 0, 50, 50], [200, 200, 300, 300], [0, 0, 25, 25]]
    boxes_b: [[0, 0, 100, 100], [0, 0, 50, 50], [200, 200, 300, 300]]
    format: x1 y1 x2 y2
  expected:
    iou: [[1.0, 0.25, 0.0], [0.25, 1.0, 0.0], [0.0, 0.0, 1.0], [0.0625, 0.25, 0.0]]
  atol: 1.0e-06
- id: i3d-still-video
  topic: 11.i3d
  origin: pytorch
  source: 'PyTorch 2.13.0: conv3d with the kernel repeated and divided by 3'
  inputs:
    frame: [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    kernel_2d: [[0, 1], [2, 3]]
    frames: 3
    K_t: 3
  expected:
    y: [[19.0, 25.0], [37.0, 43.0]]
  atol: 1.0e-06
- id: video-tokens
  topic: 11.video-transformer
  origin: pytorch
  source: 'PyTorch 2.13.0: Conv3d'
  inputs:
    frames: 16
    channels: 3
    size: 224
    kernel_and_stride: [2, 16, 16]
    d: 96
    bias: true
  expected:
    tokens_without_cls: 1568
    params: 147552
  atol: 0
- id: gram-matrix
  topic: 12.gram
  origin: pytorch
  source: 'PyTorch 2.13.0: einsum'
  inputs:
    features_chw: [[[1, 2], [0, 1]], [[0, 1], [3, 1]], [[2, 0], [1, -1]]]
    normalized: false
  expected:
    G: [[6.0, 3.0, 1.0], [3.0, 11.0, 2.0], [1.0, 2.0, 6.0]]
  atol: 1.0e-06
- id: content-and-style-loss
  topic: 12.style-transfer
  origin: pytorch
  source: 'PyTorch 2.13.0: mse_loss(reduction=sum)'
  inputs:
    features_chw: [[[1, 2], [0, 1]], [[0, 1], [3, 1]], [[2, 0], [1, -1]]]
    target_chw: [[[0, 1], [1, 1]], [[2, 1], [0, 0]], [[1, 1], [0, 2]]]
    layer_weight: 1
  expected:
    content: 14.5
    style: 63.0
  atol: 1.0e-06
- id: infonce
  topic: 13.infonce
  origin: pytorch
  source: 'PyTorch 2.13.0: cross_entropy'
  inputs:
    positive: 0.8
    negatives: [0.2, -0.1, 0.4]
    temperatures: [1.0, 0.5, 0.1]
  expected:
    loss: [0.96534804, 0.65014681, 0.02070203]
  atol: 1.0e-06
- id: simclr-loss
  topic: 13.simclr
  origin: pytorch
  source: 'PyTorch 2.13.0: normalize, cross_entropy with self-pairs masked'
  inputs:
    view_1: [[1, 0], [1, 2], [-1, 1]]
    view_2: [[2, 1], [0, 1], [-3, 1]]
    temperature: 0.5
  expected:
    loss: 0.74257139
  atol: 1.0e-06
- id: clip-loss
  topic: 14.clip
  origin: pytorch
  source: 'PyTorch 2.13.0: normalize, cross_entropy both ways'
  inputs:
    images: [[1, 0], [1, 2], [-1, 1]]
    texts: [[2, 1], [0, 1], [-3, 1]]
    temperature: 0.5
  expected:
    image_to_text: 0.47339598
    text_to_image: 0.46966405
    loss: 0.47153002
  atol: 1.0e-06
