"""The cases of the `memory` check. Each is one call to judge, in a scene."""
