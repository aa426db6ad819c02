# Written by `python -m harness.corpus.rebuild`. Edit _conversations.yaml or _templates.yaml, not this file.

- id: deepseek-v3.1/single-call
  note: One call and nothing else, which must end in tool_calls.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [find_train]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>find_train<｜tool▁sep｜>{"city": "Köln", "seats": 2}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Köln, seats: 2}}

- id: deepseek-v3.1/parallel-calls
  note: Three calls, two of them identical, each need their own index and id.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: finish
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [find_train, set_alarm]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>find_train<｜tool▁sep｜>{"city": "Oslo"}<｜tool▁call▁end｜><｜tool▁call▁begin｜>find_train<｜tool▁sep｜>{"city": "Oslo"}<｜tool▁call▁end｜><｜tool▁call▁begin｜>set_alarm<｜tool▁sep｜>{"loud": true, "days": ["mon"]}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
    - {name: find_train, arguments: {city: Oslo}}
    - {name: set_alarm, arguments: {loud: true, days: [mon]}}

- id: deepseek-v3.1/answer-without-stop-token
  note: Tools are offered and not used. Neither the stop token nor any framing may show in the answer.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: special-tokens
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [find_train]
  raw: No train is needed.
  expect:
    content: No train is needed.

- id: deepseek-v3.1/no-arguments
  note: A call with nothing to pass still has the arguments {}.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: no-arguments
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [ring_bell]
  raw: <｜tool▁calls▁begin｜><｜tool▁call▁begin｜>ring_bell<｜tool▁sep｜>{}<｜tool▁call▁end｜><｜tool▁calls▁end｜>
  expect:
    tool_calls:
    - {name: ring_bell}

- id: deepseek-v3.1/text-before-call
  note: The text before a call arrives whole.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: text-placement
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [find_train]
  raw: 'Let me check the trains.<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>find_train<｜tool▁sep｜>{"city": "Oslo"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    content: Let me check the trains.
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: deepseek-v3.1/strings-that-look-typed
  note: Strings that look like a number, a boolean or JSON stay strings.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [label_box]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>label_box<｜tool▁sep｜>{"code": "007", "flag": "true", "size": "1e3", "extra": "{\"a\": 1}"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - name: label_box
      arguments: {code: '007', flag: 'true', size: '1e3', extra: '{"a": 1}'}

- id: deepseek-v3.1/null-and-false
  note: Null and false arrive as themselves, and are not left out.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: types
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [set_limit]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>set_limit<｜tool▁sep｜>{"limit": null, "strict": false}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - {name: set_limit, arguments: {limit: null, strict: false}}

- id: deepseek-v3.1/negative-numbers
  note: Signs, fractions and zero survive.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [move_probe]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>move_probe<｜tool▁sep｜>{"n": -3, "depth": -0.25, "turns": 0}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - {name: move_probe, arguments: {n: -3, depth: -0.25, turns: 0}}

- id: deepseek-v3.1/deep-nesting
  note: Lists and objects inside each other, ending in a run of closers.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [plan_trip]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>plan_trip<｜tool▁sep｜>{"plan": {"legs": [{"to": "Bern", "seats": [[1, 2], [3]]}, {"to": "Rome", "meal": {"hot": true}}]}}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - name: plan_trip
      arguments: {plan: {legs: [{to: Bern, seats: [[1, 2], [3]]}, {to: Rome, meal: {hot: true}}]}}

- id: deepseek-v3.1/hyphens-in-names
  note: A tool's name and a key may hold hyphens and digits.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: unusual
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [rail-api_v2-status]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>rail-api_v2-status<｜tool▁sep｜>{"line-id": "S1"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - {name: rail-api_v2-status, arguments: {line-id: S1}}

- id: deepseek-v3.1/indented-code-with-entities
  note: Indentation, entities and the trailing newline belong to the value.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [write_note]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>write_note<｜tool▁sep｜>{"text": "    if a < b:\n        c = ''&amp; &lt;''\n"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: "    if a < b:\n        c = '&amp; &lt;'\n"

- id: deepseek-v3.1/unicode-and-escapes
  note: Characters of several bytes, quotes and backslashes arrive exactly.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [write_note]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>write_note<｜tool▁sep｜>{"text": "東京 🚆 \"hi\" C:\\new\\u0041\\"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - name: write_note
      arguments:
        text: 東京 🚆 "hi" C:\new\u0041\

- id: deepseek-v3.1/big-integers
  note: Integers that a double or 64 bits cannot hold keep every digit.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [log_serial]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>log_serial<｜tool▁sep｜>{"short": 9007199254740993, "long": 123456789012345678901}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - {name: log_serial, arguments: {short: 9007199254740993, long: 123456789012345678901}}

- id: deepseek-v3.1/100-kb-argument
  note: A long value arrives whole.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: exact-values
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [write_note]
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>write_note<｜tool▁sep｜>{"text": "LONG_TEXT end"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - {name: write_note, arguments: {text: LONG_TEXT end}}
  fill: {LONG_TEXT: {text: 'The train will leave the station at the end of it ', times: 2000}}

- id: deepseek-v3.1/choice-required-markup
  note: Under tool_choice required, the model writes its usual markup.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [find_train]
  request: {tool_choice: required}
  shape: markup
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>find_train<｜tool▁sep｜>{"city": "Oslo"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}

- id: deepseek-v3.1/choice-named-markup
  note: Under a named tool_choice, the model writes its usual markup.
  source: vendor template deepseekv3_v5.jinja, from trl 1.20.0 (Apache-2.0)
  origin: rendered
  kind: request-modes
  tool_parser: deepseek_v3_1
  reasoning_parser: deepseek_v3_1
  tools: [find_train]
  request: {tool_choice: {type: function, function: {name: find_train}}}
  shape: markup
  raw: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>find_train<｜tool▁sep｜>{"city": "Oslo"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
  expect:
    tool_calls:
    - {name: find_train, arguments: {city: Oslo}}
