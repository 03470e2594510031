"""Which runs tested the same thing in the same way, so that their results may merge."""

from opconform.results.records import Run

# What `hardware` and `settings` say of the host, which differs between the machines that run shards.
HOST_FACTS = frozenset({"platform", "processor", "vector units", "vector extension", "threads"})


def conditions(run: Run) -> dict[str, object]:
    facts: dict[str, object] = {
        "result format": run.format,
        "framework version": run.version,
        **{f"{name} version": version for name, version in run.versions.items()},
        "specs": run.spec_hash,
        "seed": run.seed,
        "precision profile": run.profile,
        "known entries": "on" if run.waivers else "off",
    }
    if run.format == 1:  # as the release that wrote them merged them
        return facts
    groups = {"hardware": run.hardware, "setting": run.settings}
    own = {f"{group} '{name}'": it for group in groups for name, it in groups[group].items() if name not in HOST_FACTS}
    return {"build": run.build, "provider": run.provider} | own | facts


def differences(run: Run, other: Run) -> list[str]:
    """The names of the conditions in which two runs differ."""
    ours, theirs = conditions(run), conditions(other)
    if run.format != other.format:
        return ["result format"]
    return [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
