# Written by `python -m harness.corpus.rebuild`. Edit _conversations.yaml or _templates.yaml, not this file.

- id: hermes/single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  raw: |-
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Köln", "seats": 2}}
    </tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: hermes/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train, set_alarm]
  raw: |-
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
    <tool_call>
    {"name": "set_alarm", "arguments": {"loud": true, "days": ["mon"]}}
    </tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: hermes/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: special-tokens
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  raw: No train is needed.
  expect:
    content: No train is needed.

- id: hermes/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: no-arguments
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [ring_bell]
  raw: |-
    <tool_call>
    {"name": "ring_bell", "arguments": {}}
    </tool_call>
  expect:
    tool_calls:
    - {name: ring_bell}

- id: hermes/text-before-call
  note: The text before a call arrives whole.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: text-placement
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  raw: |-
    Let me check the trains.
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: hermes/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [label_box]
  raw: |-
    <tool_call>
    {"name": "label_box", "arguments": {"code": "007", "flag": "true", "size": "1e3", "extra": "{\"a\": 1}"}}
    </tool_call>
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: hermes/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [set_limit]
  raw: |-
    <tool_call>
    {"name": "set_limit", "arguments": {"limit": null, "strict": false}}
    </tool_call>
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: hermes/negative-numbers
  note: Signs, fractions and zero survive.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [move_probe]
  raw: |-
    <tool_call>
    {"name": "move_probe", "arguments": {"n": -3, "depth": -0.25, "turns": 0}}
    </tool_call>
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: hermes/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [plan_trip]
  raw: |-
    <tool_call>
    {"name": "plan_trip", "arguments": {"plan": {"legs": [{"to": "Bern", "seats": [[1, 2], [3]]}, {"to": "Rome", "meal": {"hot": true}}]}}}
    </tool_call>
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: hermes/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [rail-api_v2-status]
  raw: |-
    <tool_call>
    {"name": "rail-api_v2-status", "arguments": {"line-id": "S1"}}
    </tool_call>
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: hermes/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [write_note]
  raw: |-
    <tool_call>
    {"name": "write_note", "arguments": {"text": "    if a < b:\n        c = '&amp; &lt;'\n"}}
    </tool_call>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: hermes/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [write_note]
  raw: |-
    <tool_call>
    {"name": "write_note", "arguments": {"text": "東京 🚆 \"hi\" C:\\new\\u0041\\"}}
    </tool_call>
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: hermes/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [log_serial]
  raw: |-
    <tool_call>
    {"name": "log_serial", "arguments": {"short": 9007199254740993, "long": 123456789012345678901}}
    </tool_call>
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: hermes/100-kb-argument
  note: A long value arrives whole.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [write_note]
  raw: |-
    <tool_call>
    {"name": "write_note", "arguments": {"text": "LONG_TEXT end"}}
    </tool_call>
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: hermes/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: |-
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: hermes/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: |-
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: hermes/reasoning-then-answer
  note: Reasoning and answer arrive apart, with no markers.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  raw: |-
    <think>
    Two and two make four.
    </think>

    It is 4.
  expect:
    content: It is 4.
    reasoning_content: Two and two make four.

- id: hermes/reasoning-after-tool-result
  note: Reasoning is still split off when the last message is a tool's result.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  request:
    messages:
    - {role: user, content: 'When is the train to Oslo?'}
    - role: assistant
      content: ''
      tool_calls:
      - id: past00001
        type: function
        function: {name: find_train, arguments: '{"city": "Oslo"}'}
    - {role: tool, tool_call_id: past00001, content: '09:15'}
  raw: |-
    <think>
    The tool gave a time.
    </think>

    It leaves at 09:15.
  expect:
    content: It leaves at 09:15.
    reasoning_content: The tool gave a time.

- id: hermes/reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  raw: |-
    <think>
    I need the timetable.
    </think>

    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: hermes/reasoning-text-and-calls
  note: Reasoning, text and two calls in one turn.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train, set_alarm]
  raw: |-
    <think>
    Two steps.
    </think>

    I will do both.
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
    <tool_call>
    {"name": "set_alarm", "arguments": {"loud": true, "days": ["mon"]}}
    </tool_call>
  expect:
    content: I will do both.
    reasoning_content: Two steps.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: hermes/think-tags-in-argument-after-reasoning
  note: Once reasoning has ended, think tags in a value are data.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: markers-as-data
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [write_note]
  raw: |-
    <think>
    Note it down.
    </think>

    <tool_call>
    {"name": "write_note", "arguments": {"text": "use <think> and </think> tags"}}
    </tool_call>
  expect:
    reasoning_content: Note it down.
    tool_calls:
    - {name: write_note, arguments: {text: use <think> and </think> tags}}

- id: hermes/two-choices
  note: With n of 2, each choice has its own parser state, call and finish.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  request: {n: 2}
  raw: |-
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: hermes/usage-after-call
  note: The usage chunk follows the finish, even when a parser held the call back.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  request: {stream_options: {include_usage: true}}
  raw: |-
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: hermes/name-extends-another
  note: A name must not be sent as soon as its beginning matches a shorter tool.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train, find_train_stop]
  raw: |-
    <tool_call>
    {"name": "find_train_stop", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    tool_calls:
    - {name: find_train_stop, arguments: {city: Oslo}}

- id: hermes/keys-named-like-the-envelope
  note: Parameters called name and arguments are not the call's own.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [add_contact]
  raw: |-
    <tool_call>
    {"name": "add_contact", "arguments": {"name": "Bob", "arguments": "few"}}
    </tool_call>
  expect:
    tool_calls:
    - {name: add_contact, arguments: {name: Bob, arguments: few}}

- id: hermes/no-arguments-then-call
  note: An empty call must not take the next call's arguments.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: no-arguments
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [ring_bell, find_train]
  raw: |-
    <tool_call>
    {"name": "ring_bell", "arguments": {}}
    </tool_call>
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    tool_calls:
    - {name: ring_bell}
    - {name: find_train, arguments: {city: Oslo}}

- id: hermes/empty-values
  note: An empty string, list and object are three different values.
  source: vendor template qwen3.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [clear_tags]
  raw: |-
    <tool_call>
    {"name": "clear_tags", "arguments": {"title": "", "tags": [], "options": {}}}
    </tool_call>
  expect:
    tool_calls:
    - {name: clear_tags, arguments: {title: '', tags: [], options: {}}}

- id: hermes/qwen25-single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template qwen2_5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: qwen25
  tools: [find_train]
  raw: |-
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Köln", "seats": 2}}
    </tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: hermes/qwen25-parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  source: vendor template qwen2_5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: qwen25
  tools: [find_train, set_alarm]
  raw: |-
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
    <tool_call>
    {"name": "set_alarm", "arguments": {"loud": true, "days": ["mon"]}}
    </tool_call>
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: hermes/qwen25-text-before-call
  note: The text before a call arrives whole.
  source: vendor template qwen2_5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: text-placement
  tool_parser: qwen25
  tools: [find_train]
  raw: |-
    Let me check the trains.
    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: hermes/opened-reasoning-then-call
  note: The reasoning parser hands over to the tool parser with nothing lost.
  source: vendor template qwen3_thinking_2507.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: calls-and-reasoning
  tool_parser: hermes
  reasoning_parser: qwen3
  tools: [find_train]
  starts_in_reasoning: true
  raw: |-
    I need the timetable.
    </think>

    <tool_call>
    {"name": "find_train", "arguments": {"city": "Oslo"}}
    </tool_call>
  expect:
    reasoning_content: I need the timetable.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
