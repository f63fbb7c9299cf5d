"""allauth's forms in our words, and those of our own."""

from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from engine.errors import IllegalError
from games.models import FormerName, User
from games.models.likeness import likeness
from games.models.players import name_key, why_taken
from games.support.names import clean_name

MAX_ADDRESS_LENGTH = 254
_NEW_PASSWORD = {"password1": "New password", "password2": "New password again"}


class AddressField(forms.EmailField):
    default_error_messages = {"invalid": "That does not look like an e-mail address."}

    def __init__(self, **options: Any) -> None:
        widget = forms.EmailInput({"autocomplete": "email"})
        super().__init__(max_length=MAX_ADDRESS_LENGTH, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).lower()


class Reworded(forms.Form):
    labels: dict[str, str] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label, field.help_text = self.labels.get(name), ""
            field.widget.attrs.pop("placeholder", None)
        if "password1" in self.fields:
            self.fields["password1"].help_text = "At least 8 characters, and not a common one."

    def clean(self) -> dict[str, Any] | None:
        was_given = "password2" in self.cleaned_data
        cleaned = super().clean()
        if was_given and self.has_error("password2"):
            del self.errors["password2"]
            self.add_error("password2", "The two passwords are not the same.")
        return cleaned


class SignInForm(Reworded, allauth.LoginForm):  # type: ignore[misc]
    labels = {"login": "Name or e-mail", "password": "Password"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].validators.append(MaxLengthValidator(MAX_ADDRESS_LENGTH))

    def clean_login(self) -> str:
        # One spelling, so that failed tries at a name add up however it is typed.
        login: str = super().clean_login()
        return login.lower() if "@" in login else name_key(login)


class SignUpForm(Reworded, allauth.SignupForm):  # type: ignore[misc]
    labels = {"username": "Name", "password1": "Password", "password2": "Password again"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = "Shown on the leaderboards, if you want to be there."
        self.fields["email"] = AddressField(
            label="E-mail (optional)",
            help_text="Once you have confirmed it, it can reset a forgotten password.",
            required=False,
        )
        if not settings.SENDS_MAIL:
            del self.fields["email"]

    def save(self, request: HttpRequest) -> Any:
        try:
            with transaction.atomic():
                return super().save(request)
        except IntegrityError:
            raise IllegalError("That name was taken a moment ago. Please choose another.") from None


class ChangeForm(Reworded, allauth.ChangePasswordForm):  # type: ignore[misc]
    labels = {"oldpassword": "Current password", **_NEW_PASSWORD}


class FirstPasswordForm(Reworded, allauth.SetPasswordForm):  # type: ignore[misc]
    labels = _NEW_PASSWORD


class ResetForm(Reworded, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    labels = _NEW_PASSWORD


class PasswordAgainForm(Reworded, allauth.ReauthenticateForm):  # type: ignore[misc]
    labels = {"password": "Your password"}


class AddressForm(forms.Form):
    email = AddressField(label="E-mail")


class PasswordForm(forms.Form):
    """Asks a signed-in player for their password, since anyone may be at an open browser."""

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


class NewAddressForm(PasswordForm, AddressForm):
    """Takes an address and the password, which even a first address could then reset."""


class NewNameForm(PasswordForm):
    name = forms.CharField(label="New name", widget=forms.TextInput({"autocomplete": "off"}))
    field_order = ["name"]

    def clean_name(self) -> str:
        name = clean_name(self.cleaned_data["name"])
        if name == self.user.username:
            raise ValidationError("That is your name already.")
        taken_away = FormerName.objects.filter(player__user=self.user, by_staff=True)
        if taken_away.filter(likeness__in=[likeness(name), likeness(name_key(name))]).exists():
            raise ValidationError("The staff have taken that name away. Please choose another.")
        if reason := why_taken(name, self.user.pk):
            raise ValidationError(reason)
        return name
