from tests.contract.kits.kit import Kit


def other_numbers(state, mine, random):
    return state.but(picks={s: pick if s in mine else random.randint(1, 9) for s, pick in state.picks.items()})


KIT = Kit((2, 5), other_numbers)
