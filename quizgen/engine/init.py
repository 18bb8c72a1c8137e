"""Weight initialization, in the course's fan-in forms."""

from typing import Any

from quizgen.engine.basics.elementwise import sqrt
from quizgen.engine.values import Count, Tensor

__all__ = [
    "fan_in", "glorot_variance", "kaiming_std", "kaiming_variance", "output_variance", "xavier_std",
    "xavier_variance",
]  # fmt: skip


def fan_in(c_in: Count, kernel: Count = 1) -> Any:
    """D_in = K²·C_in, the inputs to one unit."""
    return kernel**2 * c_in


def xavier_variance(fan_in: Tensor) -> Any:
    """1 / D_in, for tanh and sigmoid."""
    return 1 / fan_in


def xavier_std(fan_in: Tensor) -> Any:
    """√(1 / D_in)."""
    return sqrt(xavier_variance(fan_in))


def kaiming_variance(fan_in: Tensor) -> Any:
    """2 / D_in, for ReLU."""
    return 2 / fan_in


def kaiming_std(fan_in: Tensor) -> Any:
    """√(2 / D_in)."""
    return sqrt(kaiming_variance(fan_in))


def glorot_variance(fan_in: Tensor, fan_out: Tensor) -> Any:
    """2 / (D_in + D_out), which PyTorch calls Xavier and the course does not use."""
    return 2 / (fan_in + fan_out)


def output_variance(fan_in: Tensor, weight_variance: Tensor, input_variance: Tensor = 1) -> Any:
    """D_in·Var(w)·Var(x), for independent weights and inputs with mean 0."""
    return fan_in * weight_variance * input_variance
