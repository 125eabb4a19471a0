"""Why a post cannot be judged."""

from connote.analysis.language import foreign_language
from connote.core.results import MAX_POST_CHARACTERS, Refusal
from connote.core.text import clean
from connote.knowledge.disguises import undisguise
from connote.knowledge.matcher import Match


def refuse_size(post: str) -> Refusal | None:
    if len(post) > MAX_POST_CHARACTERS:
        message = f"The post has {len(post):,} characters; the limit is {MAX_POST_CHARACTERS:,}."
        return Refusal(code="too_long", message=message)
    if not clean(post):
        return Refusal(code="empty", message="The post is blank.")
    return None


def refuse_language(post: str, matches: list[Match]) -> Refusal | None:
    if code := foreign_language(undisguise(post, matches)):
        message = (
            f"Only English is supported, and the post seems to be in another language ({code})."
        )
        return Refusal(code="unsupported_language", message=message)
    return None
