from ..vocabulary import function

OPS = {
    "add": function("add"),
}
