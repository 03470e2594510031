"""A second logical CPU in TensorFlow: `--device=CPU:1`."""

import tensorflow as tf

from opconform.adapters.tensorflow import TensorFlowAdapter


class LogicalAdapter(TensorFlowAdapter):
    name = "tensorflow-logical"

    def __init__(self, device):
        cpu = tf.config.list_physical_devices("CPU")[0]
        tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
        super().__init__(device)
