"""Mails the operator the errors that are logged.

Django's own handler mails every one, with the request and the exception's text, and those can hold
a card, a password or a link's token. An alert says only what went wrong and where in the code.
"""

import logging
import traceback
from contextlib import ExitStack, suppress
from hashlib import sha256

from django.conf import settings
from django.core.mail import mail_admins

from games.support.folders import is_flag_raised, locked, raise_flag
from ginsite.logs import withhold_secrets

logger = logging.getLogger(__name__)

RETRY_SECONDS, HOUR, DAY = 240, 3600, 24 * 3600
_FOOTER = "The site's log has more. This alert is not repeated for a day."


class AlertHandler(logging.Handler):
    def filter(self, record: logging.LogRecord) -> bool:
        """Claims an alert for this thread, so that no other waits on the mail server or repeats it.

        The claim is short, in case the mail fails.
        """
        if not settings.ADMINS or _is_a_refusal(record):
            return False
        with ExitStack() as stack:
            with suppress(OSError):
                stack.enter_context(locked(settings.FLAGS_DIR))
            flags = _silences(record)
            if any(map(is_flag_raised, flags)):
                return False
            for flag in flags:
                raise_flag(flag, RETRY_SECONDS)
        return True

    def emit(self, record: logging.LogRecord) -> None:
        try:
            headline = _headline(record)
            body = "\n\n".join([headline, *_places(record), _FOOTER])
            mail_admins(headline.partition(". ")[0], body)
        except Exception as error:
            logger.warning("An alert was not sent: %s", type(error).__name__)
        else:
            for flag, seconds in _silences(record).items():
                raise_flag(flag, seconds)


def _is_a_refusal(record: logging.LogRecord) -> bool:
    """Whether the site meant its answer, as to a wrong Host header. Django logs those as errors."""
    if record.name == "django.request":
        return _error_of(record) is None
    return record.name.startswith("django.security")


def _is_for_the_operator(record: logging.LogRecord) -> bool:
    """Whether it is of backups, disks or jobs, and so made of nothing that a visitor sent."""
    return record.name.startswith("games.operating")


def _error_of(record: logging.LogRecord) -> BaseException | None:
    return record.exc_info[1] if record.exc_info else None


def _silences(record: logging.LogRecord) -> dict[str, int]:
    """The flags that hold this alert back, and for how long each does once it is sent.

    Server errors share one, which must not hide a failed backup.
    """
    fault = f"{record.pathname}:{record.lineno} {_places(record)[-1:]}"
    own = {f"alert-{sha256(fault.encode()).hexdigest()[:16]}": DAY}
    return own if _is_for_the_operator(record) else {**own, "alert-server-error": HOUR}


def _headline(record: logging.LogRecord) -> str:
    if _is_for_the_operator(record):
        return withhold_secrets(" ".join(record.getMessage().split()))
    if error := _error_of(record):
        match = getattr(getattr(record, "request", None), "resolver_match", None)
        return f"Server error: {type(error).__name__}" + (f" at /{match.route}" if match else "")
    # Our own messages keep their values apart. A library's may have them written in.
    is_ours = record.name.startswith("games.")
    return f"Server error: {str(record.msg).replace('%s', '…') if is_ours else record.name}"


def _places(record: logging.LogRecord) -> list[str]:
    """The traceback of the error and of each of its causes, with no values."""
    errors: list[BaseException] = []
    error = _error_of(record)
    while error and error not in errors:
        errors.append(error)
        error = error.__cause__ or error.__context__
    return [_traceback(each) for each in reversed(errors)]


def _traceback(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f"  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    return "\n".join([f"{type(error).__name__}, by way of:", *lines])
