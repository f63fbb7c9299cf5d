"""Measures both kinds of mistake that the check on names makes, on names that it was not tuned on.

The real names are Faker's, for every language. The abusive ones are the list's own words in
disguise, so that figure says nothing of abuse that the list lacks.
"""

import os
from collections.abc import Callable, Iterable
from importlib import import_module
from pkgutil import iter_modules
from random import Random

import django
from django.core.exceptions import ValidationError
from faker.providers import person
from faker.providers.lorem.en_US import Provider as English

_DIGITS = str.maketrans("aeios", "43105")
DISGUISES: dict[str, Callable[[str, str], str]] = {
    "mixed case": lambda word, _: "".join(c.upper() if n % 2 else c for n, c in enumerate(word)),
    "digits for letters": lambda word, _: word[0] + word[1:].translate(_DIGITS),
    "spelt out": lambda word, _: ".".join(word),
    "drawn out": lambda word, _: word[:2] + word[1] * 2 + word[2:],
    "with a number": lambda word, _: f"{word}1987",
    "RunTogether": lambda word, other: other.title() + word.title(),
    "runtogether": lambda word, other: other + word,
}


def real_names() -> list[str]:
    """Every given name and surname that Faker has."""
    languages = (
        import_module(f"{person.__name__}.{one.name}") for one in iter_modules(person.__path__)
    )
    lists = (
        getattr(language.Provider, kind)
        for language in languages
        for kind in ("first_names", "last_names")
    )
    return sorted({name for names in lists if isinstance(names, Iterable) for name in names})


def disguised(words: Iterable[str], disguise: str) -> list[str]:
    """Each word in a disguise, which may set an everyday word beside it."""
    random = Random(disguise)
    return [DISGUISES[disguise](word, random.choice(English.word_list)) for word in sorted(words)]


def refused(names: Iterable[str]) -> list[str]:
    from games.support.names import screen_name

    found = []
    for name in names:
        try:
            screen_name(name, is_person=True)
        except ValidationError:
            found.append(name)
    return found


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ginsite.settings")
    django.setup()
    from games.support.names import abusive_words

    real = real_names()
    print(f"Real names refused: {len(refused(real))} of {len(real):,}")
    for disguise in DISGUISES:
        names = disguised(abusive_words(), disguise)
        print(f"Abuse let through, {disguise}: {len(names) - len(refused(names))} of {len(names)}")


if __name__ == "__main__":
    main()
