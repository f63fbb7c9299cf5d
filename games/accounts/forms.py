from typing import Any

from allauth.account.forms import LoginForm, SignupForm
from django import forms
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from engine.errors import IllegalError
from games.models import User
from games.models.players import name_key


def _drop_placeholders(form: forms.Form) -> None:
    """They only repeat the labels, in allauth's words rather than ours."""
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)


class SignInForm(LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name or e-mail"
        _drop_placeholders(self)

    def clean_login(self) -> str:
        # One spelling, so that failed tries at a name add up however it is typed.
        login: str = super().clean_login()
        return login.lower() if "@" in login else name_key(login)


class SignUpForm(SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Name"
        self.fields["username"].help_text = "Shown on the leaderboards, if you want to be there."
        self.fields["email"].label = "E-mail (optional)"
        self.fields["email"].help_text = "Without one, a forgotten password cannot be reset."
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        _drop_placeholders(self)

    def save(self, request: HttpRequest) -> Any:
        try:
            with transaction.atomic():
                return super().save(request)
        except IntegrityError:
            raise IllegalError("That name was taken a moment ago. Please choose another.") from None


class DeleteAccountForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError("That is not your password.")
