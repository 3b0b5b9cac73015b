"""Says that an autotuner did not finish, since a better configuration may have gone untried."""


def tuning_limits(cut: tuple[int, int] | None) -> list[str]:
    if cut is None:
        return []
    tried, total = cut
    return [f"Its autotuner was stopped after {tried} of {total} configurations."]
