from ..vocabulary import function

OPS = {
    "matmul": function("matmul"),
}
