"""Measure a passage in characters, or in the tokens of a Hugging Face tokenizer."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from wikimill.core.errors import WikimillError
from wikimill.core.plan import Plan
from wikimill.datasets.passages.settings import PassageSettings

_MAX_CACHED_TEXTS = 1_000  # Lengths are cached because a table's header is measured for each of its rows.


class Ruler(NamedTuple):
    length: Callable[[str], int] = len
    line_break: int = 1  # This is the length that a break between two lines adds.
    reserved: int = 0  # A model puts this many tokens of its own around each text.


def ruler_for(settings: PassageSettings, working_folder: Path) -> Ruler:
    tokenizer = settings.tokenizer_file(working_folder) or settings.tokenizer
    return _token_ruler(tokenizer) if tokenizer else Ruler()


def check_tokenizer(plan: Plan) -> None:
    """Load the tokenizer, so that one that cannot be had is refused before the dump is read."""
    ruler_for(PassageSettings.model_validate(plan.settings[PassageSettings.key]), plan.working_folder)


@lru_cache(maxsize=4)
def _token_ruler(name: str | Path) -> Ruler:
    """Return a ruler that counts tokens. `name` is a model's name on the hub, or the path of a `tokenizer.json`."""
    try:
        from tokenizers import Tokenizer
    except ImportError:
        raise WikimillError(
            "passages.tokenizer needs the tokenizers library: pip install 'wikimill[tokenizers]'"
        ) from None
    try:
        found = Tokenizer.from_file(str(name)) if isinstance(name, Path) else Tokenizer.from_pretrained(name)
    except Exception as error:  # The library raises no narrower kind of error.
        raise WikimillError(f"passages.tokenizer: {name} is no tokenizer's file or name: {error}") from None
    # Many tokenizers come with a limit, past which they would stop counting.
    encode = partial(found.compile().encode, padding=None, truncation=None)

    @lru_cache(_MAX_CACHED_TEXTS)
    def length(text: str) -> int:
        return len(encode(text, add_special_tokens=False))

    return Ruler(length, max(length("a\na") - 2 * length("a"), 0), len(encode("a")) - length("a"))
