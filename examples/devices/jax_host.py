"""A second host device in JAX: `--device=cpu:1`."""

import jax

from opconform.adapters.jax import JaxAdapter


class HostAdapter(JaxAdapter):
    name = "jax-host"

    def __init__(self, device):
        jax.config.update("jax_num_cpu_devices", 2)
        super().__init__(device)
