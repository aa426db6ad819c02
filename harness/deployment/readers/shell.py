"""Follows a shell script without running it, and collects the launches that it would make.

tree-sitter parses it; this module walks the tree with the script's variables, functions and loops. A condition that the
script cannot decide by itself is a choice. The walk is repeated for each combination of choices, and each walk gives a
scenario, so that launches in opposite branches are never judged together.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from harness.deployment.launch import MAX_SCENARIOS, Place, Reading, Scenario, remark
from harness.deployment.readers.argv import MODULE, PARSER_FLAG, PARSER_VARIABLE, find_launch, is_shell
from harness.deployment.readers.expansion import Expander, TooMuchError, Variables, source
from harness.deployment.words import is_known, shown, unknown

MAX_STEPS = 100_000  # statements, over all scenarios
MAX_ROUNDS = 64  # of one `while`

_RELEVANT = re.compile("|".join(each.pattern for each in (MODULE, PARSER_FLAG, PARSER_VARIABLE)))
# In `a && b`, an ordinary `a` is taken to succeed. These are there to ask something.
_QUESTIONS = ("test", "grep", "command", "which", "type", "curl", "pgrep", "nvidia-smi")
_BLOCKS = ("program", "compound_statement", "do_group", "variable_assignments", "else_clause", "ERROR")


def read_script(text: str, file: str, given: Mapping[str, str]) -> Reading:
    return _explore([text], given, Place(file), given, as_script=True)


def read_command(words: Sequence[str], env: Mapping[str, str], place: Place, given: Mapping[str, str]) -> Reading:
    """A container's command, which may be a shell with a script."""
    return _explore(words, env, place, given, as_script=False)


@dataclass
class _Shared:
    """What the walks of one script have in common."""

    steps: int = 0
    scripts: dict[bytes, tuple[Node, Place]] = field(default_factory=dict)
    reached: set[tuple[bytes, int]] = field(default_factory=set)


@dataclass
class _Walk:
    shared: _Shared
    planned: list[int]
    scenario: Scenario = field(default_factory=Scenario)
    options: list[int] = field(default_factory=list)  # how many each choice had
    failed: bool = False

    def choose(self, question: str, options: int) -> int:
        """The same question gets the same answer throughout a walk."""
        choices = self.scenario.choices
        if question not in choices:
            choices[question] = self.planned[len(choices)] if len(choices) < len(self.planned) else 0
            self.options.append(options)
        return choices[question]


def _explore(
    words: Sequence[str], env: Mapping[str, str], place: Place, given: Mapping[str, str], as_script: bool
) -> Reading:
    shared, walks = _Shared(), list[_Walk]()
    plans: list[list[int]] = [[]]
    try:
        while plans:
            if len(walks) == MAX_SCENARIOS:
                raise TooMuchError(f"it can run in more than {MAX_SCENARIOS} ways")
            walks.append(walk := _Walk(shared, plans.pop()))
            shell = _Shell(words[0] if as_script else "", Variables.of(env, given), place, walk)
            shell.run_script() if as_script else shell.start(words, env, place)
            taken = list(walk.scenario.choices.values())
            for at in range(len(walk.planned), len(taken)):
                plans += [[*taken[:at], other] for other in range(1, walk.options[at])]
    except (TooMuchError, RecursionError) as error:
        cause = error if isinstance(error, TooMuchError) else "it nests or recurses too deeply"
        return remark("unresolved", "not-followed", place, f"cannot follow the script: {cause}")
    # A walk that met `exit 1` went on, in case every walk does: a script may well refuse to run with no arguments.
    sound = [walk for walk in walks if not walk.failed and walk.scenario.launches]
    reading = [walk.scenario for walk in sound or walks]
    _report_unread(shared, reading[0])
    return reading


def _report_unread(shared: _Shared, scenario: Scenario) -> None:
    for script, (root, place) in shared.scripts.items():
        for node in _descendants(root):
            if node.is_error or node.is_missing:
                around = node
                while around.parent and around.parent.type not in _BLOCKS:
                    around = around.parent
                line = script[script.rfind(b"\n", 0, node.start_byte) + 1 : node.end_byte].decode(errors="replace")
                matters = _RELEVANT.search(source(around) + line) or script[node.end_byte :].strip() == b""
                reason = "cannot read this as shell. Is a quote or a block left open?"
                scenario.say("unresolved" if matters else "note", "not-followed", _at(place, node), reason)
            elif node.type in ("command", "variable_assignment", "heredoc_body"):
                found = _RELEVANT.search(source(node))
                if found and (script, node.start_byte) not in shared.reached and not source(node).startswith("echo"):
                    reason = f"{found[0]} is here, but does not run with the script's defaults (--var sets others)"
                    scenario.say("note", "not-checked", _at(place, node), reason)


class _Jump(Exception):
    """`exit`, `return`, `break` or `continue`."""


@contextmanager
def _until(*jumps: str) -> Iterator[None]:
    try:
        yield
    except _Jump as jump:
        if jump.args[0] not in jumps:
            raise


class _Shell:
    def __init__(self, text: str, variables: Variables, place: Place, walk: _Walk) -> None:
        self._script, self._place, self._walk = text.encode(errors="replace"), place, walk
        self._expand = Expander(self._script, variables)
        self._functions: dict[str, Node] = {}
        self._locals: list[dict[str, list[str] | None]] = []

    @property
    def _variables(self) -> Variables:
        return self._expand.variables

    def run_script(self) -> None:
        root = _parse(self._script)
        self._walk.shared.scripts.setdefault(self._script, (root, self._place))
        with suppress(_Jump):
            self._run(root)

    def start(self, words: Sequence[str], env: Mapping[str, str], place: Place) -> None:
        def nested(text: str, inner: Mapping[str, str], arguments: list[str]) -> None:
            variables = replace(Variables.of(inner, self._variables.given), arguments=arguments)
            _Shell(text, variables, place, self._walk).run_script()

        find_launch(words, env, place, self._walk.scenario, nested)

    def _run(self, node: Node, asked: bool = False) -> bool | None:
        """Whether it succeeds; None is not known. `asked` says that it is the condition of an `if` or a loop."""
        shared = self._walk.shared
        shared.steps += 1
        if shared.steps > MAX_STEPS:
            raise TooMuchError(f"it takes more than {MAX_STEPS:,} steps")
        parts = _statements(node)
        match node.type:
            case "command":
                return self._command(node, [], asked)
            case "redirected_statement":
                return self._redirected(node, asked)
            case "variable_assignment":
                self._assign(node)
            case "declaration_command":
                self._declare(node)
            case "unset_command":
                for name in map(source, parts):
                    self._variables.set(name, [])
                    self._variables.exported.discard(name)
            case "function_definition":
                self._functions[source(parts[0])] = node.child_by_field_name("body") or parts[-1]
            case "test_command":
                return self._expand.test(node)
            case "negated_command":
                result = self._run_all(parts, asked)
                return None if result is None else not result
            case "list":
                return self._list(node, asked)
            case "subshell" | "pipeline":
                outer, self._expand.variables = self._variables, self._variables.copy()
                result = None
                with _until("exit"):
                    result = self._run_all(parts, asked)
                self._expand.variables = outer
                return result
            case "if_statement":
                self._if(node)
            case "case_statement":
                self._case(node)
            case "for_statement" | "c_style_for_statement" | "while_statement":
                with _until("break"):
                    self._loop(node)
            case kind if kind in _BLOCKS and not source(node).startswith("(("):
                return self._run_all(parts, asked)
            case _:
                return None
        return None if asked else True

    def _run_all(self, nodes: Iterable[Node], asked: bool = False) -> bool | None:
        result: bool | None = True
        for node in nodes:
            result = self._run(node, asked)
        return result

    def _decide(self, result: bool | None, condition: Sequence[Node], guarded: Iterable[Node]) -> bool | None:
        """An open condition becomes a choice, unless nothing that it guards could matter."""
        if result is not None or not any(self._matters(node, set()) for node in guarded):
            return result
        values = [
            self._variables.get(source(each)) for node in condition for each in _descendants(node, "variable_name")
        ]
        return self._walk.choose(f"{[source(node) for node in condition]} {values}", 2) == 0

    def _matters(self, node: Node, seen: set[str]) -> bool:
        for each in _descendants(node):
            if each.type in ("variable_assignment", "declaration_command", "unset_command", "function_definition"):
                return True
            if each.type == "command" and not source(each).startswith(("echo", "printf")):
                name = source(each.children[0])
                if (
                    _RELEVANT.search(source(each))
                    or "$" in name
                    or re.search(r"python|^(set|eval|exec) ", source(each))
                ):
                    return True
                if name in self._functions and name not in seen:
                    seen.add(name)
                    if self._matters(self._functions[name], seen):
                        return True
        return False

    def _list(self, node: Node, asked: bool, last: Sequence[Node] = ()) -> bool | None:
        left, right = _statements(node)[0], _statements(node)[-1]
        result = self._decide(self._run(left, asked), [left], [right])
        if result != any(child.type == "&&" for child in node.children):
            return result
        return self._command(right, last, asked) if right.type == "command" else self._run(right, asked)

    def _if(self, node: Node) -> None:
        for clause in [node, *(each for each in node.children if each.type in ("elif_clause", "else_clause"))]:
            then = next((child.start_byte for child in clause.children if child.type == "then"), 0)
            parts = [each for each in _statements(clause) if not each.type.endswith("_clause")]
            condition = [each for each in parts if each.start_byte < then]
            later = [each for each in node.named_children if each.start_byte > then]
            result = self._decide(self._run_all(condition, asked=True), condition, parts[len(condition) :] + later)
            if result:
                self._run_all(parts[len(condition) :])
            if result is not False:
                return

    def _case(self, node: Node) -> None:
        value = self._expand.text(node.child_by_field_name("value"))
        possible = []
        for item in (child for child in node.children if child.type == "case_item"):
            results = [self._expand.matches(value, pattern) for pattern in item.children_by_field_name("value")]
            if True in results or None in results:
                possible.append(item)
            if True in results:
                break
        if any(self._matters(item, set()) for item in possible) or (possible and is_known(value)):
            patterns = [source(item).partition(")")[0] for item in possible]
            item = possible[self._walk.choose(f"{value} in {patterns}", len(possible))]
            self._run_all(each for each in _statements(item) if each not in item.children_by_field_name("value"))

    def _loop(self, node: Node) -> None:
        body = node.child_by_field_name("body")
        for _ in self._rounds(node, body) if body else ():
            with _until("continue"):
                self._run(body or node)

    def _rounds(self, node: Node, body: Node) -> Iterator[None]:
        if variable := node.child_by_field_name("variable"):
            listed = node.children_by_field_name("value")
            for word in self._expand.words(listed) if listed else self._variables.arguments or []:
                self._variables.set(source(variable), [word])
                yield
        elif node.type == "while_statement":
            condition = [each for each in _statements(node) if each != body]
            for _ in range(MAX_ROUNDS):
                result, before = self._run_all(condition, asked=True), self._variables.copy()
                if result == (node.children[0].type == "until") or not self._matters(body, set()):
                    return
                yield
                if result is None or before == self._variables:
                    return
        else:
            yield

    def _assign(self, node: Node) -> str:
        self._walk.shared.reached.add((self._script, node.start_byte))
        name, value = source(node.children[0]), node.child_by_field_name("value")
        appends = any(child.type == "+=" for child in node.children)
        before = (self._variables.get(name) or []) if appends else []
        if "[" in name:
            name = name.partition("[")[0]
            self._variables.set(name, [unknown(name)])
        elif value and value.type == "array":
            self._variables.set(name, before + self._expand.words(_statements(value)))
        else:
            self._variables.set(name, ["".join(before[:1]) + self._expand.text(value), *before[1:]])
        if "set -a" in self._variables.exported:
            self._variables.exported.add(name)
        return name

    def _declare(self, node: Node) -> None:
        keyword = node.children[0].type
        options = "".join(text for part in node.named_children if (text := source(part)).startswith("-"))
        for part in (each for each in _statements(node) if not source(each).startswith("-")):
            assignment = part.type == "variable_assignment"
            name, equals, value = (source(part) if assignment else self._expand.text(part)).partition("=")
            if keyword != "export" and self._locals and "g" not in options:
                self._locals[-1].setdefault(name, self._variables.values.get(name))
            if assignment:
                name = self._assign(part)
            elif equals or keyword == "local" or "a" in options:
                self._variables.set(name, [value] if equals else [])
            elif not is_known(name):
                self._say_not_read(node, "what this exports")
            if keyword == "export" or "x" in options:
                self._variables.exported.add(name)
                if name not in self._variables.values and PARSER_VARIABLE.fullmatch(name):
                    self._variables.set(name, self._variables.get(name) or [unknown(name)])

    def _redirected(self, node: Node, asked: bool) -> bool | None:
        body = node.child_by_field_name("body")
        # The grammar takes the words after `> file` for more files, where the shell takes them for arguments.
        more = [word for each in node.children for word in each.children_by_field_name("destination")[1:]]
        if body is None:
            return True
        if body.type == "list":
            return self._list(body, asked, more)
        if body.type != "command":
            return self._run(body, asked)
        words = self._expand.words(body.children_by_field_name("name") + body.children_by_field_name("argument"))
        if any(map(is_shell, words)):
            for document in _descendants(node, "heredoc_body"):
                self._walk.shared.reached.add((self._script, document.start_byte))
                self.start(["sh", "-c", self._expand.text(document)], self._variables.env(), _at(self._place, document))
        return self._command(body, more, asked)

    def _command(self, node: Node, more: Sequence[Node], asked: bool) -> bool | None:
        self._walk.shared.reached.add((self._script, node.start_byte))
        place = _at(self._place, node)
        typed = [*node.children_by_field_name("name"), *node.children_by_field_name("argument"), *more]
        words = self._expand.words(typed)
        assignments = [child for child in node.children if child.type == "variable_assignment"]
        outer = self._variables
        if assignments and words:
            self._expand.variables = outer.copy()
        try:
            for assignment in assignments:
                self._variables.exported.add(self._assign(assignment))
            launched = len(self._walk.scenario.launches)
            result = self._call(words, node, place, asked) if words else True
            if len(self._walk.scenario.launches) > launched and words[0] not in self._functions:
                self._remark_on_launch(node, place)
            return result
        finally:
            self._expand.variables = outer

    def _call(self, words: list[str], node: Node, place: Place, asked: bool) -> bool | None:
        name, variables = words[0], self._variables
        if name in self._functions:
            return self._call_function(self._functions[name], words[1:], asked)
        match name:
            case "true" | ":" | "false":
                return name != "false"
            case "exit" if words[1:] not in ([], ["0"]) and is_known(words[1]):
                self._walk.failed = True
            case "exit" | "return" | "break" | "continue":
                raise _Jump(name)
            case "shift":
                count = int(words[1]) if words[1:] and re.fullmatch("[0-9]{1,9}", words[1]) else 1
                variables.arguments = variables.arguments and variables.arguments[count:]
            case "set" if "--" in words:
                variables.arguments = words[words.index("--") + 1 :]
            case "set":  # the option is kept as a name that no variable can have
                if any(re.fullmatch(r"-\w*a\w*|allexport", word) for word in words):
                    variables.exported.add("set -a")
                if "+a" in words or words[1:] == ["+o", "allexport"]:
                    variables.exported.discard("set -a")
            case "read" | "mapfile" | "readarray" | "getopts":
                for word in filter(str.isidentifier, words[1:]):
                    variables.set(word, [unknown(word)])
                return False if name == "getopts" and not variables.arguments else None
            case "source" | ".":
                self._say_not_read(node, " ".join(map(shown, words[1:2])))
            case "eval":
                _Shell(" ".join(words[1:]), variables, place, self._walk).run_script()
            case _ if name.startswith("--") and (flag := PARSER_FLAG.search(" ".join(words))):
                reason = (
                    f"{flag[0]} never reaches the command above, which ends before this line. "
                    "End each of its lines with a backslash, with no space, comment or empty line after it"
                )
                self._walk.scenario.say("error", "broken-continuation", place, reason)
                if launches := self._walk.scenario.launches:  # judged, and corrected, as it was meant
                    before = [word for word in launches[-1].arguments if word.strip()]
                    launches[-1] = replace(launches[-1], arguments=(*before, *words))
            case _:
                self.start(words, variables.env(), place)
        return None if asked or name in _QUESTIONS else True

    def _call_function(self, body: Node, arguments: list[str], asked: bool) -> bool | None:
        variables = self._variables
        outer, variables.arguments = variables.arguments, arguments
        self._locals.append({})
        result = None
        try:
            with _until("return"):
                result = self._run(body, asked)
        finally:
            variables.arguments = outer
            for name, value in self._locals.pop().items():
                variables.values.pop(name, None)
                variables.values |= {} if value is None else {name: value}
        return result

    def _remark_on_launch(self, node: Node, place: Place) -> None:
        scenario, variables = self._walk.scenario, self._variables
        if variables.arguments is None and re.search(r"\$\{?[@*]", source(node)):
            scenario.say("note", "not-checked", place, "the script's own arguments go here, and were taken to be none")
        for name in filter(PARSER_VARIABLE.fullmatch, variables.values.keys() - variables.exported):
            if any(variables.values[name]) and not re.search(rf"\$\{{?{name}".encode(), self._script):
                reason = f"{name} is set but not exported, so no process sees it. Write `export {name}=...`"
                scenario.say("warning", "not-exported", Place(place.file, part=place.part), reason)

    def _say_not_read(self, node: Node, what: str) -> None:
        reason = f"{what} was not read, and is taken to set no DYN_* parser variable"
        self._walk.scenario.say("note", "not-checked", _at(self._place, node), reason)


@lru_cache(maxsize=64)
def _parse(script: bytes) -> Node:
    return Parser(Language(tree_sitter_bash.language())).parse(script + b"\n").root_node


def _statements(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _descendants(node: Node, kind: str | None = None) -> Iterator[Node]:
    stack = [node]
    while stack:
        each = stack.pop()
        if kind in (None, each.type):
            yield each
        stack += reversed(each.children)


def _at(script: Place, node: Node) -> Place:
    """A script inside another file is placed where it stands there."""
    return script if script.line else replace(script, line=node.start_point[0] + 1)
