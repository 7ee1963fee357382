"""What is in the box for a rule, in words or in code, and the phrases that can be added to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from solver.core import limits
from solver.core.caching import cached_property
from solver.core.errors import InputError
from solver.core.formatting import in_quotes, listed, quoted
from solver.core.messages import _, in_english, sentences
from solver.lab.phrase_matching import PhraseMatch, read_code, read_words
from solver.lab.phrases import (
    AND,
    OR,
    Phrase,
    PlacedPhrase,
    Steps,
    Vocabulary,
    code_of,
    is_whole,
    joiners_in,
    phrases_after,
    words_of,
)
from solver.parsing.text import plain
from solver.teaching.presenter import Choice

# A sign that no sentence has, or a number against a name, as in 2c.
_CODE = re.compile(r"[^\w\s,.?。]|_|[0-9][a-z]")


@dataclass(frozen=True)
class RuleBox:
    vocabulary: Vocabulary
    text: str = ""

    @cached_property
    def _reading(self) -> PhraseMatch:
        reading = read_words(self.vocabulary, self.text)
        # A lone name can be read as words, but is a whole rule only as code.
        is_a_name = self.text.strip() == code_of(reading.steps) != ""
        return PhraseMatch((), self.text) if is_a_name else reading

    @property
    def is_in_words(self) -> bool:
        """Whether it is all phrases, though they may not yet make a whole rule."""
        return bool(self.vocabulary) and not self._reading.rest

    @property
    def is_code(self) -> bool:
        looks_so = bool(_CODE.search(plain(self.text))) or self.text.strip() == code_of(self.steps)
        return not self.vocabulary or (not self.is_in_words and looks_so)

    @cached_property
    def steps(self) -> Steps:
        """As far as it can be read."""
        if self.is_in_words:
            return self._reading.steps
        if as_code := read_code(self.vocabulary, self.text):
            return as_code
        return () if _CODE.search(plain(self.text)) else self._reading.steps

    @property
    def is_whole(self) -> bool:
        return (self.is_in_words or self.is_code) and is_whole(self.steps)

    @property
    def words(self) -> str:
        """Empty unless phrases can say all of it."""
        return words_of(self.steps) if self.is_in_words or self.is_code else ""

    @property
    def code(self) -> str:
        return code_of(self.steps) if self.is_in_words else self.text

    @property
    def shown(self) -> str:
        """For the box, in the reader's language."""
        return self.words if self.is_in_words else self.text

    @property
    def kept(self) -> str:
        """For a link, in English, which is read in every language. Too long a text is left out."""
        texts = [self.text]
        if self.is_in_words:
            steps = self.steps
            with in_english():
                texts.insert(0, words_of(steps))
        return next((text for text in texts if len(text) <= limits.RULE_CHARACTERS), "")

    @property
    def mixes_joiners(self) -> bool:
        return self.is_in_words and {AND, OR} <= set(joiners_in(self.steps))

    @property
    def choices(self) -> list[Choice]:
        """What can come next. Code that phrases cannot say has nothing."""
        return [choice for choice, _steps in self._offers()]

    def adding(self, action: str) -> Self:
        """If typing has overtaken the choices on offer, their words are just put at the end."""
        offered = {choice.action: steps for choice, steps in self._offers()}
        if action in offered:
            return replace(self, text=words_of(offered[action]))
        phrases = (phrase for slot in self.vocabulary.values() for phrase in slot)
        words = next((phrase.words for phrase in phrases if _action(phrase) == action), action)
        return replace(self, text=sentences(self.text, words).strip())

    def taken_back(self) -> Self:
        """Less its last number or phrase, or less what cannot be read."""
        if self.is_code and not self.steps:
            return replace(self, text=" ".join(self.text.split()[:-1]))
        steps = self.steps
        if steps and self.words:
            *earlier, last = steps
            shorter = [replace(last, numbers=last.numbers[:-1])] if last.numbers else []
            steps = (*earlier, *shorter)
        return replace(self, text=words_of(steps))

    def refusal(self) -> InputError:
        """Why words are not a whole rule, and what could come next."""
        rest, steps = self._reading.rest, self.steps
        if not steps:
            cause = _("The lab cannot read {words}.", words=quoted(self.text))
        elif rest:
            cause = _(
                "After “{phrase}”, the lab cannot read {words}.",
                phrase=steps[-1],
                words=quoted(rest),
            )
        elif steps[-1].is_blank:
            return InputError(_("“{phrase}” needs a number.", phrase=steps[-1]))
        else:
            cause = _("The rule stops too soon, after “{phrase}”.", phrase=steps[-1])
        options = [in_quotes(phrase.words) for phrase in phrases_after(self.vocabulary, steps)]
        advice = _("Try {phrases}.", phrases=listed(options, "or")) if options else ""
        return InputError(sentences(cause, advice))

    def _offers(self) -> Iterator[tuple[Choice, Steps]]:
        if self.is_code and not self.steps:
            return
        for number in self._numbers():
            *earlier, last = self.steps
            steps = (*earlier, replace(last, numbers=(*last.numbers, number)))
            label = _("or {number}", number=number) if last.numbers else str(number)
            yield Choice(str(number), label), steps
        for phrase in phrases_after(self.vocabulary, self.steps):
            yield Choice(_action(phrase), phrase.words), (*self.steps, PlacedPhrase(phrase))

    def _numbers(self) -> list[int]:
        if not self.steps:
            return []
        last = self.steps[-1]
        if last.numbers and not last.phrase.code_for_several:
            return []
        numbers = last.phrase.numbers
        if last.phrase.is_remainder:
            numbers = numbers[: self.steps[-2].numbers[0]]
        return [number for number in numbers if number not in last.numbers]


def _action(phrase: Phrase) -> str:
    with in_english():
        return str(phrase.words)
