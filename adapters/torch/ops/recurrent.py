import torch

from opconform import native

OPS = {
    "lstm_cell": native(lambda x, h, c, *parameters: torch.lstm_cell(x, (h, c), *parameters)),
    "gru_cell": native("torch.gru_cell"),
}
