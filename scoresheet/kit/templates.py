"""Django's parsed templates as JSON, in one language. `static/js/twin/templates.js` fills them.

A node is markup, or a list that starts with its kind. An expression is a variable's path, a number,
[a constant], or a list that starts with an operator or with "|" for a filter.
"""

from collections.abc import Iterable, Mapping
from functools import singledispatchmethod
from typing import Any

from django.template import Context, Engine, TemplateSyntaxError, base, defaulttags, library, loader_tags
from django.templatetags import i18n, static

from ..text.catalogue import Wordings

Json = Any
# With constant arguments these give the same markup throughout a release.
_FIXED_TAGS = ("release", "script")
_CONSTANTS = {"None": None, "True": True, "False": False}


def compiled(names: Iterable[str], wordings: Wordings) -> dict[str, Json]:
    """These templates, and all that they include or extend."""
    compiler, done = _Compiler(list(names), wordings), {}
    for name in compiler.wanted:
        if name not in done:
            done[name] = compiler.nodes(Engine.get_default().get_template(name).nodelist)
    return done


def _expression(written: Any) -> Json:
    start = written.var
    value: Json = _variable(start) if isinstance(start, base.Variable) else [str(start)]
    for function, arguments in written.filters:
        given = [_variable(each) if is_variable else [str(each)] for is_variable, each in arguments]
        value = ["|", function._filter_name, value, *given]
    return value


def _variable(variable: Any) -> Json:
    if variable.lookups is None:
        return [variable.resolve({})] if isinstance(variable.literal, str) else variable.literal
    return [_CONSTANTS[variable.var]] if variable.var in _CONSTANTS else variable.var


def _condition(test: Any) -> Json:
    if test.id == "literal":
        return _expression(test.value)
    return [test.id, *(_condition(side) for side in (test.first, test.second) if side)]


def _named(values: Mapping[str, Any]) -> Json:
    return {name: _expression(value) for name, value in values.items()}


def _is_constant(written: base.FilterExpression) -> bool:
    return isinstance(written.var, str) and not written.filters


class _Compiler:
    def __init__(self, wanted: list[str], wordings: Wordings) -> None:
        self.wanted, self.wordings = wanted, wordings

    def nodes(self, written: Iterable[Any]) -> list[Json]:
        nodes: list[Json] = []
        for node in filter(None, map(self.node, written)):
            if isinstance(node, str) and nodes and isinstance(nodes[-1], str):
                nodes[-1] += node
            else:
                nodes.append(node)
        return nodes

    def _template(self, name: Any) -> Json:
        if _is_constant(name):
            self.wanted.append(str(name.var))
        return _expression(name)

    @staticmethod
    def _fixed(node: base.Node, variable: str | None = None) -> Json:
        """What the node gives, which depends on no request."""
        context = Context()
        markup = str(node.render(context))
        return ["set", variable, [str(context[variable])]] if variable else markup

    @singledispatchmethod
    def node(self, node: base.Node) -> Json:
        raise TemplateSyntaxError(f"A phone cannot draw {node.token} in {node.origin}.")

    @node.register
    def _text(self, node: base.TextNode) -> Json:
        return node.s

    @node.register
    def _nothing(self, node: defaulttags.LoadNode | defaulttags.CommentNode) -> Json:
        return ""

    @node.register
    def _value(self, node: base.VariableNode) -> Json:
        return ["print", _expression(node.filter_expression)]

    @node.register
    def _if(self, node: defaulttags.IfNode) -> Json:
        branches = node.conditions_nodelists
        return ["if", *([_condition(test) if test else [True], self.nodes(body)] for test, body in branches)]

    @node.register
    def _for(self, node: defaulttags.ForNode) -> Json:
        items = _expression(node.sequence)
        bodies = map(self.nodes, (node.nodelist_loop, node.nodelist_empty))
        return ["for", node.loopvars, ["reversed", items] if node.is_reversed else items, *bodies]

    @node.register
    def _with(self, node: defaulttags.WithNode) -> Json:
        return ["with", _named(node.extra_context), self.nodes(node.nodelist)]

    @node.register
    def _include(self, node: loader_tags.IncludeNode) -> Json:
        return ["include", self._template(node.template), _named(node.extra_context), node.isolated_context]

    @node.register
    def _extends(self, node: loader_tags.ExtendsNode) -> Json:
        blocks = {name: self.nodes(block.nodelist) for name, block in node.blocks.items()}
        return ["extends", self._template(node.parent_name), blocks]

    @node.register
    def _block(self, node: loader_tags.BlockNode) -> Json:
        return ["block", node.name, self.nodes(node.nodelist)]

    @node.register
    def _url(self, node: defaulttags.URLNode) -> Json:
        return ["tag", "url", [*map(_expression, [node.view_name, *node.args])], node.asvar]

    @node.register
    def _csrf_token(self, node: defaulttags.CsrfTokenNode) -> Json:
        return ["tag", "csrf_token", ["."], None]

    @node.register
    def _tag(self, node: library.TagHelperNode) -> Json:
        name, variable = str(node.token and node.token.split_contents()[0]), getattr(node, "target_var", None)
        if name in _FIXED_TAGS:
            return self._fixed(node, variable)
        arguments = [*map(_expression, node.args)]
        return ["tag", name, [".", *arguments] if node.takes_context else arguments, variable]

    @node.register
    def _static(self, node: static.StaticNode) -> Json:
        return self._fixed(node, node.varname)

    @node.register
    def _language(self, node: i18n.GetCurrentLanguageNode) -> Json:
        return self._fixed(node, node.variable)

    @node.register
    def _translate(self, node: i18n.TranslateNode) -> Json:
        return self._fixed(node, node.asvar)

    @node.register
    def _sentence(self, node: i18n.BlockTranslateNode) -> Json:
        one, many = (node.render_token_list(tokens or [])[0] for tokens in (node.singular, node.plural))
        meaning = str(node.message_context.var) if node.message_context else ""
        values = {**node.extra_context, **({str(node.countervar): node.counter} if many else {})}
        return ["say", self.wordings.of(one, many, meaning), _named(values), node.countervar, node.asvar]
