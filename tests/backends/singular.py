"""A Paddle whose inverse fails while its graph runs."""

import paddle

from opconform.adapters.paddle import PaddleAdapter


class Singular(PaddleAdapter):
    ops = {"inv": lambda a: paddle.linalg.inv(a * 0)}  # noqa: RUF012
