"""Each op's backward pass, as the usual formula. It gives the exact gradient, and the error that a right one may have.

A function takes the cotangent `g` and whichever of the op's arguments it names, and returns the gradient of each
differentiable argument, which may still be broadcast. Complex formulas are written with no conjugates.
"""
