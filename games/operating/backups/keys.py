"""Whether a backup belongs with a secret key. Its sessions are signed, so they can tell."""

from django.core import signing

from games.operating.backups.errors import BackupError
from games.support.sessions import SessionStore

NEWEST_SESSION = "SELECT session_data FROM django_session ORDER BY expire_date DESC LIMIT 1"


def require_signed_with(key: str, sessions: list[tuple[str]]) -> None:
    """Raises BackupError unless the key signed these rows of NEWEST_SESSION."""
    signer = signing.TimestampSigner(key=key, salt=SessionStore().key_salt)
    try:
        for (session,) in sessions:
            signer.unsign(session)
    except signing.BadSignature:
        raise BackupError(
            "it was made with another secret key. Without that key everyone is signed out, guests "
            "lose their games and pushes stop. Set GIN_SECRET_KEY to it, from the old site's .env "
            "or the file secret-key in its data folder. If it is lost, add --new-key"
        ) from None
