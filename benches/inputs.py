"""Makes the benchmark's inputs, the same at each run."""

import random
from pathlib import Path

WORDS = (
    "la cible subit un éclat de givre et perd son prochain tour si elle reste dans la zone "
    "où vos alliés gagnent deux cartes"
).split()


def sentence(rng: random.Random, words: int) -> str:
    return " ".join(rng.choices(WORDS, k=words)).capitalize() + "."


def totem_deck(count: int) -> str:
    """A Totem catalog, no two entries alike."""
    rng = random.Random(1)
    return "".join(
        f"""[[capacites]]
nom = "Sortilège {number}"
couleur = "{rng.choice(["cœur", "carreau", "trèfle", "pique"])}"
caracteristique = "{rng.choice(["force", "agilite", "esprit", "social"])}"
cout = {rng.randint(4, 20)}
valeur = "Dégâts = {rng.randint(1, 6)}d6 + {rng.randint(1, 9)}"
description = "{sentence(rng, 25)}"

"""
        for number in range(count)
    )


def items(count: int) -> str:
    """A catalog for the game that `new game --lang fr` makes."""
    rng = random.Random(1)
    entry = '[[objets]]\nnom = "Objet {}"\npoids = 0\ndescription = "{}"\n\n'
    return "".join(entry.format(number, sentence(rng, 25)) for number in range(count))


def chapter(number: int) -> str:
    rng = random.Random(number)
    return f"# Chapitre {number}\n\n" + "".join(f"## Section {number}.{at}\n\n{sentence(rng, 200)}\n\n" for at in range(20))


def write_photos(paths: list[Path]) -> None:
    """JPEG files of 12 megapixels, no two alike, with enough grain to weigh what a camera's do."""
    from PIL import Image

    size, rng = (4000, 3000), random.Random(1)

    def noise(width: int, height: int) -> Image.Image:
        return Image.frombytes("RGB", (width, height), rng.randbytes(3 * width * height))

    scene = Image.blend(noise(40, 30).resize(size, Image.Resampling.BICUBIC), noise(*size), 0.11)
    for path in paths:
        scene.paste(noise(20, 15).resize((400, 300)), (rng.randrange(3600), rng.randrange(2700)))
        scene.save(path, quality=90)
