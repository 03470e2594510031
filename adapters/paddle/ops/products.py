import paddle.nn.functional as F

from opconform import native

from ..vocabulary import function

OPS = {
    "matmul": function("matmul"),
    "linear": native(lambda x, weight, bias: F.linear(x, weight.T, bias)),
}
