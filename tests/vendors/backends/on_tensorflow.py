import tensorflow as tf
from tensorflow_logical import LogicalAdapter


def exp_on_the_first_cpu(x):
    with tf.device("CPU:0"):
        return tf.exp(x)


class Straying(LogicalAdapter):
    ops = LogicalAdapter.ops | {"exp": exp_on_the_first_cpu}
