"""Text without what is only there to be looked at: Markdown, tags and emoji."""

import html
import unicodedata

import regex

_EMOJI = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]"
_ENTITY = regex.compile(r"&#?\w{1,8};")

# A text may be any sentence of a longer one, so no rule relies on marks coming in pairs.
_RULES = [
    (regex.compile(pattern, regex.MULTILINE), replacement)
    for pattern, replacement in (
        (rf"{_EMOJI}[\u200d\ufe0f\U000e0020-\U000e007f]*", " "),
        (r"[\ufe0e\ufe0f\u20e3\ufeff\u200b\u00ad]", ""),
        (r"\x1b\[[\d;]*m", ""),
        (r"(?!\n)[\s\p{Cc}\p{Cs}\p{Co}]", " "),
        (r"^ *+(?:```|~~~)[\w+-]* *$", ""),
        (r"^[-=_*|: ]+$", ""),
        (r"^ *+(?:(?:[-*+•>]|#{1,6}|\[[ xX]\]) +)+", ""),
        (r"!?\[([^\[\]\n]*)\]\([^()\n]*\)", r"\1"),
        (r"\bhttps?://(?:www\.)?([\w.-]*\w)(?:[/:?]\S*[\w/]|/)?", r"\1"),
        (r"</?(?:a|b|br|code|em|i|li|ol|p|span|strong|u|ul)(?: [^<>]*)?/?>", " "),
        (r"^ *+\||\| *+$", ""),
        (r" ?\| ?", ", "),
        (r"\\(?=[*_#`])|`+|~~", ""),
        # Asterisks between numbers are arithmetic.
        (r"(?<=\d)\*\*(?=\d)", "^"),
        (r"(?<=\d)(?:\*| \* )(?=[-(]?\d)(*SKIP)(*FAIL)|\*+", ""),
        # Piper would take text in double brackets for phonemes.
        (r"[_\[\]]+", " "),
        (r" {2,}", " "),
        (r" (?=[,.](?:\s|$))", ""),
    )
]


def plain(text: str) -> str:
    """Return the words of `text` on one line."""
    text = unicodedata.normalize("NFC", _ENTITY.sub(lambda match: html.unescape(match[0]), text))
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return " ".join(text.split())
