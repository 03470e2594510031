import tensorflow as tf

from opconform import native

OPS = {
    "sort": native(lambda x, axis, descending: tf.sort(x, axis, "DESCENDING" if descending else "ASCENDING")),
    "argsort": native(
        lambda x, axis, descending: tf.argsort(x, axis, "DESCENDING" if descending else "ASCENDING", stable=True)
    ),
}
