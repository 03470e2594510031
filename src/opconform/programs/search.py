"""Longer programs, which Hypothesis draws. They are packed and shrunk like the others, so it only generates."""

from collections.abc import Iterator

from opconform.programs.recipe import MOST_STEPS, Recipe
from opconform.programs.sweep import REWRITTEN, Goal, Sweep, with_spares
from opconform.programs.templates.writes import WRITES

EXAMPLES = 60


def searched(sweep: Sweep) -> Iterator[Goal]:
    import hypothesis  # slow to import
    from hypothesis import strategies

    from opconform.cases.stable_draws import one_of

    ops = [op for op in sweep.catalog.paths if sweep.takes(op)]
    if not ops:
        return
    favoured = [op for op in REWRITTEN if op in ops] or ops
    any_op = one_of([*favoured * (1 + 3 * len(ops) // len(favoured)), *ops])
    tangles = strategies.tuples(strategies.just("tangle"), strategies.lists(any_op, min_size=4, max_size=MOST_STEPS))
    writes = strategies.lists(one_of(WRITES), min_size=2, max_size=4)
    scrambles = strategies.tuples(strategies.just("scramble"), writes)
    recipes: list[Recipe] = []

    def draw(programs: strategies.SearchStrategy[tuple[str, list[str]]], examples: int) -> None:
        @hypothesis.seed(f"{sweep.dtype} {sweep.seed}")
        @hypothesis.settings(
            max_examples=examples,
            database=None,
            deadline=None,
            phases=(hypothesis.Phase.generate,),
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(programs)
        def note(program: tuple[str, list[str]]) -> None:
            recipes.append(Recipe(program[0], tuple(program[1]), sweep.number(len(recipes))))

        note()

    draw(tangles, EXAMPLES * sweep.depth**2)
    draw(scrambles, EXAMPLES * sweep.depth**2 // 4)
    yield from (Goal(recipe.name, with_spares(recipe)) for recipe in recipes)
