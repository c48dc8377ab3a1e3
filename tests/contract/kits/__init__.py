"""What the contract suite needs to know of each game. A registered game without a kit fails the suite."""

from tests.contract.kits import arcade, cards, masquerade, together, toy, werewolf

KITS = {
    "together": together.KIT,
    "masquerade": masquerade.KIT,
    "arcade": arcade.KIT,
    "cards": cards.KIT,
    "werewolf": werewolf.KIT,
    "toy": toy.KIT,
}
