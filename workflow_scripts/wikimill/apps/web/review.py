"""Serve the review page, which shows each sampled claim beside its evidence and saves verdicts as they are given.

A page of another site cannot post one: the server's guards refuse its Origin, and a browser sends JSON to another
origin only after a preflight request, which this server never grants.
"""

import threading
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import AfterValidator, BaseModel, Field

from wikimill.apps.live.local import being_built, readable
from wikimill.apps.live.results import wikis_with
from wikimill.apps.web.pages import last_chosen, render
from wikimill.core.config import UserConfig
from wikimill.core.errors import describe
from wikimill.core.receipts import read_seal
from wikimill.datasets.evaluation.dataset import EVALUATION
from wikimill.datasets.evaluation.samples import Sample, Samples, question
from wikimill.datasets.evaluation.scores import score
from wikimill.datasets.evaluation.scoring import is_report_old, verdicts_on
from wikimill.datasets.evaluation.settings import Verdict
from wikimill.datasets.evaluation.verdicts import Verdicts


def _single_spaced(name: str) -> str:
    return " ".join(name.split())


class Posted(BaseModel):
    id: str = Field(description="The claim's id.")
    verdict: Verdict | None = Field(description="null withdraws this judge's verdict.")
    judge: Annotated[str, AfterValidator(_single_spaced)] = Field(
        pattern=r"\w", max_length=80, description="Who or what judged.", examples=["Ann"]
    )


def _progress(sample: Sample, samples: Samples, verdicts: Verdicts, judge: str) -> dict[str, Any]:
    """Return a judge's verdicts and the sample's score. Judges should work apart, so others count only at the end."""
    own = {claim.id: given.verdict for claim in sample.claims if (given := verdicts.by(judge, claim.id))}
    is_finished = len(own) == len(sample.claims)
    found = score(sample, verdicts if is_finished else verdicts.only_of(judge), samples.language)
    alone = [f"{name} alone, {figure}" for name, figure in found.by_judge.items() if len(found.judges) > 1]
    return {"score": {**asdict(found), "in_words": found.in_words, "remarks": found.remarks + alone}, "verdicts": own}


def _has_samples(folder: Path) -> bool:
    return read_seal(folder / EVALUATION.name) is not None


def router(results: Path, config: UserConfig) -> APIRouter:
    routes = APIRouter(prefix="/review", tags=["review"])
    writing = threading.Lock()

    def opened(wiki: str) -> tuple[Path, Samples, Verdicts]:
        whole, waiting = wikis_with(results, _has_samples)
        if wiki in waiting:
            raise being_built(wiki)
        if not (folder := whole.get(wiki)):
            raise HTTPException(404, f"There are no samples of '{wiki}' in these results.")
        with readable(folder):
            samples = Samples.load(folder)
        return folder, samples, verdicts_on(samples, folder, config)

    @routes.get("", include_in_schema=False)
    def page(request: Request, wiki: str = "") -> HTMLResponse:
        whole, waiting = wikis_with(results, _has_samples)
        if wiki in waiting or (waiting and not whole):
            raise being_built(wiki or waiting[0])
        return render("review.html", wikis=list(whole), chosen=wiki or last_chosen(request))

    @routes.get("/{wiki}/samples")
    def samples_of_wiki(wiki: str, judge: str = "") -> dict[str, Any]:
        """Return each sample's claims and this judge's verdicts. Other judges count once this one has finished."""
        folder, samples, verdicts = opened(wiki)
        listed = [
            {
                "name": sample.name,
                "dataset": sample.dataset,
                "question": question(sample.dataset),
                "claims": sample.claims,
                **_progress(sample, samples, verdicts, _single_spaced(judge)),
            }
            for sample in samples.samples
        ]
        place = {"folder": str(verdicts.folder.absolute()), "notice": verdicts.notice}
        is_old = is_report_old(folder, samples, verdicts)
        return {"language": samples.language, **place, "is_report_old": is_old, "samples": listed}

    @routes.post("/{wiki}/verdicts")
    def save_verdict(wiki: str, posted: Posted, request: Request) -> dict[str, Any]:
        """Save or withdraw one verdict, and answer with its sample's new score."""
        if not request.headers.get("content-type", "").startswith("application/json"):
            raise HTTPException(415, "Send the verdict as application/json.")
        with writing:
            folder, samples, verdicts = opened(wiki)
            found = ((sample, claim) for sample in samples.samples for claim in sample.claims if claim.id == posted.id)
            sample, claim = next(found, (None, None))
            if not sample or not claim:
                raise HTTPException(404, "That claim is in no sample. If the samples were rebuilt, reload the page.")
            try:
                if posted.verdict:
                    verdicts.record(claim, posted.judge, posted.verdict)
                else:
                    verdicts.withdraw(claim, posted.judge)
            except OSError as error:
                raise HTTPException(507, f"The verdict cannot be written: {describe(error)}") from None
        is_old = True
        with suppress(OSError):  # The verdict is saved, even if a run has just removed the stored scores.
            is_old = is_report_old(folder, samples, verdicts)
        return {**_progress(sample, samples, verdicts, posted.judge), "is_report_old": is_old}

    return routes
