"""Kernels that go wrong only when a call is made in another form."""

from .call import Call, Outputs, changed, spoil, to_numpy, without_tail


def spoilt(call: Call) -> Outputs:
    outputs = call.run()
    if call.detail == "out":
        return [call.args["out"].copy_(changed(call.args["out"], spoil))]
    return [x.copy_(changed(x, spoil)) if call.detail == "inplace" else changed(x, spoil) for x in outputs]


def in_place_on_a_copy(call: Call) -> Outputs:
    name, x = next(iter(call.tensors.items()))
    return call.run({name: x.clone()})


def out_added_to(call: Call) -> Outputs:
    out = call.args["out"]
    before = to_numpy(out)
    call.run()
    return [out.copy_(changed(out, lambda after: after + before if after.shape == before.shape else after))]


def out_tail_unwritten(call: Call) -> Outputs:
    call.run()
    return [call.args["out"].copy_(changed(call.args["out"], without_tail(int(call.detail))))]
