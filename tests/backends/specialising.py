"""Compilers on NumPy for the dynamic mode, each of which keeps something of the calls that it has seen."""

from toy import Right, add

from opconform import Unknown, native


class Compiler(Right):
    """Right, if each call fits the shapes that it was told."""

    name = "compiler"
    modes = ("eager", "dynamic")
    ops = {"add": add} | {op: native(f"numpy.{op}") for op in ("flip", "exp", "multiply", "negative", "sin")}

    def compile_dynamic(self, function, shapes):
        calls = []

        def compiled(*inputs):
            named = {}
            for shape, x in zip(shapes, inputs, strict=False):
                for told, length in zip(shape, x.shape, strict=True):
                    assert length == (named.setdefault(told.name, length) if isinstance(told, Unknown) else told)
            calls.append(inputs)
            return self.run(function, calls, len(shapes))

        return compiled

    def run(self, function, calls, tensors):
        return function(*calls[-1])


class KeepsItsSecondNumbers(Compiler):
    def run(self, function, calls, tensors):
        return function(*calls[-1][:tensors], *calls[:2][-1][tensors:])


class TakesEqualLengthsForOne(Compiler):
    def run(self, function, calls, tensors):
        first, outputs = calls[0][0], function(*calls[-1])
        is_square = len(set(first.shape)) == 1
        return [out[:, : len(out)] for out in outputs] if is_square else outputs


class FallsBack(Compiler):
    """From its third call on it runs eagerly, and is then wrong."""

    is_eager = False

    def run(self, function, calls, tensors):
        self.is_eager = len(calls) > 2
        return [out + self.is_eager for out in function(*calls[-1])]

    def why_eager(self):
        return "too many graphs" if self.is_eager else None
