from ..vocabulary import function

OPS = {
    "sum": function("sum"),
}
