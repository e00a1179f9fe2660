"""The choices under a person's Edit."""

from django import forms

from ..faces import COLOURS, EMOJI


class FaceForm(forms.Form):
    colour = forms.TypedChoiceField(choices=[(colour, colour) for colour in COLOURS], coerce=int)
    emoji = forms.ChoiceField(choices=[(emoji, emoji) for emoji in EMOJI], required=False)


class MergeForm(forms.Form):
    other = forms.IntegerField(min_value=1, max_value=2**63 - 1)
