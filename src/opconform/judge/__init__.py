"""The judge: what is right, and how a framework's answer departs from it. It uses NumPy alone."""
