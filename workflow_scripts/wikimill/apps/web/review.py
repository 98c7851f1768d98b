"""The review page: each sampled claim beside its source, and verdicts saved as they are given.

A page of another site cannot post one: the server's guards refuse its Origin, and a browser sends JSON to another
origin only after a preflight request, which this server never grants.
"""

import threading
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Header, HTTPException
from fastapi.responses import HTMLResponse
from pydantic import AfterValidator, BaseModel, Field

from wikimill.apps.web.pages import render
from wikimill.core.config import UserConfig
from wikimill.datasets.evaluation.dataset import EVALUATION, SAMPLES_FILE
from wikimill.datasets.evaluation.samples import Sample, Samples, question
from wikimill.datasets.evaluation.scores import score
from wikimill.datasets.evaluation.scoring import load
from wikimill.datasets.evaluation.settings import Verdict
from wikimill.datasets.evaluation.verdicts import Verdicts


def _single_spaced(name: str) -> str:
    return " ".join(name.split())


class Posted(BaseModel):
    id: str = Field(description="The claim's id.")
    verdict: Verdict
    judge: Annotated[str, AfterValidator(_single_spaced)] = Field(
        pattern=r"\w", max_length=80, description="Who or what judged."
    )


def _progress(sample: Sample, samples: Samples, verdicts: Verdicts, judge: str) -> dict[str, Any]:
    """Of the verdicts, only the judge's own: two people should judge apart."""
    found = score(sample, verdicts, samples.language)
    own = {claim.id: given.verdict for claim in sample.claims if (given := verdicts.by(judge, claim.id))}
    return {"score": {**asdict(found), "in_words": found.in_words}, "verdicts": own}


def router(results: Path, config: UserConfig) -> APIRouter:
    routes = APIRouter(prefix="/review", tags=["review"])
    writing = threading.Lock()

    def wikis() -> list[str]:
        return sorted(path.parents[1].name for path in results.glob(f"*/{EVALUATION.name}/{SAMPLES_FILE}"))

    def opened(wiki: str) -> tuple[Samples, Verdicts]:
        if wiki not in wikis():
            raise HTTPException(404, f"There are no samples of '{wiki}' in these results.")
        return load(results / wiki, config)

    @routes.get("", include_in_schema=False)
    def page() -> HTMLResponse:
        return render("review.html", wikis=wikis())

    @routes.get("/{wiki}/samples")
    def samples_of_wiki(wiki: str, judge: str = "") -> dict[str, Any]:
        """Each sample's claims and score, and this judge's verdicts so far."""
        samples, verdicts = opened(wiki)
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
        return {"language": samples.language, "folder": str(verdicts.folder), "samples": listed}

    @routes.post("/{wiki}/verdicts")
    def save_verdict(wiki: str, posted: Posted, content_type: Annotated[str, Header()] = "") -> dict[str, Any]:
        """Save one verdict, and answer with its sample's new score."""
        if not content_type.startswith("application/json"):
            raise HTTPException(415, "Send the verdict as application/json.")
        with writing:
            samples, verdicts = opened(wiki)
            for sample in samples.samples:
                for claim in sample.claims:
                    if claim.id == posted.id:
                        verdicts.record(claim, posted.judge, posted.verdict)
                        return _progress(sample, *opened(wiki), posted.judge)
        raise HTTPException(404, "That claim is in no sample. If the samples were rebuilt, reload the page.")

    return routes
