from opconform import native

from ..vocabulary import function

OPS = {
    "matmul": function("matmul"),
    "linear": native("torch.nn.functional.linear"),
}
