"""A solver that shares no code with the game's. It searches, and reads only the JSON that `make_case` prints."""


def value(formula, world):
    """None while it depends on a variable that has no value yet."""
    operator, *rest = formula
    if operator == "is":
        return world[rest[0]] == rest[1] if rest[0] in world else None
    if operator == "not":
        return None if (inner := value(rest[0], world)) is None else not inner
    values, settling = [], {"all": False, "any": True}.get(operator)
    for part in rest[1:] if operator == "exactly" else rest:
        values.append(value(part, world))
        if settling is not None and values[-1] is settling:
            return settling
    fewest, most = values.count(True), len(values) - values.count(False)
    low, high = {"all": (len(values), len(values)), "any": (1, len(values))}.get(operator) or (rest[0], rest[0])
    return False if most < low or fewest > high else True if low <= fewest and most <= high else None


def variables_in(formula):
    if formula[0] == "is":
        return {formula[1]}
    return set().union(*(variables_in(part) for part in formula[1:] if isinstance(part, list)))


def conjuncts(formula):
    """Small formulas name few variables, and so are checked less often."""
    if formula[0] == "all" or (formula[0] == "any" and len(formula) == 2):
        return [conjunct for part in formula[1:] for conjunct in conjuncts(part)]
    return [formula]


def has_world(variables, formulas, world):
    """Always goes on with the variable that has the fewest values left."""
    naming = {name: [] for name in variables}
    for formula in formulas:
        for name in variables_in(formula):
            naming[name].append(formula)

    def search(world, domains):
        left = {}
        for name, domain in domains.items():
            left[name] = [v for v in domain if all(value(f, world | {name: v}) is not False for f in naming[name])]
            if not left[name]:
                return False
        if not left:
            return True
        name = min(left, key=lambda name: len(left[name]))
        return any(search(world | {name: v}, left) for v in left.pop(name))

    if any(value(formula, world) is False for formula in formulas):
        return False
    return search(world, {name: domain for name, domain in variables.items() if naming[name] and name not in world})


def possible_culprits(printed, cards):
    variables = printed["logic"]["variables"]
    formulas = conjuncts(["all", *printed["logic"]["rules"], *(card["formula"] for card in cards if "formula" in card)])
    return {name for name in variables["culprit"] if has_world(variables, formulas, {"culprit": name})}
