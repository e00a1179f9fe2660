"""Finding a template's variable that the server has and the phone lacks, even where it prints nothing."""

import json
from contextlib import contextmanager
from unittest.mock import patch

from django.template.base import Variable

from scoresheet import text
from scoresheet.kit import kit_json, templates
from scoresheet.text.catalogue import Wordings


class Variables:
    """Each place where a template names a variable is known by the `id` of Django's object for it."""

    def __init__(self):
        self.on_the_server = {}

    @contextmanager
    def watching_the_server(self):
        look_up = Variable._resolve_lookup

        def watched(variable, context):
            value = look_up(variable, context)
            self.on_the_server[str(id(variable))] = (variable, context.render_context.template.name)
            return value

        with patch.object(Variable, "_resolve_lookup", watched):
            yield

    def watched_templates(self):
        """The kit's templates, with each variable passed through the filter of side-by-side.js."""
        compile_variable = templates._variable

        def watched(variable):
            path = compile_variable(variable)
            return ["|", "watched", path, ".", [path], [str(id(variable))]] if isinstance(path, str) else path

        names = json.loads(kit_json())["templates"]
        with patch.object(templates, "_variable", watched):
            return templates.compiled(names, Wordings(text.language()))

    def lacking(self, never_found):
        """Of the places at which the phone never found anything, those at which the server did."""
        found = [self.on_the_server[place] for place in never_found if place in self.on_the_server]
        return sorted({f"{variable.var} in {template}" for variable, template in found})
