from ..vocabulary import function

OPS = {
    "exp": function("exp"),
}
