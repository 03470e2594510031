from opconform import native

OPS = {
    "astype": native(".to", method=".type"),
}
