from opconform import native

OPS = {
    "layer_norm": native("torch.nn.functional.layer_norm"),
}
