"""The twelve court cards, under their names in the Paris pattern."""

from typing import NamedTuple

from engine.cards import Card


class Role(NamedTuple):
    card: Card
    name: str
    billing: str


CAST = [
    Role(Card.parse(code), name, billing)
    for code, name, billing in (
        ("KS", "David", "Leads the band from behind his harp, and is never off the beat."),
        ("QS", "Pallas", "Counts every discard. So does her owl."),
        ("JS", "Ogier", "Sounds the horn when the wagons reach a town."),
        ("KH", "Charles", "Takes all the emperors’ parts, and brings his own orb."),
        ("QH", "Judith", "Carries a white rose, and knocks without warning."),
        ("JH", "La Hire", "Eats fire at the interval and lights the lanterns after."),
        ("KD", "César", "Shows the crowd one side of his face: the good one."),
        ("QD", "Rachel", "Keeps her count, like her smile, behind a fan."),
        ("JD", "Hector", "Rides the wooden horse, but has never trusted it."),
        ("KC", "Alexandre", "Has a lion on his shield and always waits for gin."),
        ("QC", "Argine", "Her name is regina, shuffled. Her glass is only for her hair."),
        ("JC", "Lancelot", "The youngest. He takes any upcard that looks in distress."),
    )
]
