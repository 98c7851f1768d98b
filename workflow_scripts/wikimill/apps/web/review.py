"""The review page: each sampled claim beside its evidence, and verdicts saved as they are given.

A page of another site cannot post one: the server's guards refuse its Origin, and a browser sends JSON to another
origin only after a preflight request, which this server never grants.
"""

import os
import threading
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import AfterValidator, BaseModel, Field

from wikimill.apps.live.address import UnavailableError
from wikimill.apps.live.local import readable, wiki_folders
from wikimill.apps.live.lookup import folder_name
from wikimill.apps.web.pages import render
from wikimill.core.config import UserConfig
from wikimill.core.errors import describe
from wikimill.core.receipts import MANIFEST
from wikimill.datasets.evaluation.dataset import EVALUATION, SAMPLES_FILE
from wikimill.datasets.evaluation.samples import Sample, Samples, question
from wikimill.datasets.evaluation.scores import score
from wikimill.datasets.evaluation.scoring import verdicts_on
from wikimill.datasets.evaluation.settings import Verdict
from wikimill.datasets.evaluation.verdicts import Verdicts


def _single_spaced(name: str) -> str:
    return " ".join(name.split())


class Posted(BaseModel):
    id: str = Field(description="The claim's id.")
    verdict: Verdict
    judge: Annotated[str, AfterValidator(_single_spaced)] = Field(
        pattern=r"\w", max_length=80, description="Who or what judged.", examples=["Ann"]
    )


def _progress(sample: Sample, samples: Samples, verdicts: Verdicts, judge: str) -> dict[str, Any]:
    """Two people should judge apart, so the score has only the judge's own verdicts until they have given them all."""
    own = {claim.id: given.verdict for claim in sample.claims if (given := verdicts.by(judge, claim.id))}
    is_finished = len(own) == len(sample.claims)
    found = score(sample, verdicts if is_finished else verdicts.only_of(judge), samples.language)
    return {"score": {**asdict(found), "in_words": found.in_words, "remarks": found.remarks}, "verdicts": own}


def sampled_wikis(results: Path) -> dict[str, Path]:
    return {
        folder_name(folder): folder
        for folder in wiki_folders(results)
        if os.path.isfile(folder / EVALUATION.name / SAMPLES_FILE)  # noqa: PTH113 (Path's can raise)
    }


def _is_being_built(folder: Path) -> bool:
    """Of a wiki without samples. A run writes the manifest last."""
    return (folder / EVALUATION.name).is_dir() or not (folder / MANIFEST).exists()


def router(results: Path, config: UserConfig) -> APIRouter:
    routes = APIRouter(prefix="/review", tags=["review"])
    writing = threading.Lock()

    def opened(wiki: str) -> tuple[Samples, Verdicts]:
        if not (folder := sampled_wikis(results).get(wiki)):
            if any(folder_name(each) == wiki and _is_being_built(each) for each in wiki_folders(results)):
                raise UnavailableError(f"{wiki} is being built. Try again when the run has finished.")
            raise HTTPException(404, f"There are no samples of '{wiki}' in these results.")
        with readable(folder):
            samples = Samples.load(folder)
        return samples, verdicts_on(samples, folder, config)

    @routes.get("", include_in_schema=False)
    def page() -> HTMLResponse:
        return render("review.html", wikis=list(sampled_wikis(results)))

    @routes.get("/{wiki}/samples")
    def samples_of_wiki(wiki: str, judge: str = "") -> dict[str, Any]:
        """Each sample's claims, and this judge's verdicts. Its score counts other judges once this one has finished."""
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
        place = {"folder": str(verdicts.folder.absolute()), "notice": verdicts.notice}
        return {"language": samples.language, **place, "samples": listed}

    @routes.post("/{wiki}/verdicts")
    def save_verdict(wiki: str, posted: Posted, request: Request) -> dict[str, Any]:
        """Save one verdict, and answer with its sample's new score."""
        if not request.headers.get("content-type", "").startswith("application/json"):
            raise HTTPException(415, "Send the verdict as application/json.")
        with writing:
            samples, verdicts = opened(wiki)
            for sample in samples.samples:
                for claim in sample.claims:
                    if claim.id == posted.id:
                        try:
                            verdicts.record(claim, posted.judge, posted.verdict)
                        except OSError as error:
                            raise HTTPException(507, f"The verdict cannot be written: {describe(error)}") from None
                        return _progress(sample, samples, verdicts, posted.judge)
        raise HTTPException(404, "That claim is in no sample. If the samples were rebuilt, reload the page.")

    return routes
