"""Say what a dump will cost before it is downloaded. docs/figures.md has the measurements behind these rates."""

from collections.abc import Iterator

from wikimill.core.borrowing import lender
from wikimill.core.plan import Plan
from wikimill.core.terminal import size_in_words

_GB = 1e9
_BYTES_A_SECOND_A_CONNECTION = 5e6  # Wikimedia allows this rate.
# A Content File Export also holds talk and user pages, which are unpacked and then dropped. In English, 25 GB of 47 are
# kept.
_KEPT_SHARE = {"exports": 25 / 47}
_UNPACKING_SECONDS_A_GB = 60
# Each pair is the GB written and the seconds of one core, for each GB of the pages that are kept.
_READING, _EVERY_DATASET = (1.6, 60), (17, 4400)


def describe_cost(plan: Plan, bytes_to_download: int) -> Iterator[str]:
    if len(plan.parts) < len(plan.origin.parts):
        yield "the other parts hold templates and redirects too, so this trial has holes that a whole build has not."
    if plan.choice and plan.choice.categories:
        yield "templates give categories too, so the first --category of a dump parses every article, once."
    if not bytes_to_download:
        return
    if other := lender(plan, plan.root, plan.keys[plan.root]):
        yield f"{other.folder.parent.name} has read the same dump, so its files are used and not fetched again."
        return
    size = sum(part.size for part in plan.parts)
    kept = size * _KEPT_SHARE.get(plan.origin.layout, 1)

    def cost(rates: tuple[float, float]) -> str:
        seconds = (size * _UNPACKING_SECONDS_A_GB + kept * rates[1]) / _GB
        return f"about {size_in_words(size + kept * rates[0])} of disk and {_time_in_words(seconds)} of one core"

    connections = min(plan.connections, len(plan.parts))
    waiting = _time_in_words(bytes_to_download / connections / _BYTES_A_SECOND_A_CONNECTION)
    download = f"the download takes about {waiting}"
    if plan.choice and not plan.choice.first_parts:
        yield (
            f"templates and redirects lie all through a dump, so all of it is read, once: {download}, and reading it "
            f"{cost(_READING)}. Later trials, subsets and builds in the same results share that."
        )
    else:
        yield f"{download}. Building every dataset takes {cost(_EVERY_DATASET)}."
    if plan.origin.layout == "exports" and plan.settings["dump"]["layout"] == "any":
        yield "this is a Content File Export. An older dump, with `dump.layout: legacy`, may be half its size."


def _time_in_words(seconds: float) -> str:
    minutes = round(seconds / 60)
    return "a minute" if minutes < 2 else f"{minutes} minutes" if minutes < 120 else f"{round(minutes / 60)} hours"
