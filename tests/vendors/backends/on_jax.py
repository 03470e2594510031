import jax
from jax_host import HostAdapter


class Straying(HostAdapter):
    ops = HostAdapter.ops | {"exp": lambda x: jax.numpy.exp(jax.device_put(x, jax.devices("cpu")[0]))}
