"""What is raised when a question has no answer."""

from collections.abc import Sequence


class Error(ValueError):
    """A question that cannot be answered as it stands.

    Attributes:
        cause: What is wrong, as a sentence that a later release may reword.
        code: A name for the cause that never changes, such as `"no-sides"`.
        text: The text that was refused, if it was one.
        span: The start and the end of the characters of `text` that are at fault.
        fixes: Texts to try in place of the whole of `text`.
    """

    __module__ = "tirada"

    def __init__(
        self,
        cause: str,
        code: str,
        text: str | None = None,
        span: tuple[int, int] | None = None,
        fixes: Sequence[str] = (),
    ) -> None:
        super().__init__(cause, code, text, span, fixes)
        self.cause, self.code, self.text, self.span, self.fixes = cause, code, text, span, list(fixes)

    def __str__(self) -> str:
        lines = [self.cause]
        own = (self.text or "").split("\n")
        if self.text and self.span:
            start, end = self.span
            row, column = self.text.count("\n", 0, start), start - self.text.rfind("\n", 0, start) - 1
            if len(own) > 1:
                lines[0] += f" (line {row + 1})"
            width = max(1, min(end - start, len(own[row]) - column))
            lines += [f"  {own[row]}".replace("\t", " "), f"  {' ' * column}{'^' * width}"]
        for fix in self.fixes:
            # The fix of a long text is all of it, so only a line that it changes is shown.
            lines.append("Try: " + next((line for line in fix.split("\n") if line not in own), fix).strip())
        return "\n".join(printable(line) for line in lines)


class LimitError(Error):
    """A sound question that is past a limit. `tirada.settings` raises those of time and memory."""

    __module__ = "tirada"


class CheckError(Error):
    """A receipt, a commitment or a beacon's reply that was checked and is false."""

    __module__ = "tirada"


def printable(text: str) -> str:
    """With a space for each character that could move a terminal's cursor."""
    return "".join(character if character.isprintable() else " " for character in text)
